import type { View } from '../engine/view.js';
import { impossible, MINE, readView, UNKNOWN, type Board } from './board.js';
import { countWays, type Count } from './count.js';
import { deduce } from './deduce.js';
import { estimateRisks } from './estimate.js';
import { Work, type Task } from './work.js';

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

/** `supposedSafe` are covered cells to take for safe. Each must be able to be. */
export function* analyse(view: View, supposedSafe: readonly number[] = []): Task<Analysis> {
  const board = yield* readView(view, new Work(EXPECTED_WORK));
  for (const index of supposedSafe) board.prove(board.cellOf(index), false);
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

export function* probabilitiesTask(view: View): Task<Probabilities> {
  const { board, risks, exact } = yield* analyse(view);
  const values = new Float64Array(view.cells.length);
  yield* board.eachCell(1, (cell, index) => (values[index] = risks[cell]));
  return { values, exact };
}
