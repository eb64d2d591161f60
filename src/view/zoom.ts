import { clamp } from '../engine/grid.js';
import { SMALLEST_CELL, type Viewport } from './viewport.js';

const LARGEST_CELL = 72;

/** The factor of one press of a zoom button. */
export const ZOOM_STEP = 1.25;

/** Zooms around a point of the window, by default the middle of the view. */
export function zoom(viewport: Viewport, factor: number, centre?: { x: number; y: number }): void {
  const { scroller } = viewport;
  const { left, top, width, height } = scroller.getBoundingClientRect();
  const { scrollLeft, scrollTop, offsetWidth, offsetHeight } = scroller;
  // The centre is taken as a fraction of the view, which a host's transform or zoom cannot skew.
  const x = offsetWidth * (centre ? (centre.x - left) / width : 0.5);
  const y = offsetHeight * (centre ? (centre.y - top) / height : 0.5);
  // A board that is smaller than its view stands in the middle of it.
  const marginX = Math.max(0, offsetWidth - viewport.grid.offsetWidth) / 2;
  const marginY = Math.max(0, offsetHeight - viewport.grid.offsetHeight) / 2;
  const before = viewport.cellSize;
  if (!viewport.zoomed) viewport.unzoomed = before;

  const whole = viewport.isWindowed ? Infinity : Math.max(1, Math.floor(viewport.room.wholeCell));
  const smallest = Math.min(SMALLEST_CELL, viewport.unzoomed, whole);
  const largest = Math.max(LARGEST_CELL, viewport.unzoomed);
  viewport.zoomed = clamp((viewport.zoomed || before) * factor, smallest, largest);
  const after = viewport.zoomed === smallest ? smallest : Math.round(viewport.zoomed);
  viewport.element.style.setProperty('--zoomed', `${after}px`);
  scroller.scrollTo(
    ((scrollLeft + x - marginX) * after) / before - x,
    ((scrollTop + y - marginY) * after) / before - y,
  );
  viewport.moved();
}
