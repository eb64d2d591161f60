import { NO_CELL } from '../engine/grid.js';
import { countMines, type Layout } from '../engine/layout.js';
import { measureBoard } from '../engine/statistics.js';
import type { BoardSize } from '../engine/levels.js';
import type { Task } from '../engine/task.js';
import { applyCount } from './analyse.js';
import { Board, OPEN } from './board.js';
import { countWays } from './count.js';
import { deduce } from './deduce.js';
import { ALL_AROUND, lowestBit } from './masks.js';
import { Work } from './work.js';

const SOLVABLE_BUDGET = 300_000_000;

/**
 * A board that opens each cell as soon as it is proven safe. It holds every cell's number from the
 * start, but the rules read only those of open cells.
 */
export function* layBoard(size: BoardSize, isMine: Uint8Array, work: Work): Task<Board> {
  const board = new Board(size, work);
  const { needs, steps } = board;
  board.provenSafe = OPEN;
  work.spent += 300;
  yield* board.eachCell(1, (cell, index) => {
    if (!isMine[index]) return;
    for (let mask = ALL_AROUND; mask; mask &= mask - 1) needs[cell + steps[lowestBit(mask)]]++;
  });
  return board;
}

/**
 * Plays by logic as far as it goes, and returns whether that is the end. The mine total is used
 * once no more than `countFrom` mines are left. Only the count's proofs are used, and those do not
 * depend on rounding, so every JavaScript engine plays alike.
 */
export function* playOn(board: Board, countFrom: number, limit: number): Task<boolean> {
  for (;;) {
    yield* deduce(board, limit);
    const { unknownLeft, minesLeft } = board;
    if (!minesLeft || minesLeft === unknownLeft) return true;
    if (minesLeft > countFrom || board.work.spent > limit) return false;
    const count = yield* countWays(board, yield* board.frontier());
    if (count) yield* applyCount(board, count, new Float64Array(board.states.length));
    if (board.unknownLeft === unknownLeft) return false;
  }
}

/** Whether logic alone finishes a layout from its open cells and its start. */
export function* solvableTask(layout: Layout): Task<boolean> {
  const work = new Work(SOLVABLE_BUDGET);
  const board = yield* layBoard(layout, layout.isMine, work);
  const { open, start } = layout;
  yield* work.repeat(open.length, 5, (at) => board.prove(board.cellOf(open[at]), false));
  if (start !== NO_CELL) board.prove(board.cellOf(start), false);
  return yield* playOn(board, Infinity, SOLVABLE_BUDGET);
}

/** What the editor says of a drawing. Both take time in proportion to its size. */
export function* studyTask(layout: Layout): Task<{ isSolvable: boolean; bbbv: number }> {
  const isSolvable = yield* solvableTask(layout);
  const counts = countMines(layout, layout.isMine);
  return { isSolvable, bbbv: measureBoard({ ...layout, counts, looks: counts }).bbbv };
}
