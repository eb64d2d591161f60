import type { Task } from '../engine/task.js';
import type { View } from '../engine/view.js';
import { impossible, MINE, readView, UNKNOWN, type Board } from './board.js';
import { countWays, type Count } from './count.js';
import { deduce } from './deduce.js';
import { estimateRisks } from './estimate.js';
import { Work } from './work.js';

const SEARCH_BUDGET = 60_000_000;
/** About what the hardest positions cost. */
const EXPECTED_WORK = 200_000_000;

export interface Probabilities {
  /** Row by row, the chance of a mine. Only a proven cell has 0 or 1; an open cell has 0. */
  values: Float64Array;
  /** `false` if the position was too large to count, so that the other values are estimates. */
  exact: boolean;
}

export interface Analysis {
  /** With every proven cell settled. */
  readonly board: Board;
  /** The board's states before the mine total was used. */
  readonly localStates: Uint8Array;
  /** By cell. */
  readonly risks: Float64Array;
  readonly count: Count | null;
  readonly exact: boolean;
}

/** Writes a count's risks by cell, and settles the cells that it proves. */
export function* applyCount(board: Board, count: Count, risks: Float64Array): Task<void> {
  if (count.logWays === -Infinity) impossible();
  risks.fill(count.interiorRisk);
  count.groups.forEach((group, at) => {
    for (const cell of group) risks[cell] = count.risks[at];
  });
  yield* board.eachCell(2, (cell) => {
    if (risks[cell] === 0 || risks[cell] === 1) board.prove(cell, risks[cell] === 1);
  });
}

/** The two lists are covered cells to take for safe and for mines. All that must be possible. */
export function* analyse(
  view: View,
  supposedSafe: readonly number[] = [],
  supposedMines: readonly number[] = [],
): Task<Analysis> {
  const board = yield* readView(view, new Work(EXPECTED_WORK));
  for (const index of supposedSafe) board.prove(board.cellOf(index), false);
  for (const index of supposedMines) board.prove(board.cellOf(index), true);
  yield* deduce(board, SEARCH_BUDGET);
  const { states, minesLeft, unknownLeft } = board;
  const localStates = states.slice();
  const risks = new Float64Array(states.length);
  const numbers = yield* board.frontier();
  // Each number that deduction left over needs both a mine and a safe cell.
  if (numbers.length && (minesLeft <= 0 || minesLeft >= unknownLeft)) impossible();

  const count = yield* countWays(board, numbers);
  if (count) yield* applyCount(board, count, risks);
  else yield* estimateRisks(board, numbers, risks);
  yield* board.eachCell(1, (cell) => {
    if (states[cell] !== UNKNOWN) risks[cell] = states[cell] === MINE ? 1 : 0;
  });
  return { board, localStates, risks, count, exact: !!count?.exact };
}

/** How a move that opens several cells at once can go. */
export interface Chances {
  /** The cells that are not proven safe, up to the first that cannot be safe with the others. */
  readonly cells: number[];
  /** For each, the chance that it is the first mine among them. */
  readonly firstMine: number[];
  /** The chance of any mine. It is 0 or 1 only when proven. */
  readonly risk: number;
  readonly exact: boolean;
}

/** A move is safe if its first cell is, and the second given that, and so on. `whole` is of `view`. */
export function* chancesOf(view: View, whole: Analysis, opened: number[]): Task<Chances> {
  const riskOf = ({ board, risks }: Analysis, index: number) => risks[board.cellOf(index)];
  const cells = opened.filter((index) => riskOf(whole, index) > 0);
  const firstMine: number[] = [];
  let { exact } = whole;
  let risk = 0;
  for (const [at, index] of cells.entries()) {
    const given = at ? yield* analyse(view, cells.slice(0, at)) : whole;
    const own = riskOf(given, index);
    exact &&= given.exact;
    firstMine.push((1 - risk) * own);
    if (own === 1) return { cells: cells.slice(0, at + 1), firstMine, risk: 1, exact };
    risk = Math.min(risk + firstMine[at], 1 - Number.EPSILON);
  }
  return { cells, firstMine, risk, exact };
}

export function* probabilitiesTask(view: View): Task<Probabilities> {
  const { board, risks, exact } = yield* analyse(view);
  const values = new Float64Array(view.cells.length);
  yield* board.eachCell(1, (cell, index) => (values[index] = risks[cell]));
  return { values, exact };
}
