import type { Size } from '../engine/grid.js';

/** The board on screen, as the input needs it. */
export interface Surface {
  readonly grid: HTMLElement;
  readonly size: Size;
  readonly cursor: number;
  indexOf(element: Element | null): number;
  indexAtPoint(x: number, y: number): number;
  focus(index: number): void;
  /** The same without scrolling, for a cell that shows. */
  focusInPlace(index: number): void;
}
