/* What the formats that hold a position have in common. */
import { FLAG, isOpen } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import { countMines, isCleared, type Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import { broken } from './errors.js';

export interface ReadPosition {
  seen: Seen;
  layout: Layout | null;
}

export function checkMines({ looks, mines = 0 }: Seen): void {
  if (mines >= looks.length) throw broken('its board has no safe cell');
}

/** The board that has these mines and shows this position. `null` if there is none, or it is solved. */
export function layoutIn(seen: Seen, isMine: Uint8Array): Layout | null {
  const { rows, cols, looks } = seen;
  const mines = isMine.reduce((sum, mine) => sum + mine, 0);
  if (mines !== (seen.mines ?? mines)) return null;
  const counts = countMines(seen, isMine);
  const [open, flags]: number[][] = [[], []];
  for (let cell = 0; cell < looks.length; cell++) {
    if (looks[cell] === FLAG) flags.push(cell);
    else if (looks[cell] === counts[cell]) open.push(cell);
    else if (isOpen(looks[cell])) return null;
  }
  const layout = { rows, cols, mines, isMine, open, flags, start: NO_CELL };
  return isCleared(layout) ? null : layout;
}
