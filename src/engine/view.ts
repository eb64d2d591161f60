import { isOpen } from './cell.js';
import type { BoardSize } from './levels.js';
import type { Seen } from './position-text.js';

/** A position as the solver may know it. Flags are left out, because they may be wrong. */
export interface View {
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
  /** Row by row: 0 to 8 where open, else -1. */
  readonly cells: ArrayLike<number>;
}

export function viewOf({
  rows,
  cols,
  mines,
  looks,
}: Seen & BoardSize): View & { cells: Int8Array } {
  const cells = new Int8Array(looks.length);
  for (let index = 0; index < looks.length; index++) {
    cells[index] = isOpen(looks[index]) ? looks[index] : -1;
  }
  return { rows, cols, mines, cells };
}
