import { html } from 'lit';
import type { HostBoard } from '../../config/host-board.js';
import { viewOf } from '../../engine/view.js';
import { readContents, type Contents, type GameInput } from '../../formats/read.js';
import { writeRecord } from '../../formats/write.js';
import { copyMessages } from '../../i18n/en/copy.js';
import { fixedRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { ShownPosition } from '../../session/shown-position.js';
import { button } from '../../view/button.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { isToWatch } from '../shared/links.js';
import { download } from './download.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'host' | 'solve' | 'neighbour'>;
type From = 'host' | 'shared';

/** The file of `src`, for one state of the host's board. */
interface Source {
  board: HostBoard;
  fetching: AbortController;
  contents?: Contents;
}

/** The one way in for files and text, be it from the player, a script or `src`. */
class Files implements Feature {
  readonly write = writeRecord;
  /** Resolves once the file of `src` has been read, or has failed. */
  ready: Promise<unknown> | undefined;
  readonly #context: Context;
  #source: Source | undefined;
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
  async read(input: GameInput, from: From): Promise<() => void> {
    const contents = await readContents(input).catch((error: Error) => this.#refuse(error));
    return () => this.#show(contents, from, typeof input === 'string' ? input : '');
  }

  onChange(change: Change): void {
    const { table } = this.#context;
    const { board } = table.config;
    if (change.type === 'move' || change.type === 'open' || change.type === 'visit')
      this.#cause = '';
    if (board !== this.#source?.board) return this.#fetch(board);
    // The board of `src` is the host's board, so a new game is on it too.
    const { contents } = this.#source;
    const isNewGame =
      change.type === 'open' &&
      !change.isReturn &&
      !change.isQuiet &&
      !table.guest &&
      !table.configuration.choice;
    if (isNewGame && contents && (contents.seen || !contents.record?.moves.length))
      this.#show(contents, 'host');
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { contents } = this.#source ?? {};
    const problem =
      this.#cause &&
      note(html`${this.#t('fileRefused')} <span lang="en" dir="ltr">${this.#cause}</span>`, {
        isProblem: true,
      });
    const offer = (label: string, part: string, onClick: () => void) =>
      button({ part, label, text: label, onClick });
    if (this.#position && table.shown === this.#position) {
      const summary = contents?.seen
        ? ' '
        : offer(screen.words.t('backToGame'), 'return-button', () => table.dismiss());
      return { note: problem, summary };
    }
    const canWatch = contents?.record?.moves.length && !table.visitor && !table.game.isUnderWay;
    const lastLine = canWatch
      ? html`<div>
          ${offer(this.#t('watchAgain'), 'watch-button', () => this.#show(contents, 'host'))}
        </div>`
      : undefined;
    return { note: problem, lastLine };
  }

  #fetch(board: HostBoard): void {
    const { table, host } = this.#context;
    this.#source?.fetching.abort();
    const source: Source = (this.#source = { board, fetching: new AbortController() });
    if (!board.src) return;
    const { signal } = source.fetching;
    const reading = (async () =>
      readContents(await download(new URL(board.src!, host.ownerDocument.baseURI), signal)))().then(
      (contents) => (source.contents = contents),
      (error: Error) => (signal.aborted ? undefined : this.#refuse(error)),
    );
    this.ready = reading.catch(() => undefined);
    // A failure has been told.
    table.turns
      .add(reading, (contents) => contents && this.#show(contents, 'host', '', true))
      .catch(() => undefined);
  }

  #show(
    { format, record, layout, seen, mines, trace, player = null, mode = null }: Contents,
    from: From,
    text = '',
    isUnasked = false,
  ): void {
    const { table, solve, neighbour } = this.#context;
    if (table.remote) table.setRemote(null);
    if (seen) {
      table.show((this.#position = new ShownPosition(seen, mines)));
      // This finds out whether it is possible. A failure has been reported.
      const options = { signal: table.signal(), isUnasked: true };
      solve('probabilitiesTask', [viewOf(this.#position.field)], options).catch(() => undefined);
    } else if (record && isToWatch(record, text)) {
      const isPaused = isUnasked && matchMedia('(prefers-reduced-motion)').matches;
      neighbour('replay').start(record, {
        trace,
        isPaused,
        file: format === 'code' ? undefined : { player, mode },
      });
    } else if (from === 'host')
      table.open(record ?? fixedRecord(layout!), 'code', { from, isQuiet: isUnasked });
    else table.openGuest(record ?? fixedRecord(layout!), from);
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
