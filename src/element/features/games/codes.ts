import { challengeOf } from '../../../replay/challenge.js';
import { decode } from '../../../replay/decode.js';
import type { GameRecord } from '../../../replay/record.js';
import type { Session } from '../../../session/session.js';
import type { Change } from '../../feature.js';
import type { Widget } from '../../widget.js';

/** Puts games from codes on the board, in the order in which they were asked for. */
export class Codes {
  /** The game of the `game` attribute, as it was saved. */
  hostGame: GameRecord | undefined;
  readonly #widget: Widget;
  /** What took the place of each session that waited for the `game` attribute. */
  readonly #replacements = new WeakMap<Session, GameRecord>();
  /** The latest session that came from a code. */
  #opened: Session | undefined;
  #isAsOpened = false;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** Whether the board is only a stand-in for the `game` attribute. */
  get isWaiting(): boolean {
    const { game, hasOpenedGame } = this.#widget.options;
    return Boolean(game) && !hasOpenedGame;
  }

  /** Whether replacing the game would take nothing from the player. */
  get isUntouched(): boolean {
    const { options, play } = this.#widget;
    const { preparing, record } = play.session;
    return !preparing && (!record.moves.length || (Boolean(options.game) && this.#isAsOpened));
  }

  notify(change: Change): void {
    if (change === 'board') this.#isAsOpened = true;
    if (change === 'move' || change === 'end' || change === 'undo') this.#isAsOpened = false;
  }

  /** Reports a bad code as `game-error`, and then throws. */
  read(code: string): GameRecord {
    try {
      return decode(code);
    } catch (error) {
      this.#widget.report('game', (error as Error).message);
      throw error;
    }
  }

  open(record: GameRecord, isQuiet = false): void {
    const { play } = this.#widget;
    play.open(record, isQuiet);
    this.#opened = play.session;
  }

  /**
   * Whether a new game began while a call made on this session waited for its part to load. A game
   * from a code does not count: that was asked for earlier, and had the same wait.
   */
  isOvertaken(calledOn: Session): boolean {
    const { session } = this.#widget.play;
    return session !== calledOn && session !== this.#opened;
  }

  replacementOf(waiting: Session): GameRecord | undefined {
    return this.#replacements.get(waiting);
  }

  /** Opens the `game` attribute in place of the session that waits for it. */
  openHostCode(code: string, waiting: Session, isFirst: boolean): void {
    const widget = this.#widget;
    const { play, options } = widget;
    let saved;
    try {
      saved = { ...decode(code), ranked: false };
    } catch (error) {
      if (waiting !== play.session) return;
      options.gameProblem = (error as Error).message;
      this.open(waiting.record, isFirst);
      return widget.configure(options.given);
    }
    // The code opens as it was saved. A new game on it starts its board from the beginning.
    const record = options.hasOpenedGame ? fromTheStart(saved) : saved;
    this.#replacements.set(waiting, record);
    if (waiting !== play.session) return;
    this.hostGame = saved;
    options.hasOpenedGame = true;
    this.open(record, isFirst);
  }
}

function fromTheStart(record: GameRecord): GameRecord {
  return record.layout ? challengeOf(record, false) : { ...record, moves: [] };
}
