import { clamp } from '../engine/grid.js';
import type { Task } from '../engine/task.js';
import type { Board } from './board.js';
import { buildDiagram } from './diagram.js';
import { chance, FLOOR, weigh, type Weighing } from './weigh.js';

const COUNT_BUDGET = 12_000_000;

/** All the ways to place the remaining mines. The interior is the cells that touch no number. */
export interface Count {
  readonly groups: number[][];
  readonly risks: number[];
  readonly interior: number;
  readonly interiorRisk: number;
  /** The logarithm of how many ways there are, to about three digits; `-Infinity` for none. */
  readonly logWays: number;
  readonly exact: boolean;
  readonly draw: Weighing['draw'];
}

/** Odds that are too extreme would let a product of weights underflow. */
export function safeOdds(mines: number, safeCells: number): number {
  return clamp((mines + 0.5) / (safeCells + 0.5), 1e-4, 1e4) || 1;
}

/** Stirling's series. */
function logFactorial(whole: number): number {
  const x = whole + 1;
  return (x - 0.5) * Math.log(x) - x + 0.9189385 + 1 / (12 * x) - 1 / (360 * x * x * x);
}

/** Counts the arrangements that fit these numbers and the mine total, or `null` past the budget. */
export function* countWays(board: Board, numbers: number[]): Task<Count | null> {
  const { minesLeft, unknownLeft, work } = board;
  const diagram = yield* buildDiagram(board, numbers, COUNT_BUDGET / 3);
  if (!diagram) return null;
  const { groups } = diagram;
  const interior = groups.reduce((left, group) => left - group.length, unknownLeft);
  const odds = safeOdds(minesLeft, unknownLeft - minesLeft);
  let mostInside = 0;
  let logEnding = 0;

  // A solution that leaves `inside` mines goes with C(interior, inside) fillings of the interior.
  // Neighbouring binomials differ by a simple ratio, which keeps full precision at any size.
  const ending = (fewest: number, most: number) => {
    mostInside = minesLeft - fewest;
    const first = Math.min(mostInside, interior);
    const logs: number[] = [];
    let log = 0;
    let largest = 0;
    for (let inside = mostInside; inside >= minesLeft - most; inside--) {
      const fits = inside >= 0 && inside <= interior;
      if (fits && inside < first) log += Math.log((inside + 1) / (interior - inside) / odds);
      largest = Math.max(largest, log);
      logs.push(fits ? log : NaN);
    }
    logEnding =
      largest +
      (logFactorial(interior) - logFactorial(first) - logFactorial(interior - first)) -
      (minesLeft - first) * Math.log(odds);
    return logs.map((log) => Math.max(Math.exp(log - largest), FLOOR) || 0);
  };
  const weighing = yield* weigh(diagram, odds, ending, work, COUNT_BUDGET);
  if (!weighing) return null;

  let total = 0;
  let mineWeight = 0;
  let safeWeight = 0;
  weighing.totals.forEach((weight, extra) => {
    total += weight;
    mineWeight += weight * (mostInside - extra);
    safeWeight += weight * (interior - mostInside + extra);
  });
  return {
    groups,
    risks: weighing.risks,
    interior,
    interiorRisk: chance(mineWeight, safeWeight),
    logWays: total ? Math.log(total) + weighing.logScale + logEnding : -Infinity,
    exact: weighing.exact,
    draw: weighing.draw,
  };
}
