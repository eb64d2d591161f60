/* What is said of a position that no mines fit. */
import { COVERED } from './cell.js';
import type { Seen } from './position-text.js';

export const IMPOSSIBLE =
  'The position is impossible: no arrangement of the mines fits its numbers.';

/** A frequent cause, since many people write a dot for a covered cell. */
export const DOTS_ARE_OPEN = 'In a position, a dot is an open cell. Write # for each covered one.';

/** Whether a position's text has dots, and no other sign for a covered cell. */
export function mayDotsBeCovered(text: string, { looks }: Seen): boolean {
  return text.includes('.') && !looks.includes(COVERED);
}
