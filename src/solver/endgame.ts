/*
 * Perfect play when few arrangements are left. All are equally likely, so the best move is the one
 * that wins the most of them. Opening a cell loses those with a mine there and sorts the others by
 * the number that shows; each heap is then a smaller game of the same kind. A cell can win no more
 * arrangements than it is safe in, which cuts most of the search short.
 */
import { createRandom } from '../engine/random.js';
import type { Task } from '../engine/task.js';
import { MINE, OPEN, SAFE, type Board } from './board.js';
import { SIZE } from './masks.js';

/** What a cell shows in an arrangement in which it is a mine. */
const BOOM = 9;

/**
 * The best of these cells, which hold `mines` and touch no other unknown cell. Returns 0 if the
 * choice makes no difference, or if the work passes `limit`.
 */
export function* solveEndgame(
  board: Board,
  cells: number[],
  mines: number,
  limit: number,
): Task<number> {
  const { work } = board;
  const shows = yield* listArrangements(board, cells, mines, limit);
  // A heap is remembered by the sum of its arrangements' random tags.
  const random = createRandom('');
  const tags = shows[0].map(() => random(2 ** 30) * 2 ** 10 + random(2 ** 10));
  const known = new Map<number, number>();
  let bestCell = 0;

  /** How many arrangements of a heap perfect play wins. They differ only in the cells of `choices`. */
  function* wins(heap: number[], choices: number[]): Task<number> {
    let key = 0;
    for (const arrangement of heap) key += tags[arrangement];
    let best = known.get(key) ?? 0;
    if (best || work.spent > limit) return best;
    if (work.spend(30 + ((heap.length * choices.length) >> 1))) yield work.progress;

    // A move is packed as its losses and then its cell, so that a plain sort puts the safest first.
    const moves: number[] = [];
    for (const choice of choices) {
      const shown = shows[choice];
      let losses = 0;
      let seen = 0;
      for (const arrangement of heap) {
        if (shown[arrangement] === BOOM) losses++;
        else seen |= 1 << shown[arrangement];
      }
      // A cell that can show only one number gives no information, so it can wait until it is safe.
      if (seen & (seen - 1)) moves.push(losses * cells.length + choice);
    }
    moves.sort((a, b) => a - b);
    const useful = moves.map((move) => move % cells.length);

    // Any cell that is safe in some arrangement wins that one.
    best = 1;
    for (let at = 0; at < moves.length; at++) {
      const losses = Math.floor(moves[at] / cells.length);
      let hope = heap.length - losses;
      if (hope <= best) break;
      const shown = shows[useful[at]];
      const heaps: number[][] = [];
      for (const arrangement of heap) {
        if (shown[arrangement] !== BOOM) (heaps[shown[arrangement]] ??= []).push(arrangement);
      }
      work.spent += 20 + heap.length;
      for (const next of heaps) {
        if (next?.length > 1 && hope > best) hope -= next.length - (yield* wins(next, useful));
      }
      if (hope > best) {
        best = hope;
        if (heap.length === tags.length) bestCell = cells[useful[at]];
      }
      // Opening a safe cell can never hurt, so nothing else needs to be tried.
      if (!losses) break;
    }
    known.set(key, best);
    return best;
  }

  yield* wins([...tags.keys()], [...cells.keys()]);
  return work.spent > limit ? 0 : bestCell;
}

/** For each cell, what it shows in each arrangement, less the mines that are already known. */
function* listArrangements(
  board: Board,
  cells: number[],
  mines: number,
  limit: number,
): Task<number[][]> {
  const { states, needs, unknown, work } = board;
  const shows = cells.map((): number[] => []);
  const numbers = cells.map((cell) => board.neighboursIn(OPEN, cell));
  const needsBefore = cells.map((cell) => needs[cell]);
  const minesOutside = board.minesLeft - mines;
  const fits = (number: number) => needs[number] >= 0 && needs[number] <= SIZE[unknown[number]];

  function* place(at: number): Task<void> {
    const left = board.minesLeft - minesOutside;
    if (left < 0 || left > cells.length - at || work.spent > limit) return;
    if (work.spend(20)) yield work.progress;
    if (at === cells.length) {
      cells.forEach((cell, choice) => {
        shows[choice].push(states[cell] === MINE ? BOOM : needsBefore[choice] - needs[cell]);
      });
      return;
    }
    for (const state of [SAFE, MINE]) {
      board.settle(cells[at], state);
      if (numbers[at].every(fits)) yield* place(at + 1);
      board.unsettle(cells[at]);
    }
  }
  yield* place(0);
  return shows;
}
