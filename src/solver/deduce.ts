import type { Task } from '../engine/task.js';
import { impossible, OPEN, PAIR, SEARCH, SINGLE, type Board } from './board.js';
import { buildDiagram } from './diagram.js';
import { ALL_AROUND, lowestBit, MASK_STRIDE, shift, SIZE } from './masks.js';

/** What may be spent on one independent part of the frontier. */
export const PART_BUDGET = 1_000_000;
/** A part that is too tangled to search whole is searched in windows of this many numbers. */
const WINDOW = 16;

/**
 * Proves all that the numbers prove without the mine total: single numbers first, then pairs,
 * then whole parts. Searching stops for good when the work reaches `searchLimit`.
 */
export function* deduce(board: Board, searchLimit: number): Task<void> {
  const { work, queues, queued } = board;
  let reach = Infinity;
  for (;;) {
    while (applyRules(board, PAIR)) if (work.spend(0)) yield work.progress;
    const number = queues[SEARCH].pop();
    if (!number || work.spent > searchLimit) return;
    if (!queued[number]) continue;
    queued[number] = 0;
    if (!board.isFrontier(number)) continue;

    const part = yield* connectedNumbers(board, [number], reach);
    const proven = yield* search(board, part);
    if (!proven) {
      if (reach > WINDOW) board.enqueue(SEARCH, number);
      reach = WINDOW;
      continue;
    }
    if (part.length < reach) for (const other of part) queued[other] = 0;
    for (const cell of proven) board.prove(Math.abs(cell), cell < 0);
  }
}

/** Proves all that single numbers prove, and with the `lastStage` of `PAIR` all that two do. */
export function* deduceUpTo(board: Board, lastStage: number): Task<void> {
  while (applyRules(board, lastStage)) if (board.work.spend(0)) yield board.work.progress;
}

/** Applies the two cheap rules for a short while. Returns whether there is more to do. */
function applyRules(board: Board, lastStage: number): boolean {
  const { queues, queued, unknown, needs, states, work } = board;
  for (let round = 0; round < 1000; round++) {
    const stage = queues[SINGLE].length ? SINGLE : lastStage;
    const number = queues[stage].pop();
    if (!number) return false;
    queued[number] &= ~(1 << stage);
    if (states[number] !== OPEN) continue;
    const mask = unknown[number];
    const need = needs[number];
    work.spent += 6;
    if (need < 0 || need > SIZE[mask]) impossible();
    if (!need || need === SIZE[mask]) board.proveAround(number, mask, need > 0);
    else if (stage === SINGLE) board.enqueue(PAIR, number);
    else if (applyPairs(board, number)) board.enqueue(SINGLE, number);
    else board.enqueue(SEARCH, number);
  }
  return true;
}

/**
 * If one number needs as many more mines than another as it has cells of its own, those cells
 * are all mines, and the shared cells then satisfy the other number.
 */
function applyPairs(board: Board, number: number): boolean {
  const { unknown, needs, stride } = board;
  board.work.spent += 12;
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const other = number + down * stride + across;
      if (!board.isFrontier(other)) continue;
      const distance = down * MASK_STRIDE + across;
      const own = unknown[number] & ~shift(unknown[other], distance);
      const others = unknown[other] & ~shift(unknown[number], -distance);
      const surplus = needs[number] - needs[other];
      const ownAreMines = surplus === SIZE[own];
      if (!(own | others) || !(ownAreMines || -surplus === SIZE[others])) continue;
      board.proveAround(number, own, ownAreMines);
      board.proveAround(other, others, !ownAreMines);
      return true;
    }
  }
  return false;
}

/** About `reach` of the numbers that unknown cells link to the given ones, the farthest first. */
export function* connectedNumbers(board: Board, from: number[], reach: number): Task<number[]> {
  const { marks, states, steps, unknown, work } = board;
  const found = [...from];
  const crossed: number[] = [];
  for (const number of found) marks[number] = 1;
  for (const number of found) {
    if (found.length >= reach) break;
    for (let cells = unknown[number]; cells; cells &= cells - 1) {
      const cell = number + steps[lowestBit(cells)];
      if (marks[cell]) continue;
      marks[cell] = 1;
      crossed.push(cell);
      for (let mask = ALL_AROUND & ~unknown[cell]; mask; mask &= mask - 1) {
        const other = cell + steps[lowestBit(mask)];
        if (states[other] !== OPEN || marks[other]) continue;
        marks[other] = 1;
        found.push(other);
      }
    }
    if (work.spend(10)) yield work.progress;
  }
  for (const cell of crossed) marks[cell] = 0;
  for (const number of found) marks[number] = 0;
  return found.reverse();
}

/**
 * The cells that are the same in every solution of these numbers, with mines negated, or `null`
 * past the budget. Only edges that lead on to the last node belong to a solution.
 */
export function* search(board: Board, numbers: number[]): Task<number[] | null> {
  const diagram = yield* buildDiagram(board, numbers, PART_BUDGET);
  if (!diagram) return null;
  const { groups, firstNodes, firstEdges, sources, targets, mines } = diagram;
  const lastNode = firstNodes[groups.length];
  const leadsOn = new Uint8Array(lastNode + 1);
  const proven: number[] = [];
  leadsOn[lastNode] = 1;
  for (let layer = groups.length - 1; layer >= 0; layer--) {
    let counts = 0;
    for (let edge = firstEdges[layer]; edge < firstEdges[layer + 1]; edge++) {
      if (!leadsOn[targets[edge]]) continue;
      leadsOn[sources[edge]] = 1;
      counts |= 1 << mines[edge];
    }
    if (!counts) impossible();
    if (counts === 1) proven.push(...groups[layer]);
    if (counts === 1 << groups[layer].length) for (const cell of groups[layer]) proven.push(-cell);
  }
  return proven;
}
