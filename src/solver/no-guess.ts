/*
 * Drawing again until a board can be solved gives every solvable board the same chance, and is
 * fast on small boards of usual density. Elsewhere a solvable draw is too rare, so the board is
 * repaired wherever logic gets stuck. A repair changes numbers that earlier steps relied on, so a
 * board is accepted only after it has been played from the start without one.
 */
import type { BoardSize } from '../engine/levels.js';
import { protectedCells } from '../engine/placement.js';
import { createRandom } from '../engine/random.js';
import { layBoard, playOn } from './play.js';
import { repair } from './repair.js';
import { Work, type Task } from './work.js';

/**
 * A seed gives the same board for as long as this stays the same. Raise it with any change to what
 * deduction proves, to its order or to the work that it counts, because those decide the board.
 */
export const GENERATOR_VERSION = 1;

/** Above this share of mines, drawing again is not worth trying. */
const REDRAW_DENSITY = 0.23;
/** How many cells may be drawn in all before repairs take over. */
const REDRAW_CELLS = 30_000;
/** With more mines than this left, their total almost never proves anything. */
const COUNT_FROM = 12;
const BUDGET_PER_CELL = 200_000;
const BUDGET = 400_000_000;

export interface NoGuessRequest extends BoardSize {
  /** The index of the first cell. */
  readonly start: number;
  readonly seed: string;
}

/** Returns one byte a cell, 1 for a mine, or `null` when the budget runs out. */
export function* noGuessTask(request: NoGuessRequest): Task<Uint8Array | null> {
  const { rows, cols, mines, start, seed } = request;
  const cells = rows * cols;
  const limit = Math.min(BUDGET, cells * BUDGET_PER_CELL);
  const work = new Work(limit);
  const random = createRandom(seed);
  const keptClear = protectedCells(request, start, 'opening');
  const isMine = new Uint8Array(cells);
  const allowed = new Int32Array(cells - keptClear.length);
  let listed = 0;
  yield* work.repeat(cells, 2, (index) => keptClear.includes(index) || (allowed[listed++] = index));

  /** The first steps of a shuffle. The engine's `placeMines` cannot pause on a large board. */
  const drawMine = (drawn: number) => {
    const at = drawn + random(allowed.length - drawn);
    const index = allowed[at];
    allowed[at] = allowed[drawn];
    allowed[drawn] = index;
    isMine[index] = 1;
  };

  const redraws = mines > cells * REDRAW_DENSITY ? 0 : Math.floor(REDRAW_CELLS / cells);
  for (let attempt = 0; work.spent < limit; attempt++) {
    if (attempt <= redraws) {
      isMine.fill(0);
      yield* work.repeat(mines, 5, drawMine);
    }
    const board = yield* layBoard(request, isMine, work);
    board.prove(board.cellOf(start), false);
    if (yield* playOn(board, COUNT_FROM, limit)) return isMine;
    if (attempt < redraws) continue;
    do {
      repair(board, isMine, keptClear, random);
      if (work.spend(100)) yield work.progress;
    } while (work.spent < limit && !(yield* playOn(board, 0, limit)));
  }
  return null;
}
