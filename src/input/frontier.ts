import { canOpen, isOpen } from '../engine/cell.js';
import { forEachNeighbour, NO_CELL, type Size } from '../engine/grid.js';

/** The next covered, unflagged cell that touches an open one, going round the board once. */
export function nextFrontierCell(
  size: Size,
  looks: Uint8Array,
  from: number,
  step: 1 | -1,
): number {
  let found = NO_CELL;
  let index = from;
  const check = (neighbour: number) => {
    if (isOpen(looks[neighbour])) found = index;
  };
  for (let tried = 0; tried < looks.length && found === NO_CELL; tried++) {
    index = (index + step + looks.length) % looks.length;
    if (canOpen(looks[index])) forEachNeighbour(size, index, check);
  }
  return found;
}
