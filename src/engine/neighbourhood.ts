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
