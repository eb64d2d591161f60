import { NO_CELL } from '../engine/grid.js';
import { isField } from './fields.js';
import { consume, onGridKey } from './grid-keys.js';
import { cellKey, keyDestination, type CellKey, type OwnKeys } from './keys.js';
import { Pointing } from './pointing.js';
import type { Surface } from './surface.js';

/** The keys of the game's board. They act on the cell under the mouse, or else on the cursor. */
export class BoardKeys {
  readonly #surface: Surface;
  readonly #pointing: Pointing;
  readonly #onKey: (key: CellKey, index: number) => void;

  /** `root` holds the board and all that is around it. */
  constructor(surface: Surface, root: EventTarget, onKey: (key: CellKey, index: number) => void) {
    this.#surface = surface;
    this.#onKey = onKey;
    this.#pointing = new Pointing(surface);
    this.#pointing.listen(root);
  }

  showCursor(): void {
    this.#pointing.yieldToCursor();
  }

  /** For any key in the widget. Returns whether it was the board's. */
  onKey(event: KeyboardEvent, own: OwnKeys): boolean {
    const surface = this.#surface;
    const key = cellKey(event, own);
    const isTravel =
      key === 'next' ||
      key === 'previous' ||
      keyDestination(event, surface.orientation, surface.cursor) !== undefined;
    if ((!key && !isTravel) || isField(event.target)) return false;

    const pointed = this.#pointing.index;
    const isAimed = pointed !== undefined && pointed !== NO_CELL;
    // A button that has the focus keeps its keys, unless the mouse is on a cell.
    if (!isAimed && !surface.grid.contains(event.target as Node)) return false;
    if (isTravel || pointed === undefined) {
      this.#pointing.stop();
      onGridKey(surface, event, own, this.#onKey);
      return true;
    }

    consume(event);
    if (event.repeat) return true;
    if (isAimed) {
      this.#pointing.during(() => surface.focusInPlace(pointed));
      this.#onKey(key!, pointed);
    } else {
      // No cursor shows, so this press only brings it back.
      this.#pointing.stop();
      surface.focus(surface.cursor);
    }
    return true;
  }
}
