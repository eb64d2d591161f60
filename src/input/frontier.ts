import { canOpen, isOpen } from '../engine/cell.js';
import { neighbours, NO_CELL, positionOf, type Size } from '../engine/grid.js';
import type { Orientation } from '../engine/orientation.js';

/** The next covered, unflagged cell that touches an open one, going round the screen's rows once. */
export function nextFrontierCell(
  field: Size & { readonly looks: Uint8Array },
  orientation: Orientation,
  from: number,
  step: 1 | -1,
): number {
  const { looks } = field;
  const start = orientation.positionOf(from);
  let place = start.row * orientation.cols + start.col;
  for (let tried = 0; tried < looks.length; tried++) {
    place = (place + step + looks.length) % looks.length;
    const { row, col } = positionOf(orientation, place);
    const index = orientation.indexAt(row, col);
    if (canOpen(looks[index]) && neighbours(field, index).some((each) => isOpen(looks[each])))
      return index;
  }
  return NO_CELL;
}
