import { MINE } from './cell.js';
import { forEachNeighbour, NO_CELL, type Size } from './grid.js';
import type { BoardSize } from './levels.js';

/** A board with its mines in place. */
export interface Layout extends BoardSize {
  /** One byte a cell, 1 for a mine. */
  readonly isMine: Uint8Array;
  /** The safe cells that are open before the first move, in ascending order. */
  readonly open: readonly number[];
  /** The cells that are flagged before the first move, rightly or not, in ascending order. */
  readonly flags: readonly number[];
  /** The cell marked as the place to begin, or `NO_CELL`. */
  readonly start: number;
}

export function createLayout(
  { rows, cols, mines }: BoardSize,
  isMine: Uint8Array,
  start = NO_CELL,
): Layout {
  return { rows, cols, mines, isMine, open: [], flags: [], start };
}

/** Whether all its safe cells are open from the start. */
export function isCleared({ isMine, mines, open }: Layout): boolean {
  return mines + open.length === isMine.length;
}

/** Each safe cell's number, and `MINE` for each mine. */
export function countMines(size: Size, isMine: Uint8Array): Uint8Array {
  const counts = new Uint8Array(isMine.length);
  const addMine = (index: number) => {
    if (!isMine[index]) counts[index]++;
  };
  for (let index = 0; index < isMine.length; index++) {
    if (!isMine[index]) continue;
    counts[index] = MINE;
    forEachNeighbour(size, index, addMine);
  }
  return counts;
}

export function hasSameMines(a: Layout | null, b: Layout | null): boolean {
  if (a === b) return true;
  return (
    a?.rows === b?.rows &&
    a!.cols === b!.cols &&
    a!.isMine.every((mine, index) => mine === b!.isMine[index])
  );
}
