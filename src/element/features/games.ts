import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { GameRecord } from '../../replay/record.js';
import { replayStyles } from '../../panels/replay-bar.js';
import type { Session } from '../../session/session.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/shell-model.js';
import type { Change, Feature } from '../feature.js';
import type { Widget } from '../widget.js';
import { Autosave } from './games/autosave.js';
import { Replay } from './games/replay.js';

/** Everything that reads or writes game codes: saving, loading, autosave and replays. */
export default class Games implements Feature {
  readonly styles = [replayStyles];
  readonly #widget: Widget;
  readonly #autosave: Autosave;
  readonly #replay: Replay;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#autosave = new Autosave(widget);
    this.#replay = new Replay(widget);
    // Restoring a game tells every feature, and this one is not listed until it is constructed.
    queueMicrotask(() => this.#autosave.notify('options'));
  }

  encode(record: GameRecord): string {
    return encode(record);
  }

  load(code: string): void {
    this.#widget.play.open({ ...this.#decode(code), ranked: false });
  }

  replay(code?: string): void {
    const { record } = this.#widget.play.session;
    this.#replay.start((code ?? null) === null ? record : this.#decode(code!));
  }

  /** Opens the `game` attribute in place of the session that waits for it. */
  openHostCode(code: string, waiting: Session, isFirst: boolean): void {
    const widget = this.#widget;
    const { play, options } = widget;
    if (waiting !== play.session) return;
    let record;
    try {
      record = decode(code);
    } catch (error) {
      options.gameProblem = (error as Error).message;
      widget.configure(options.given);
      return play.open(waiting.record, isFirst);
    }
    // The code opens as it was saved. A new game on it starts its board from the beginning.
    const fromStart = options.hasOpenedGame ? { moves: [], elapsedMs: 0 } : null;
    options.hasOpenedGame = true;
    play.open({ ...record, ...fromStart, ranked: false }, isFirst);
  }

  notify(change: Change): void {
    this.#replay.notify(change);
    this.#autosave.notify(change);
  }

  decorate(index: number): Decoration | undefined {
    return this.#replay.decorate(index);
  }

  render(): Extras {
    return this.#replay.render();
  }

  claimKey(event: KeyboardEvent): boolean {
    return this.#replay.claimKey(event);
  }

  #decode(code: string): GameRecord {
    try {
      return decode(code);
    } catch (error) {
      this.#widget.report('game', (error as Error).message);
      throw error;
    }
  }
}
