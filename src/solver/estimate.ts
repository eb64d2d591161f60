/*
 * Risks for a position that is too large to count. Cells are treated as independent, and their
 * odds are scaled in turn until each number, and the board, expects the right count of mines.
 * That also gives the odds of an interior cell, which is nearly all that one part of a large
 * board means to another. So each part that can be counted alone is then counted with those odds.
 */
import { clamp } from '../engine/grid.js';
import type { Task } from '../engine/task.js';
import { UNKNOWN, type Board } from './board.js';
import { safeOdds } from './count.js';
import { connectedNumbers, PART_BUDGET } from './deduce.js';
import { buildDiagram } from './diagram.js';
import { weigh } from './weigh.js';

const ROUNDS = 8;
const PARTS_BUDGET = 40_000_000;
/** An estimate stays this far from certainty. */
const DOUBT = 1e-7;

/** The factor on the odds that moves the mines expected among some cells towards those wanted. */
function correction(expected: number, wanted: number, cells: number): number {
  return (wanted * (cells - expected)) / (expected * (cells - wanted));
}

function scaleOdds(risk: number, factor: number): number {
  return clamp((risk * factor) / (risk * factor + 1 - risk), DOUBT, 1 - DOUBT);
}

/** Needs a board on which `deduce` has run, with both mines and safe cells left. */
export function* estimateRisks(board: Board, numbers: number[], risks: Float64Array): Task<void> {
  const { work, states, needs, minesLeft, unknownLeft } = board;
  let interiorRisk = minesLeft / unknownLeft;
  risks.fill(interiorRisk);
  for (let round = 0; round < ROUNDS; round++) {
    let expected = 0;
    yield* board.eachCell(1, (cell) => {
      if (states[cell] === UNKNOWN) expected += risks[cell];
    });
    const overall = correction(expected, minesLeft, unknownLeft);
    interiorRisk = scaleOdds(interiorRisk, overall);
    yield* board.eachCell(1, (cell) => (risks[cell] = scaleOdds(risks[cell], overall)));
    yield* work.repeat(numbers.length, 20, (at) => {
      const number = numbers[at];
      const cells = board.unknownAround(number);
      const sum = cells.reduce((total, cell) => total + risks[cell], 0);
      const factor = correction(sum, needs[number], cells.length);
      for (const cell of cells) risks[cell] = scaleOdds(risks[cell], factor);
    });
  }

  const limit = work.spent + PARTS_BUDGET;
  const odds = safeOdds(interiorRisk * unknownLeft, (1 - interiorRisk) * unknownLeft);
  const anyTotal = (fewest: number, most: number) => Array<number>(most - fewest + 1).fill(1);
  const isDone = new Uint8Array(states.length);
  for (const number of numbers) {
    if (isDone[number] || work.spent > limit) continue;
    const part = yield* connectedNumbers(board, [number], Infinity);
    for (const other of part) isDone[other] = 1;
    const diagram = yield* buildDiagram(board, part, PART_BUDGET);
    const weighing = diagram && (yield* weigh(diagram, odds, anyTotal, work, PART_BUDGET));
    weighing?.risks.forEach((risk, group) => {
      for (const cell of diagram!.groups[group]) risks[cell] = scaleOdds(risk, 1);
    });
  }
}
