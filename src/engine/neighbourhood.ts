import { canOpen, isOpen } from './cell.js';
import { neighbours } from './grid.js';
import type { Seen } from './position-text.js';

/** The unflagged covered cells around a number, if all of them must be mines. */
export function easyFlagsAt(field: Seen, index: number): number[] {
  const { looks } = field;
  const closed = neighbours(field, index).filter((each) => !isOpen(looks[each]));
  const areMines = isOpen(looks[index]) && closed.length === looks[index];
  return areMines ? closed.filter((each) => canOpen(looks[each])) : [];
}

/** Whether this is a number with no unflagged covered neighbour. */
export function isSolved(field: Seen, index: number): boolean {
  const { looks } = field;
  const isNumber = looks[index] > 0 && isOpen(looks[index]);
  return isNumber && !neighbours(field, index).some((each) => canOpen(looks[each]));
}
