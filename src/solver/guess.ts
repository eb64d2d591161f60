import type { Task } from '../engine/task.js';
import type { Analysis } from './analyse.js';
import { OPEN, UNKNOWN, type Board } from './board.js';
import { solveEndgame } from './endgame.js';
import { lookAhead } from './look-ahead.js';

/** The most arrangements, and unknown cells, with which the rest of a game is searched exactly. */
const ENDGAME_WAYS = 2000;
const ENDGAME_CELLS = 100;
const POCKET_CELLS = 16;
const ENDGAME_BUDGET = 12_000_000;

/** Chooses among the unknown cells of a position in which none is proven safe. */
export function* chooseGuess(analysis: Analysis): Task<number> {
  const { board, count } = analysis;
  const { states, work } = board;
  if (!board.unknownLeft) throw new RangeError('The game is won: no safe cell is left to open.');
  if (!count) return yield* lookAhead(analysis);

  const frontier = count.groups.flat().filter((cell) => states[cell] === UNKNOWN);
  const limit = work.spent + ENDGAME_BUDGET;
  for (const cell of frontier) {
    if (isCoinFlip(board, cell)) return cell;
    if (work.spend(100)) yield work.progress;
  }
  for (const cell of frontier) {
    const best = yield* solvePocket(analysis, cell, limit);
    if (best) return best;
    if (work.spend(1000)) yield work.progress;
  }
  if (count.logWays < Math.log(ENDGAME_WAYS) && board.unknownLeft <= ENDGAME_CELLS) {
    // The numbers cut the listing short only if their cells come first.
    const cells = new Set(frontier);
    yield* board.eachCell(1, (cell) => states[cell] === UNKNOWN && cells.add(cell));
    const best = yield* solveEndgame(board, [...cells], board.minesLeft, limit);
    if (best) return best;
  }
  return yield* lookAhead(analysis);
}

/**
 * Whether a cell and the next share at most one mine, and no number can ever show which has it.
 * Waiting cannot lower that risk, so it is best taken now, while the answer is still of use.
 */
function isCoinFlip(board: Board, cell: number): boolean {
  const { states, needs, stride } = board;
  const isBlind = (end: number, aside: number) =>
    [end - aside, end, end + aside].every((at) => states[at] !== UNKNOWN && states[at] !== OPEN);
  const isPair = (along: number, aside: number) =>
    states[cell + along] === UNKNOWN &&
    isBlind(cell - along, aside) &&
    isBlind(cell + 2 * along, aside);
  return (
    (isPair(1, stride) || isPair(stride, 1)) &&
    board.neighboursIn(OPEN, cell).some((number) => needs[number] === 1)
  );
}

/**
 * A small region that is cut off from all other unknown cells, and holds a known count of mines,
 * is a game of its own. Returns its best cell, or 0 if the cell is in no such region.
 */
function* solvePocket({ board, risks }: Analysis, first: number, limit: number): Task<number> {
  const cells = new Set([first]);
  let mines = 0;
  for (const cell of cells) {
    mines += risks[cell];
    for (const link of [cell, ...board.neighboursIn(OPEN, cell)]) {
      for (const other of board.unknownAround(link)) cells.add(other);
    }
    if (cells.size > POCKET_CELLS) return 0;
  }
  // A count that can vary all but never averages to a whole number.
  const isKnown = Math.abs(mines - Math.round(mines)) < 1e-9;
  return isKnown ? yield* solveEndgame(board, [...cells], Math.round(mines), limit) : 0;
}
