import { html } from 'lit';
import type { HostBoard } from '../../config/host-board.js';
import { readContents, type Contents, type GameInput } from '../../formats/read.js';
import { writeRecord } from '../../formats/write.js';
import { copyMessages } from '../../i18n/en/copy.js';
import { panelMessages } from '../../i18n/en/panels.js';
import { consume } from '../../input/grid-keys.js';
import { fixedRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { ShownPosition } from '../../session/shown-position.js';
import type { HostFile } from '../../session/surroundings.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext, Watched } from '../feature.js';
import { challengeFrom } from '../shared/challenge.js';
import { isToWatch } from '../shared/links.js';
import { download } from './download.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'host' | 'neighbour'>;

/** The file of `src`, for one state of the host's board. */
interface Source {
  board: HostBoard;
  fetching: AbortController;
  reading: Promise<Contents>;
  /** Set once it has been shown, if it is a replay. */
  replay?: Contents;
}

/** The one way in for files and text, be it from the player, a script or `src`. */
class Files implements Feature {
  readonly write = writeRecord;
  readonly #context: Context;
  #source: Source | undefined;
  /** The position that was opened last, as opposed to the host's. */
  #position: ShownPosition | undefined;
  /** Why the last file could not be opened, in English. */
  #cause = '';

  constructor(context: Context) {
    this.#context = context;
  }

  get #t() {
    return this.#context.screen.words.language.translator(copyMessages);
  }

  /** Resolves to what puts it on the table. A bad one is told and reported, and rejects. */
  async read(input: GameInput, from: 'host' | 'shared'): Promise<() => void> {
    const { table } = this.#context;
    const contents = await readContents(input).catch((error: Error) => this.#refuse(error));
    const { record, layout, seen, mines } = contents;
    return () => {
      this.#cause = '';
      table.setRemote(null);
      if (seen) table.show((this.#position = new ShownPosition(seen, mines)));
      else if (record && isToWatch(record, typeof input === 'string' ? input : ''))
        this.#watch(contents);
      // The host may have asked for more after this, which must still have its turn.
      else if (from === 'host') table.open(record ?? fixedRecord(layout!), 'code', { from });
      else table.openGuest(record ?? fixedRecord(layout!), from);
    };
  }

  /** A file that has been read is kept for the next game on it. */
  async fetch(board: HostBoard): Promise<HostFile> {
    const source = this.#source?.board === board ? this.#source : this.#download(board);
    const contents = await source.reading;
    const { format, record, layout, seen, mines } = contents;
    if (seen) return { position: { ...seen, mines } };
    if (!record?.moves.length || !layout) return { record: record ?? fixedRecord(layout!) };
    const arrive = () => {
      if (!source.replay) this.#playInView(this.#watch((source.replay = contents), true));
    };
    return { record: challengeFrom(record, format !== 'code'), arrive };
  }

  onChange({ type }: Change): void {
    if (type === 'move') this.#cause = '';
    if (this.#source && this.#source.board !== this.#context.table.config.board) {
      this.#source.fetching.abort();
      this.#source = undefined;
    }
  }

  claimKey(event: KeyboardEvent): boolean {
    const { table } = this.#context;
    if (event.key !== 'Escape' || table.shown !== this.#position) return false;
    consume(event);
    table.dismiss();
    return true;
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
    if (table.shown instanceof ShownPosition) {
      const label = words.t('backToGame');
      const back = button({
        part: 'return-button',
        label,
        text: label,
        onClick: () => table.dismiss(),
      });
      return { note: problem, summary: table.shown === this.#position ? back : ' ' };
    }
    const replay = !table.visitor && !table.game.isUnderWay && this.#source?.replay;
    const lastLine =
      replay &&
      note('', {
        action: [this.#t('watchAgain'), () => void this.#watch(replay)],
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

  #watch(
    { format, record, trace, player = null, mode = null }: Contents,
    isPaused = false,
  ): Watched {
    const file = format === 'code' ? undefined : { player, mode };
    return this.#context.neighbour('replay').start(record!, { trace, isPaused, file });
  }

  /** A replay far down a page must not be over before its reader comes. */
  #playInView(watched: Watched): void {
    const { table, screen } = this.#context;
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        if (!watched.position) watched.play();
      },
      { threshold: 0.3 },
    );
    observer.observe(screen.board.viewport.element);
    table.signal().addEventListener('abort', () => observer.disconnect());
  }

  #refuse(error: Error): never {
    const { table, screen } = this.#context;
    this.#cause = error.message;
    screen.say(this.#t('fileRefused'), error.message);
    table.report({ code: 'game', message: error.message });
    throw error;
  }
}

export default (context: Context) => new Files(context);
