/*
 * The risk of each move of a game, from what the player saw. What is proven stays proven as more is
 * opened, so one board follows the whole game and answers most moves at once. Only a move that it
 * cannot settle costs a count, and that of the frontier alone, however large the board is.
 */
import type { Task } from '../engine/task.js';
import type { View } from '../engine/view.js';
import { analyse, chancesOf, type Analysis } from './analyse.js';
import { MINE, readView, SAFE, type Board } from './board.js';
import { countWays, type Count } from './count.js';
import { deduce } from './deduce.js';
import { Work } from './work.js';

const SEARCH_BUDGET = 2_000_000;

export interface Step {
  /** The covered cells that the move opens or marks. */
  cells: number[];
  /** What it showed: each cell, and then its number. */
  shown: number[];
}

export interface Risk {
  /** The chance that any of the cells is a mine. */
  risk: number;
  /** The lowest chance of any covered cell. */
  bestRisk: number;
  exact: boolean;
}

function provenRisk(board: Board, cells: number[]): Risk | undefined {
  const states = cells.map((index) => board.states[board.cellOf(index)]);
  if (states.every((state) => state === SAFE)) return { risk: 0, bestRisk: 0, exact: true };
  const isSettled = states.includes(MINE) && board.safeLeft > 0;
  return isSettled ? { risk: 1, bestRisk: 0, exact: true } : undefined;
}

function riskIn({ groups, risks, interiorRisk }: Count, cell: number): number {
  return risks[groups.findIndex((group) => group.includes(cell))] ?? interiorRisk;
}

/** A move is safe if its first cell is, and the second given that, and so on. */
function* countedRisk(board: Board, whole: Count, indices: number[]): Task<Risk | undefined> {
  const cells = indices.map(board.cellOf, board).filter((cell) => board.states[cell] !== SAFE);
  const ofInterior = whole.interior ? whole.interiorRisk : 1;
  const bestRisk = board.safeLeft ? 0 : whole.risks.reduce((a, b) => Math.min(a, b), ofInterior);
  const supposed: number[] = [];
  let { exact } = whole;
  let risk = 0;
  try {
    for (const cell of cells) {
      const given = supposed.length ? yield* countWays(board, board.numbers) : whole;
      if (!given) return undefined;
      const own = board.states[cell] === MINE ? 1 : riskIn(given, cell);
      exact &&= given.exact;
      if (own === 1) return { risk: 1, bestRisk, exact };
      risk = Math.min(risk + (1 - risk) * own, 1 - Number.EPSILON);
      board.settle(cell, SAFE);
      supposed.push(cell);
    }
    return { risk, bestRisk, exact };
  } finally {
    for (const cell of supposed) board.unsettle(cell);
  }
}

/** For a frontier that is too large to count. `whole` is of `view`. */
function* estimatedRisk(view: View, whole: Analysis, cells: number[]): Task<Risk> {
  let bestRisk = 1;
  yield* whole.board.eachCell(1, (cell, index) => {
    if (view.cells[index] < 0) bestRisk = Math.min(bestRisk, whole.risks[cell]);
  });
  const { risk, exact } = yield* chancesOf(view, whole, cells);
  return { risk, bestRisk, exact };
}

function* follow(first: View, steps: Step[], risks: Risk[]): Task<void> {
  const view = { ...first, cells: Int8Array.from(first.cells) };
  const board = yield* readView(view, new Work(Infinity));
  /** Each serves until another cell is opened. */
  let count: Count | null | undefined;
  let analysis: Analysis | undefined;
  for (const { cells, shown } of steps) {
    if (count === undefined) yield* deduce(board, board.work.spent + SEARCH_BUDGET);
    let risk = provenRisk(board, cells);
    if (!risk && count === undefined) count = yield* countWays(board, yield* board.frontier());
    if (!risk && count) risk = yield* countedRisk(board, count, cells);
    risks.push(risk ?? (yield* estimatedRisk(view, (analysis ??= yield* analyse(view)), cells)));

    if (shown.length) count = analysis = undefined;
    yield* board.work.repeat(shown.length / 2, 10, (at) => {
      const [index, number] = [shown[2 * at], shown[2 * at + 1]];
      board.show(index, (view.cells[index] = number));
    });
    yield 0;
  }
}

/** `first` is the position before the first step. */
export function* risksTask(first: View, steps: Step[]): Task<Risk[]> {
  const risks: Risk[] = [];
  const task = follow(first, steps, risks);
  while (!task.next().done) yield risks.length / steps.length;
  return risks;
}
