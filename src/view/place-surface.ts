import type { Board } from './board.js';
import { cheapestPlace, intersection, overlap, type Box, type Cost } from './placement.js';
import { markScrolling } from './scroll-marks.js';

/** The cost of covering a square pixel of each of these. */
const COST = { spokenOf: 50_000, control: 10_000, page: 20, nearby: 3, board: 1 };

/** What must stay in sight, and what steps out of sight while the surface lies on it. */
const CONTROLS =
  '.button, .face, .readout, .banner, .cover > *, .status > :not(.summary), .summary > *, input, select, .bar slot';
const YIELDING = '.best:not(.is-goal), .recall-button, .edge-button';

/** The surface keeps this far from the edges of the window. */
const MARGIN = 2;

/** The surface would rather keep this far inside the frame. */
const PADDING = 4;

/** With less than this height of a widget in sight, the surface is not kept inside the window. */
const SIGHT = 190;

/** A surface that must scroll is made shorter in these steps, but still shows a result's button. */
const STEP = 12;
const SHORTEST = 96;

/** A proof may rest on hundreds of numbers. The surface keeps clear of this many cells. */
const MOST_CELLS = 40;

/** The part of the window in which `element` is not cut off by anything around it. */
function visibleArea(element: Element): Box {
  const { documentElement, body, defaultView } = element.ownerDocument;
  const { offsetLeft, offsetTop, width, height } = defaultView!.visualViewport!;
  let area: Box = { left: offsetLeft, top: offsetTop, width, height };
  const parentOf = (each: Element): Element | undefined =>
    each.assignedSlot ?? each.parentElement ?? (each.parentNode as ShadowRoot).host;
  for (
    let each = parentOf(element);
    each && each !== body && each !== documentElement;
    each = parentOf(each)
  ) {
    const { overflow, position, display } = getComputedStyle(each);
    if (overflow !== 'visible' && display !== 'contents' && display !== 'inline')
      area = intersection(area, each.getBoundingClientRect());
    if (position === 'fixed') break;
  }
  return grown(area, -MARGIN);
}

function grown({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** The boxes of cells, which need not be in the DOM, as far as they are in view. */
function cellBoxes({ grid, viewport }: Board, cells: readonly number[], view: Box): Box[] {
  const { orientation } = viewport;
  const whole = grid.getBoundingClientRect();
  const size = whole.width / orientation.cols;
  return cells.map((index) => {
    const { row, col } = orientation.positionOf(index);
    const [left, top] = [whole.left + col * size, whole.top + row * size];
    return intersection({ left, top, width: size, height: size }, view);
  });
}

const hasArea = ({ width, height }: Box) => width > 0 && height > 0;

/** What the surface must not cover, and what it costs to cover each thing. */
function obstaclesOf(
  surface: HTMLElement,
  frame: HTMLElement,
  board: Board,
  about: readonly number[],
  view: Box,
) {
  const controls = [...frame.querySelectorAll(CONTROLS)]
    .filter((each) => !surface.contains(each) && !each.matches(YIELDING))
    .filter((each) => getComputedStyle(each).visibility === 'visible')
    .map((each) => each.getBoundingClientRect())
    .filter(hasArea);
  const cells = cellBoxes(board, about.slice(0, MOST_CELLS), view).filter(hasArea);
  const nearby = cells.map((cell) =>
    intersection(grown(cell, Math.max(cell.width, cell.height)), view),
  );
  const priced = (boxes: Box[], cost: number) => boxes.map((box): Cost => [box, cost]);
  return {
    boxes: [...controls, ...cells],
    costs: [
      ...priced(controls, COST.control),
      ...priced(cells, COST.spokenOf),
      ...priced(nearby, COST.nearby),
    ],
  };
}

/**
 * Moves the surface to where it is seen and covers least: never the cells `about`, and no control.
 * Only `translate` moves it, so no layout shifts. Returns whether it now lies over any cell.
 */
export function placeSurface(
  surface: HTMLElement,
  board: Board,
  about: readonly number[],
): boolean {
  const frame = surface.closest<HTMLElement>('.frame')!;
  const messages = surface.firstElementChild as HTMLElement;
  const { scrollTop } = messages;
  surface.style.translate = messages.style.maxHeight = '';
  // A host's styles may have hidden all that is on it.
  if (surface.toggleAttribute('data-yielding', !messages.offsetHeight)) return false;

  const outer = frame.getBoundingClientRect();
  // A host's transform or zoom makes window pixels differ from the widget's own.
  const scale = outer.width / frame.offsetWidth || 1;
  const whole = surface.getBoundingClientRect();
  const area = visibleArea(frame);
  const seen = intersection(outer, area);
  // A widget that is all but scrolled out of sight takes its surface with it.
  const isInSight =
    seen.width > 0 &&
    seen.height + 2 * MARGIN >= Math.min(outer.height, area.height, SIGHT * scale);
  const bounds = isInSight ? area : grown(outer, whole.height);

  const view = board.viewport.scroller.getBoundingClientRect();
  const stage = intersection(view, bounds);
  const isCentred = Boolean(messages.querySelector('.is-centred'));
  const { boxes, costs } = obstaclesOf(surface, frame, board, about, view);
  costs.push([grown(outer, -PADDING * scale), -COST.page], [view, isCentred ? 0 : COST.board]);
  const isClear = (place: Box) => !boxes.some((box) => overlap(place, box));
  // A note that fits where the status line is stays there. Any other keeps to the board's middle.
  const isInBounds = overlap(whole, bounds) > whole.width * (whole.height - 1);
  const isDocked = !messages.querySelector('.ending, .card') && isInBounds && isClear(whole);
  const placeAt = (height: number) => {
    const { width } = whole;
    const left = isDocked ? whole.left : stage.left + (stage.width - width) / 2;
    const bottom = isDocked ? whole.bottom : stage.top + stage.height;
    const top = isCentred ? stage.top + (stage.height - height) / 2 : bottom - height;
    return cheapestPlace({ left, top, width, height }, bounds, costs);
  };

  // Where it cannot keep clear of all that at its full height, it is made shorter, and scrolls.
  const tallest = Math.min(whole.height, bounds.height);
  let place = placeAt(tallest);
  for (let height = tallest; !isClear(place) && (height -= STEP * scale) >= SHORTEST * scale;) {
    const shorter = placeAt(height);
    if (isClear(shorter)) place = shorter;
  }
  const cut = whole.height - place.height;
  if (cut > 0) messages.style.maxHeight = `${messages.offsetHeight - cut / scale}px`;
  messages.scrollTop = scrollTop;
  markScrolling(messages, surface);

  const [x, y] = [place.left - whole.left, place.top + place.height - whole.bottom];
  surface.style.translate = `${x / scale}px ${y / scale}px`;
  for (const each of frame.querySelectorAll(YIELDING)) {
    const isBeneath = !surface.contains(each) && overlap(place, each.getBoundingClientRect()) > 0;
    each.toggleAttribute('data-yielding', isBeneath);
  }
  return overlap(place, view) > 0;
}
