import { clamp } from '../engine/grid.js';
import type { Viewport } from './viewport.js';

/** Where there is room, this many cell widths show around the cells, clear of the fading edges. */
const MARGIN = 1;

/** The rows and the columns that these cells reach over, each as its first and its end. */
export function spanOf({ orientation }: Viewport, cells: readonly number[]) {
  const places = cells.map((index) => orientation.positionOf(index));
  const span = (axis: 'row' | 'col') => {
    const all = places.map((place) => place[axis]);
    return { first: Math.min(...all), end: Math.max(...all) + 1 };
  };
  return { rows: span('row'), cols: span('col') };
}

/** Scrolls the board as little as shows the first cell, and as many of the next as fit with it. */
export function showCells(viewport: Viewport, cells: readonly number[]): void {
  const { scroller, cellSize } = viewport;
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
  type Span = { first: number; end: number };
  const spare = ({ first, end }: Span, length: number) => length - (end - first) * cellSize;

  const shown = cells.slice(0, 1);
  for (const cell of cells.slice(1, 60)) {
    const { rows, cols } = spanOf(viewport, [...shown, cell]);
    if (spare(rows, clientHeight) >= 0 && spare(cols, clientWidth) >= 0) shown.push(cell);
  }
  const offset = (span: Span, now: number, length: number) => {
    const margin = Math.min(MARGIN * cellSize, spare(span, length) / 2);
    return clamp(now, span.end * cellSize + margin - length, span.first * cellSize - margin);
  };
  const { rows, cols } = spanOf(viewport, shown);
  scroller.scrollTo(offset(cols, scrollLeft, clientWidth), offset(rows, scrollTop, clientHeight));
  viewport.moved();
}
