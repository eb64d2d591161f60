import { clamp } from '../engine/grid.js';

/** As a `DOMRect` has it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** What it costs to cover one square pixel of a box. A negative cost draws the surface to the box. */
export type Cost = readonly [Box, number];

/** The cost of each pixel from the preferred place. A box that is off centre looks misplaced. */
const DISTANCE_COST = { across: 600, down: 20 };

export function intersection(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return {
    left,
    top,
    width: Math.max(0, Math.min(a.left + a.width, b.left + b.width) - left),
    height: Math.max(0, Math.min(a.top + a.height, b.top + b.height) - top),
  };
}

/** The area that two boxes share. Edges that only touch, give or take rounding, share none. */
export function overlap(a: Box, b: Box): number {
  const { width, height } = intersection(a, b);
  return width > 0.5 && height > 0.5 ? width * height : 0;
}

/**
 * The cheapest place within `bounds` for a box that would rather be at `preferred`. Along each axis
 * the cost changes its slope only where two edges meet, so only those places are tried.
 */
export function cheapestPlace(preferred: Box, bounds: Box, costs: readonly Cost[]): Box {
  const stops = (start: 'left' | 'top', length: 'width' | 'height') => {
    const size = preferred[length];
    const meetings = costs.flatMap(([box]) =>
      [box[start], box[start] + box[length]].flatMap((edge) => [edge, edge - size]),
    );
    const last = bounds[start] + bounds[length] - size;
    return new Set([preferred[start], ...meetings].map((each) => clamp(each, bounds[start], last)));
  };
  const tops = stops('top', 'height');
  let best = { place: preferred, cost: Infinity };
  for (const left of stops('left', 'width')) {
    for (const top of tops) {
      const place = { left, top, width: preferred.width, height: preferred.height };
      const cost = costs.reduce(
        (sum, [box, each]) => sum + each * overlap(place, box),
        DISTANCE_COST.across * Math.abs(left - preferred.left) +
          DISTANCE_COST.down * Math.abs(top - preferred.top),
      );
      if (cost < best.cost) best = { place, cost };
    }
  }
  return best.place;
}
