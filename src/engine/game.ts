import { describeLook, type Cell } from './cell.js';
import { checkOptions, type GameOptions } from './game-options.js';
import { indexAt } from './grid.js';
import { Minefield, type GameStatus } from './minefield.js';
import { viewOf, type View } from './view.js';

/**
 * One game of Minesweeper, with no DOM, clock or storage.
 *
 * Rows and columns count from 0, and a place off the board throws a `RangeError`. Each move
 * returns the indices (`row * cols + col`) of the cells that changed.
 */
export class Game {
  readonly #field: Minefield;
  readonly #questionMarks: boolean;

  /** Throws on bad options, naming the option and what is allowed. */
  constructor(options: GameOptions = {}) {
    const { rules, layout } = checkOptions(options);
    this.#field = new Minefield(rules, layout);
    this.#questionMarks = options.questionMarks ?? true;
  }

  get rows(): number {
    return this.#field.rows;
  }

  get cols(): number {
    return this.#field.cols;
  }

  get mines(): number {
    return this.#field.mines;
  }

  get status(): GameStatus {
    return this.#field.status;
  }

  /** Mines minus flags. It may be negative. */
  get minesLeft(): number {
    return this.#field.minesLeft;
  }

  /** A copy of the position as the solver takes it. */
  get view(): View & { cells: Int8Array } {
    return viewOf(this.#field);
  }

  cellAt(row: number, col: number): Cell {
    return describeLook(this.#field.looks[indexAt(this, row, col)]);
  }

  /** Opens a cell. The first reveal places the mines. */
  reveal(row: number, col: number): number[] {
    return this.#field.reveal(indexAt(this, row, col));
  }

  /** Moves a covered cell to its next mark. */
  mark(row: number, col: number): number[] {
    return this.#field.mark(indexAt(this, row, col), this.#questionMarks);
  }

  /** Opens the unflagged neighbours of an open cell whose flags equal its number. */
  chord(row: number, col: number): number[] {
    return this.#field.chord(indexAt(this, row, col));
  }
}
