import { replayStyles } from '../../panels/replay-bar.js';
import { encode } from '../../replay/encode.js';
import type { GameRecord } from '../../replay/record.js';
import type { Session } from '../../session/session.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/shell-model.js';
import type { Change, Feature } from '../feature.js';
import type { Widget } from '../widget.js';
import { Autosave } from './games/autosave.js';
import { Codes } from './games/codes.js';
import { Replay } from './games/replay.js';

/**
 * Everything that reads or writes game codes: saving, loading, autosave and replays. A call may
 * have waited for this part to load, so `calledOn` names the session that it was made on.
 */
export default class Games implements Feature {
  readonly styles = [replayStyles];
  readonly #widget: Widget;
  readonly #codes: Codes;
  readonly #autosave: Autosave;
  readonly #replay: Replay;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#codes = new Codes(widget);
    this.#autosave = new Autosave(widget, this.#codes);
    this.#replay = new Replay(widget);
    // Resuming a game tells every feature, and this one is not listed until it is constructed.
    queueMicrotask(() => this.#autosave.notify('update'));
  }

  encode(record: GameRecord, calledOn?: Session): string {
    return encode((calledOn && this.#codes.replacementOf(calledOn)) ?? record);
  }

  load(code: string, calledOn = this.#widget.play.session): void {
    const record = this.#codes.read(code);
    if (!this.#codes.isOvertaken(calledOn)) this.#codes.open({ ...record, ranked: false });
  }

  replay(code?: string | null, calledOn = this.#widget.play.session): void {
    const hasCode = code !== undefined && code !== null;
    const record = hasCode ? this.#codes.read(code) : this.#widget.play.session.record;
    if (!this.#codes.isOvertaken(calledOn)) this.#replay.start(record);
  }

  openHostCode(code: string, waiting: Session, isFirst: boolean): void {
    this.#codes.openHostCode(code, waiting, isFirst);
  }

  notify(change: Change): void {
    for (const part of [this.#codes, this.#replay, this.#autosave]) part.notify(change);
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
}
