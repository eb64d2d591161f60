import { NO_CELL } from '../../engine/grid.js';
import type { Widget } from './widget.js';

/** The place is brought this many cell widths into view, unless it is there already. */
const MARGIN = 2;

/**
 * Follows where on the board the player is: at their last move, or once that has been panned away,
 * in the middle of the view. Returns a function that shows that place if the view has changed shape.
 */
export function keepPlace({ table, screen }: Widget): () => void {
  const { board } = screen;
  const { viewport } = board;
  const { scroller } = viewport;
  const shapeNow = () =>
    [scroller.offsetWidth, scroller.offsetHeight, viewport.orientation.isTurned].join();
  let shape = shapeNow();
  let place = NO_CELL;

  table.changes.listen((change) => {
    if (change.type === 'open' || change.type === 'scene') place = NO_CELL;
    if (change.type === 'move' && !change.isOthers) place = change.index;
  });
  board.grid.addEventListener('keyup', () => (place = board.cursor));
  scroller.addEventListener('scroll', () => {
    // A view that changes shape scrolls by itself, which says nothing of the player's place.
    if (shapeNow() !== shape) return;
    const { orientation, cellSize } = viewport;
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller;
    const middle = {
      row: Math.min((scrollTop + clientHeight / 2) / cellSize, orientation.rows - 1),
      col: Math.min((scrollLeft + clientWidth / 2) / cellSize, orientation.cols - 1),
    };
    const { row, col } = orientation.positionOf(place);
    const isInView =
      place !== NO_CELL &&
      Math.abs(row + 0.5 - middle.row) * cellSize < clientHeight / 2 &&
      Math.abs(col + 0.5 - middle.col) * cellSize < clientWidth / 2;
    if (!isInView) place = orientation.indexAt(Math.floor(middle.row), Math.floor(middle.col));
  });

  return () => {
    const before = shape;
    shape = shapeNow();
    if (shape !== before && place !== NO_CELL) viewport.show(place, MARGIN);
  };
}
