import { IMPOSSIBLE } from '../engine/impossible.js';
import type { BoardSize } from '../engine/levels.js';
import type { Task } from '../engine/task.js';
import type { View } from '../engine/view.js';
import {
  ALL_AROUND,
  BOTTOM_ROW,
  LEFT_COLUMN,
  lowestBit,
  MASK_STRIDE,
  opposite,
  RIGHT_COLUMN,
  TOP_ROW,
} from './masks.js';
import type { Work } from './work.js';

/** The states of a cell. The border around the board keeps the state 0. */
export const UNKNOWN = 1;
/** Proven safe, but still covered. */
export const SAFE = 2;
/** Proven to be a mine. */
export const MINE = 3;
export const OPEN = 4;

/** The stages that a number passes through after it changes, cheapest first. */
export const SINGLE = 0;
export const PAIR = 1;
export const SEARCH = 2;

/** Rules look two cells away, so a margin of two saves every check for an edge. */
const MARGIN = 2;

/**
 * What is known about a position. A "cell" is a place in these padded arrays, an "index" is the
 * engine's place, and a "number" is an open cell.
 */
export class Board {
  readonly size: BoardSize;
  readonly work: Work;
  readonly stride: number;
  /** The step to the neighbour that each bit of a mask stands for. */
  readonly steps: number[] = [];
  readonly states: Uint8Array;
  /** The mask of each cell's unknown neighbours. */
  readonly unknown: Uint16Array;
  /** For a number, the mines among its unknown neighbours. */
  readonly needs: Int8Array;
  /** For each stage, the numbers that wait for it. */
  readonly queues: number[][] = [[], [], []];
  /** One bit a stage: whether the number waits there. */
  readonly queued: Uint8Array;
  /** Room for one search at a time to mark cells. It leaves only zeros behind. */
  readonly marks: Uint16Array;
  /** Every number with an unknown neighbour, and some that had one. */
  numbers: number[] = [];
  unknownLeft: number;
  minesLeft: number;
  /** How many cells are `SAFE`. */
  safeLeft = 0;
  /** What a cell becomes once it is proven safe: `OPEN` if `needs` already holds its number. */
  provenSafe = SAFE;

  constructor(size: BoardSize, work: Work) {
    const { rows, cols } = size;
    const length = (rows + 2 * MARGIN + 1) * (cols + MARGIN);
    this.size = size;
    this.work = work;
    this.stride = cols + MARGIN;
    this.states = new Uint8Array(length);
    this.unknown = new Uint16Array(length);
    this.needs = new Int8Array(length);
    this.queued = new Uint8Array(length);
    this.marks = new Uint16Array(length);
    this.unknownLeft = rows * cols;
    this.minesLeft = size.mines;
    for (let bit = 0; ALL_AROUND >> bit; bit++) {
      this.steps.push((Math.floor(bit / MASK_STRIDE) - 1) * this.stride + (bit % MASK_STRIDE) - 1);
    }
    for (let row = 0; row < rows; row++) {
      const first = this.cellOf(row * cols);
      const beyond = (row ? 0 : TOP_ROW) | (row < rows - 1 ? 0 : BOTTOM_ROW);
      this.states.fill(UNKNOWN, first, first + cols);
      this.unknown.fill(ALL_AROUND & ~beyond, first, first + cols);
      this.unknown[first] &= ~LEFT_COLUMN;
      this.unknown[first + cols - 1] &= ~RIGHT_COLUMN;
    }
  }

  cellOf(index: number): number {
    return index + MARGIN * (Math.floor(index / this.size.cols) + this.stride + 1);
  }

  indexOf(cell: number): number {
    return cell - MARGIN * (Math.floor(cell / this.stride) + this.size.cols + 1);
  }

  /** Visits every cell in reading order. */
  eachCell(units: number, visit: (cell: number, index: number) => void): Task<void> {
    const { rows, cols } = this.size;
    return this.work.repeat(rows, cols * units, (row) => {
      const first = this.cellOf(row * cols);
      for (let col = 0; col < cols; col++) visit(first + col, row * cols + col);
    });
  }

  around(cell: number, mask = ALL_AROUND): number[] {
    const cells = [];
    for (; mask; mask &= mask - 1) cells.push(cell + this.steps[lowestBit(mask)]);
    return cells;
  }

  unknownAround(cell: number): number[] {
    return this.around(cell, this.unknown[cell]);
  }

  neighboursIn(state: number, cell: number): number[] {
    return this.around(cell).filter((neighbour) => this.states[neighbour] === state);
  }

  /** Whether a cell is a number that still has an unknown neighbour. */
  isFrontier(cell: number): boolean {
    return this.states[cell] === OPEN && this.unknown[cell] > 0;
  }

  *frontier(): Task<number[]> {
    const { numbers } = this;
    const kept: number[] = [];
    yield* this.work.repeat(numbers.length, 1, (at) => {
      if (this.isFrontier(numbers[at])) kept.push(numbers[at]);
    });
    return (this.numbers = kept);
  }

  enqueue(stage: number, number: number): void {
    if (this.queued[number] & (1 << stage)) return;
    this.queued[number] |= 1 << stage;
    this.queues[stage].push(number);
  }

  addNumber(cell: number): void {
    if (this.unknown[cell]) this.numbers.push(cell);
    this.enqueue(SINGLE, cell);
  }

  /** Records what an unknown cell is, and queues the numbers that this changes. */
  settle(cell: number, state: number): void {
    const { states, unknown, needs, steps } = this;
    const mines = state === MINE ? 1 : 0;
    this.unknownLeft--;
    if (state === SAFE) this.safeLeft++;
    this.minesLeft -= mines;
    for (let mask = ALL_AROUND; mask; mask &= mask - 1) {
      const bit = lowestBit(mask);
      const neighbour = cell + steps[bit];
      unknown[neighbour] &= ~opposite(bit);
      needs[neighbour] -= mines;
      if (states[neighbour] === OPEN) this.enqueue(SINGLE, neighbour);
    }
    states[cell] = state;
    if (state === OPEN) this.addNumber(cell);
  }

  /** Opens a covered cell that is not proven to be a mine. `needs` must hold its number already. */
  open(cell: number): void {
    if (this.states[cell] === UNKNOWN) return this.settle(cell, OPEN);
    this.safeLeft--;
    this.states[cell] = OPEN;
    this.addNumber(cell);
  }

  /** Takes in the number that a covered cell has turned out to show. */
  show(index: number, number: number): void {
    const cell = this.cellOf(index);
    this.needs[cell] += number;
    this.open(cell);
  }

  /** Takes `settle` back, after a supposition. */
  unsettle(cell: number): void {
    const mines = this.states[cell] === MINE ? 1 : 0;
    this.unknownLeft++;
    if (this.states[cell] === SAFE) this.safeLeft--;
    this.minesLeft += mines;
    this.states[cell] = UNKNOWN;
    for (let mask = ALL_AROUND; mask; mask &= mask - 1) {
      const bit = lowestBit(mask);
      this.unknown[cell + this.steps[bit]] |= opposite(bit);
      this.needs[cell + this.steps[bit]] += mines;
    }
  }

  prove(cell: number, isMine: boolean): void {
    if (this.states[cell] === UNKNOWN) this.settle(cell, isMine ? MINE : this.provenSafe);
  }

  proveAround(cell: number, mask: number, isMine: boolean): void {
    for (; mask; mask &= mask - 1) this.prove(cell + this.steps[lowestBit(mask)], isMine);
  }
}

export function* readView(view: View, work: Work): Task<Board> {
  const board = new Board(view, work);
  yield* board.eachCell(4, (cell, index) => {
    if (view.cells[index] < 0) return;
    board.needs[cell] += view.cells[index];
    board.settle(cell, OPEN);
  });
  return board;
}

export function impossible(): never {
  throw new RangeError(IMPOSSIBLE, { cause: 'impossible' });
}
