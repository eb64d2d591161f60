import { hasSameMines } from '../../../engine/layout.js';
import type { Setup } from '../../../engine/setup.js';
import { encode } from '../../../replay/encode.js';
import type { Session } from '../../../session/session.js';
import { configurationKey } from '../../../storage/configuration-key.js';
import type { Change } from '../../feature.js';
import type { HostBoard } from '../../host-board.js';
import type { Widget } from '../../widget.js';
import type { Codes } from './codes.js';
import { takeSavedGame } from './resume.js';
import { boardKey, Seat } from './seat.js';

/** A larger board takes too long to encode on each move. It is saved now and then, and on a pause. */
const SAVED_EACH_MOVE = 10_000;
const LARGE_BOARD_INTERVAL_MS = 15_000;

/** Decides when the unfinished game is stored, and when a stored one comes back. */
export class Autosave {
  readonly #widget: Widget;
  readonly #codes: Codes;
  #seat: Seat | undefined;
  /** The seat that was given up on leaving the page. */
  #formerSeat: Seat | undefined;
  /** Naming a large layout is slow, so it is done once for each reading of the attributes. */
  #named: { board: HostBoard; name: string } | undefined;
  #isResumeDue = false;
  #resumedSetup: Setup | undefined;
  /** The game that the seat holds. */
  #saved: { session: Session; isChosen: boolean } | undefined;
  #savedAt = 0;

  constructor(widget: Widget, codes: Codes) {
    this.#widget = widget;
    this.#codes = codes;
  }

  notify(change: Change): void {
    this.#findSeat();
    if (!this.#seat || this.#codes.isWaiting) return;
    if (this.#isResumeDue) this.#resume(this.#seat);
    if (change !== 'replay' && !this.#widget.replay) this.#keep(change);
  }

  #findSeat(): void {
    const { options, host } = this.#widget;
    const { store } = options;
    const board = options.autosave && options.storage && this.#boardKey();
    const seat = this.#seat;
    if (seat && (seat.board !== board || seat.store !== store || !host.isConnected)) {
      seat.leave();
      // A game that goes on without this seat would leave an old copy of itself in it.
      if (host.isConnected && this.#saved?.session === this.#widget.play.session) seat.clear();
      else this.#write();
      const isAside = this.#saved && this.#saved.session !== this.#widget.play.session;
      this.#formerSeat = host.isConnected || isAside ? undefined : seat;
      if (seat.store !== store) this.#widget.play.wasRestarted = false;
      this.#seat = this.#saved = undefined;
    }
    if (this.#seat || !board || !host.isConnected) return;

    // Back in the page, the widget still has the game that it left, or has replaced it.
    if (this.#formerSeat?.board === board) this.#formerSeat.clear();
    this.#seat = new Seat(store, board, () => this.#write());
    this.#isResumeDue = true;
  }

  #boardKey(): string {
    const { options, host } = this.#widget;
    const { board } = options;
    if (board !== this.#named?.board) this.#named = { board, name: boardKey(board, host.id) };
    return this.#named.name;
  }

  #resume(seat: Seat): void {
    this.#isResumeDue = false;
    const { options, play } = this.#widget;
    const { choice } = options;
    const record = this.#codes.isUntouched && takeSavedGame(this.#widget, seat);
    if (!record) return;
    if (play.wasRestarted) return void (options.choice = choice);
    this.#resumedSetup = record.setup;
    this.#codes.open(record, true);
  }

  #keep(change: Change): void {
    const { options, play } = this.#widget;
    const { session } = play;
    const isSaved = this.#saved?.session === session;
    // The saved game outlasts a visit to another, such as one from a link or the editor.
    if (!isSaved && !this.#isOwnBoard()) return this.#setAside();
    if (session.field.status !== 'playing') {
      if (this.#saved) this.#seat?.clear();
      this.#saved = undefined;
      return;
    }
    const canWait =
      isSaved &&
      (change === 'move' || change === 'tick') &&
      session.field.looks.length > SAVED_EACH_MOVE &&
      Date.now() - this.#savedAt < LARGE_BOARD_INTERVAL_MS;
    if (canWait) return;
    this.#saved = { session, isChosen: Boolean(options.choice) };
    this.#write();
  }

  /** Stops the saved game's clock, which would otherwise run on into the next write. */
  #setAside(): void {
    if (this.#saved?.session.pause()) this.#write();
  }

  /** A game opened from elsewhere must not come back in place of a board that the host named. */
  #isOwnBoard(): boolean {
    const { options, play } = this.#widget;
    const { ranked, field } = play.session;
    // Only the widget's own boards are ranked, the ordinary one after a failed search among them.
    if (ranked || !options.board.isSet || play.session.setup === this.#resumedSetup) return true;
    const { setup, layout } = options.game ? this.#codes.hostGame! : options.newRecord();
    return (
      play.key === configurationKey(setup, layout) &&
      (!layout || hasSameMines(layout, field.layout))
    );
  }

  #write(): void {
    if (!this.#saved) return;
    const { session, isChosen } = this.#saved;
    this.#seat?.write({ code: encode(session.record), isChosen });
    this.#savedAt = Date.now();
  }
}
