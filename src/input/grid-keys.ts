import { cellKey, keyDestination, type CellKey, type OwnKeys } from './keys.js';
import type { Surface } from './surface.js';

/** Takes a key for the widget, so that the page's own shortcuts do not act on it as well. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Moves the focus about the grid, and reports a key that acts on a cell. Returns whether it took the key. */
export function onGridKey(
  surface: Surface,
  event: KeyboardEvent,
  own: OwnKeys,
  onKey: (key: CellKey, index: number) => void,
): boolean {
  const destination = keyDestination(event, surface.orientation, surface.cursor);
  const key = cellKey(event, own);
  if (destination === undefined && !key) return false;
  consume(event);
  // After a pan the cell in focus may be out of view, and no move should be made unseen.
  surface.focus(destination ?? surface.cursor);
  // A held key goes on travelling, but never repeats a move.
  if (key && (!event.repeat || key === 'next' || key === 'previous')) onKey(key, surface.cursor);
  return true;
}
