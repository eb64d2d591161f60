import { html } from 'lit';
import type { HostBoard } from '../../config/host-board.js';
import { readContents, type Contents, type GameInput } from '../../formats/read.js';
import { writeRecord } from '../../formats/write.js';
import { copyMessages, panelMessages } from '../shared/messages.js';
import { fixedRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { Tier, type Scene } from '../../session/scene.js';
import { ICONS } from '../../view/icons.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { ReplaySource, Services } from '../services.js';
import { isToWatch } from '../shared/links.js';
import { download } from './download.js';
import { fileMessages } from './messages.js';

/** The file of `src`, for one state of the host's board. */
interface Source {
  board: HostBoard;
  fetching: AbortController;
  reading: Promise<Contents>;
  /** Set once the file has been read, if it is a replay. */
  replay?: Contents;
}

/** The one way in for files and text, be it from the player, a script or `src`. */
class Files implements Feature {
  readonly write = writeRecord;
  readonly #context: FeatureContext;
  readonly #replays: Services['replay'];
  #source: Source | undefined;
  /** Why the last file could not be opened, in English. */
  #cause = '';

  constructor(context: FeatureContext, replays: Services['replay']) {
    this.#context = context;
    this.#replays = replays;
  }

  get #t() {
    return this.#context.screen.words.language.translator(copyMessages);
  }

  async sceneOf(input: GameInput, by: 'host' | 'player'): Promise<Scene> {
    const { table, use } = this.#context;
    const contents = await readContents(input).catch((error: Error) => this.#refuse(error));
    const { record, layout, seen, mines } = contents;
    this.#cause = '';
    if (seen) return (await use('position')).sceneOf(seen, mines, Tier.study);
    if (record && isToWatch(record, typeof input === 'string' ? input : ''))
      return this.#replayOf(contents);
    const source = by === 'host' ? by : 'shared';
    return table.createGame(record ?? fixedRecord(layout!), 'code', source);
  }

  /** The file is kept for the next game on it. A replay is shown once, over its board. */
  async fetchScenes(board: HostBoard, createPlain: () => Scene): Promise<Scene[]> {
    const { table, use } = this.#context;
    const source = this.#source?.board === board ? this.#source : this.#download(board);
    const contents = await source.reading;
    const { record, layout, seen, mines } = contents;
    if (seen) return [createPlain(), (await use('position')).sceneOf(seen, mines, Tier.host)];

    const replay = layout && record?.moves.length && this.#replayOf(contents, 'in-view');
    const toPlay = replay ? replay.challenge() : (record ?? fixedRecord(layout!));
    const { flagLimit, winByFlags } = board;
    const setup = toPlay.setup.fixed ? { ...toPlay.setup, flagLimit, winByFlags } : toPlay.setup;
    const game = table.createGame({ ...toPlay, setup }, 'host-code');
    if (!replay || source.replay) return [game];
    source.replay = contents;
    return [game, replay];
  }

  onChange({ type }: Change): void {
    if (type === 'move') this.#cause = '';
    if (this.#source && this.#source.board !== this.#context.table.config.board) {
      this.#source.fetching.abort();
      this.#source = undefined;
    }
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { words } = screen;
    const dismiss = () => {
      this.#cause = '';
      screen.update();
    };
    const cause = html`${this.#t('fileRefused')} <span lang="en" dir="ltr">${this.#cause}</span>`;
    const problem =
      this.#cause &&
      note(cause, {
        isProblem: true,
        action: [words.language.translator(panelMessages)('close'), dismiss, ICONS.close],
      });
    const replay = table.shown.game && !table.game.isUnderWay && this.#source?.replay;
    const lastLine =
      replay &&
      note('', {
        action: [
          words.language.translator(fileMessages)('watchAgain'),
          () => void table.open(this.#replayOf(replay), 'player'),
        ],
        isUrgent: table.config.readonly,
      });
    return { note: problem, lastLine: lastLine || undefined };
  }

  #download(board: HostBoard): Source {
    const fetching = new AbortController();
    const read = async () =>
      readContents(
        await download(
          new URL(board.src!, this.#context.host.ownerDocument.baseURI),
          fetching.signal,
        ),
      );
    const reading = read().catch((error: Error) => {
      if (fetching.signal.aborted) throw error;
      // The next game tries again.
      this.#source = undefined;
      return this.#refuse(error);
    });
    this.#cause = '';
    return (this.#source = { board, fetching, reading });
  }

  #replayOf(contents: Contents, plays?: ReplaySource['plays']) {
    const { format, record, trace, player = null, mode = null } = contents;
    const file = format === 'code' ? undefined : { player, mode };
    return this.#replays.sceneOf(record!, { trace, file, plays });
  }

  #refuse(error: Error): never {
    const { table, screen } = this.#context;
    this.#cause = error.message;
    screen.say(this.#t('fileRefused'), error.message);
    table.report({ code: 'game', message: error.message });
    throw error;
  }
}

export default async (context: FeatureContext) => new Files(context, await context.use('replay'));
