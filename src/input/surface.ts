import type { Orientation } from '../engine/orientation.js';

/** The board on screen, as the input needs it. */
export interface Surface {
  readonly grid: HTMLElement;
  readonly orientation: Orientation;
  readonly cursor: number;
  indexOf(element: Element | null): number;
  indexAtPoint(x: number, y: number): number;
  focus(index: number): void;
  /** The same without scrolling, for a cell that shows. */
  focusInPlace(index: number): void;
}
