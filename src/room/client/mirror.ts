import { canOpen, COVERED, FLAG, isOpen, WRONG_FLAG } from '../../engine/cell.js';
import { neighbours, NO_CELL } from '../../engine/grid.js';
import type { BoardSize } from '../../engine/levels.js';
import type { GameStatus } from '../../engine/minefield.js';
import type { Action } from '../../engine/move.js';
import { LIVES, type BoardState, type Condition, type MoveReport, type Play } from '../protocol.js';

/** A player's board as the server last sent it, with the player's unanswered moves laid over it. */
export class Mirror implements BoardSize {
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
  /** What the player sees, with their own flags ahead of the server. */
  readonly looks: Uint8Array;
  /** The cells that the player has asked to open. */
  readonly pressed = new Set<number>();
  start = NO_CELL;
  hits = new Set<number>();
  /** The colour of each flag that the server knows. */
  flags = new Map<number, number>();
  condition: Condition = {
    lives: LIVES,
    frozenUntil: 0,
    clicks: { left: 0, right: 0, chord: 0 },
    ending: null,
  };
  opened = 0;
  minesLeft: number;

  readonly #confirmed: Uint8Array;

  constructor({ rows, cols, mines }: BoardSize) {
    this.rows = rows;
    this.cols = cols;
    this.mines = this.minesLeft = mines;
    this.#confirmed = new Uint8Array(rows * cols).fill(COVERED);
    this.looks = this.#confirmed.slice();
  }

  get status(): GameStatus {
    return this.condition.ending?.status ?? (this.start === NO_CELL ? 'ready' : 'playing');
  }

  get isOver(): boolean {
    return this.condition.ending !== null;
  }

  get hit(): number {
    return this.condition.ending?.hit ?? NO_CELL;
  }

  canMark(cell: number): boolean {
    if (this.status !== 'playing' || this.hits.has(cell) || this.pressed.has(cell)) return false;
    return this.looks[cell] === COVERED || this.looks[cell] === FLAG;
  }

  /** What to send for a click. `null` if it would change nothing. */
  playFor(action: Action, cell: number): Play | null {
    const { looks } = this;
    const isToOpen = (each: number) => canOpen(looks[each]) && !this.pressed.has(each);
    if (cell === NO_CELL || this.status !== 'playing') return null;
    if (action === 'reveal') return isToOpen(cell) ? { type: 'reveal', cell } : null;
    if (action === 'mark')
      return this.canMark(cell) ? { type: 'flag', cell, isOn: looks[cell] !== FLAG } : null;
    const around = neighbours(this, cell);
    const cells = around.filter(isToOpen);
    const flags = around.filter((each) => looks[each] === FLAG).length;
    return looks[cell] === flags && cells.length ? { type: 'chord', cell, cells } : null;
  }

  takeState({ looks, start, hits, flags, ...condition }: BoardState): void {
    this.#confirmed.set(Array.from(looks, (digit) => parseInt(digit, 16)));
    this.start = start;
    this.hits = new Set(hits);
    this.flags = new Map(flags);
    this.condition = condition;
  }

  takeMove(
    { changes, hits, lives, frozenUntil, clicks, ending }: MoveReport,
    colour: number,
  ): void {
    for (const [cell, look] of changes) {
      this.#confirmed[cell] = look;
      if (look === FLAG) this.flags.set(cell, colour);
      else this.flags.delete(cell);
    }
    for (const cell of hits) this.hits.add(cell);
    this.condition = { lives, frozenUntil, clicks, ending };
  }

  /** Brings what shows up to date. Call after any change, with the moves that are unanswered. */
  show(unanswered: readonly Play[]): void {
    const { looks, pressed } = this;
    looks.set(this.#confirmed);
    pressed.clear();
    for (const play of this.isOver ? [] : unanswered) {
      if (play.type !== 'flag') {
        const cells = play.type === 'chord' ? play.cells : [play.cell];
        for (const cell of cells) if (canOpen(looks[cell])) pressed.add(cell);
      } else if (this.canMark(play.cell)) looks[play.cell] = play.isOn ? FLAG : COVERED;
    }
    const isWon = this.status === 'won';
    this.opened = 0;
    this.minesLeft = this.mines;
    for (let cell = 0; cell < looks.length; cell++) {
      if (isOpen(looks[cell])) this.opened++;
      else if (isWon) looks[cell] = FLAG;
      if (looks[cell] === FLAG || looks[cell] === WRONG_FLAG) this.minesLeft--;
    }
  }
}
