import { checkSize, describe } from '../engine/game-options.js';
import { isWithin, positionOf } from '../engine/grid.js';
import type { BoardSize } from '../engine/levels.js';
import { randomSeed } from '../engine/random.js';
import type { View } from '../engine/view.js';

/** Unlike a game, the solver has no default size. */
export function checkBoard(name: string, board: BoardSize): BoardSize {
  for (const key of ['rows', 'cols', 'mines'] as const) {
    if ((board?.[key] ?? null) === null) throw new TypeError(`${name} must have ${key}.`);
  }
  return checkSize(board);
}

/** No seed, or a blank one, gives a random one. */
export function checkSeed(seed: unknown): string {
  const given = seed ?? '';
  if (typeof given !== 'string' && typeof given !== 'number') {
    throw new TypeError(`seed must be a string or number, not ${describe(given)}.`);
  }
  return String(given).trim() || randomSeed();
}

export function checkView(view: View): View {
  const size = checkBoard('view', view);
  const { cells } = view;
  const length = size.rows * size.cols;
  if (typeof cells !== 'object' || cells?.length !== length) {
    throw new TypeError(`view.cells must be an array of ${length} numbers, one for each cell.`);
  }
  for (let index = 0; index < length; index++) {
    if (isWithin(cells[index], -1, 8)) continue;
    const { row, col } = positionOf(size, index);
    const found = describe(cells[index]);
    throw new RangeError(`Cell (${row}, ${col}) must be 0 to 8, or -1 if covered, not ${found}.`);
  }
  return { ...size, cells };
}
