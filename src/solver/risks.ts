/*
 * The risk of each move of a game, from what the player saw. What is proven stays proven as more is
 * opened, so one board follows the whole game and answers most moves at once. Only a move that it
 * cannot settle costs a full count.
 */
import type { View } from '../engine/view.js';
import { analyse, chancesOf, type Analysis } from './analyse.js';
import { MINE, readView, SAFE, type Board } from './board.js';
import { deduce } from './deduce.js';
import { Work, type Task } from './work.js';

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
  const isSettled = states.includes(MINE) && board.states.includes(SAFE);
  return isSettled ? { risk: 1, bestRisk: 0, exact: true } : undefined;
}

/** A full count of a position, which serves until another cell is opened. */
interface Counted {
  whole: Analysis;
  bestRisk: number;
}

function* count(view: View): Task<Counted> {
  const whole = yield* analyse(view);
  let bestRisk = 1;
  yield* whole.board.eachCell(1, (cell, index) => {
    if (view.cells[index] < 0) bestRisk = Math.min(bestRisk, whole.risks[cell]);
  });
  return { whole, bestRisk };
}

function* countedRisk(view: View, { whole, bestRisk }: Counted, cells: number[]): Task<Risk> {
  const { risk, exact } = yield* chancesOf(view, whole, cells);
  return { risk, bestRisk, exact };
}

function* follow(first: View, steps: Step[], risks: Risk[]): Task<void> {
  const view = { ...first, cells: Int8Array.from(first.cells) };
  const board = yield* readView(view, new Work(Infinity));
  let counted: Counted | undefined;
  for (const { cells, shown } of steps) {
    yield* deduce(board, board.work.spent + SEARCH_BUDGET);
    risks.push(
      provenRisk(board, cells) ??
        (yield* countedRisk(view, (counted ??= yield* count(view)), cells)),
    );
    if (shown.length) counted = undefined;
    for (let at = 0; at < shown.length; at += 2)
      board.show(shown[at], (view.cells[shown[at]] = shown[at + 1]));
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
