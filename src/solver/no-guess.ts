/*
 * Drawing again until a board can be solved gives every solvable board the same chance, and is
 * fast on small boards of usual density. Elsewhere a solvable draw is too rare, so the board is
 * repaired wherever logic gets stuck. A repair changes numbers that earlier steps relied on, so a
 * board is accepted only after it has been played from the start without one. A board of a grade
 * is made in the same way, with no rule but those of that grade, and is dropped if it is too easy.
 */
import type { BoardSize } from '../engine/levels.js';
import { protectedCells } from '../engine/placement.js';
import { createRandom } from '../engine/random.js';
import type { Logic } from '../engine/setup.js';
import type { Task } from '../engine/task.js';
import type { Board } from './board.js';
import { gradeOf, playWithin } from './grade.js';
import { layBoard, playOn } from './play.js';
import { repair } from './repair.js';
import { Work } from './work.js';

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
  readonly logic?: Logic | undefined;
}

/** Returns one byte a cell, 1 for a mine, or `null` when the budget runs out. */
export function* noGuessTask(request: NoGuessRequest): Task<Uint8Array | null> {
  const { rows, cols, mines, start, seed, logic = 'any' } = request;
  const cells = rows * cols;
  const limit = Math.min(BUDGET, cells * BUDGET_PER_CELL);
  const work = new Work(limit);
  // The board of one grade must not give away that of another with the same seed.
  const random = createRandom(logic === 'any' ? seed : `${logic}\n${seed}`);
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

  const playAfterRepair = (board: Board) =>
    logic === 'any' ? playOn(board, 0, limit) : playWithin(board, logic, limit);

  const redraws = mines > cells * REDRAW_DENSITY ? 0 : Math.floor(REDRAW_CELLS / cells);
  let isRepaired = false;
  for (let attempt = 0; work.spent < limit; attempt++) {
    if (!isRepaired) {
      isMine.fill(0);
      yield* work.repeat(mines, 5, drawMine);
    }
    const board = yield* layBoard(request, isMine, work);
    board.prove(board.cellOf(start), false);
    const grade =
      logic === 'any'
        ? (yield* playOn(board, COUNT_FROM, limit)) && logic
        : yield* gradeOf(board, logic, limit);
    if (grade === logic) return isMine;
    isRepaired = !grade && attempt >= redraws;
    if (!isRepaired) continue;
    do {
      repair(board, isMine, keptClear, random);
      if (work.spend(100)) yield work.progress;
    } while (work.spent < limit && !(yield* playAfterRepair(board)));
  }
  return null;
}
