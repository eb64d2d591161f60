import { MINE } from './cell.js';
import type { Layout } from './layout.js';
import type { Minefield } from './minefield.js';

/** A field's layout with the mines where they lie now, to which `guessing` may have moved them. */
export function finalLayout({ layout, counts }: Minefield): Layout {
  return { ...layout!, isMine: counts.map((count) => Number(count === MINE)) };
}
