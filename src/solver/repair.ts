/*
 * A number whose unknown cells are all safe, or all mines, can be read alone. So a stuck board goes
 * on once one such block is emptied or filled, by trading with cells elsewhere. The best cell to
 * trade with touches no number yet, because then nothing that was deduced depends on it.
 */
import type { Random } from '../engine/random.js';
import { MINE, OPEN, SINGLE, UNKNOWN, type Board } from './board.js';
import { SIZE } from './masks.js';

/** How many random cells are looked at for one trade. */
const PROBES = 200;

/** Moves a few mines so that logic can go on. The board keeps all that it knows. */
export function repair(
  board: Board,
  isMine: Uint8Array,
  keptClear: number[],
  random: Random,
): void {
  const { states, needs, unknown, size, work } = board;
  const number = pickNumber(board, random);
  const block = number ? board.unknownAround(number) : [findWall(board, random)];

  // Prefer the way that moves fewer mines and evens out the density. Chance breaks cycles in which
  // each repair undoes the last.
  const isCrowded = board.minesLeft * isMine.length > size.mines * board.unknownLeft;
  const saved = 2 * needs[number] - SIZE[unknown[number]];
  const wanted = number && saved + (isCrowded ? 1 : -1) + random(3) > random(3) ? 1 : 0;

  for (const cell of block) {
    if (isMine[board.indexOf(cell)] === wanted) continue;
    let partner = 0;
    let bestRank = 0;
    for (let probe = 0; probe < PROBES && bestRank < 3; probe++) {
      const index = random(isMine.length);
      const other = board.cellOf(index);
      work.spent += 8;
      if (isMine[index] !== wanted || keptClear.includes(index) || block.includes(other)) continue;
      const rank = states[other] !== UNKNOWN ? 1 : board.neighboursIn(OPEN, other).length ? 2 : 3;
      if (rank > bestRank) [partner, bestRank] = [other, rank];
    }
    if (!partner) return;
    flip(board, isMine, cell);
    flip(board, isMine, partner);
  }
}

/** A random number with an unknown neighbour, or 0. It drops the finished ones that it meets. */
function pickNumber(board: Board, random: Random): number {
  const { numbers } = board;
  for (; numbers.length; board.work.spent += 4) {
    const at = random(numbers.length);
    if (board.isFrontier(numbers[at])) return numbers[at];
    numbers[at] = numbers[numbers.length - 1];
    numbers.pop();
  }
  return 0;
}

/** With no number to go on, the unknown cells are walled in. Returns a mine of the wall. */
function findWall({ states, unknown, work }: Board, random: Random): number {
  let cell = random(states.length) - 1;
  work.spent += states.length >> 4;
  // At the end of the board, -1 starts the search again from the top.
  do {
    cell = states.indexOf(MINE, cell + 1);
    work.spent += 3;
  } while (cell < 0 || !unknown[cell]);
  return cell;
}

/** Adds or removes a mine, and keeps what the board knows true. */
function flip(board: Board, isMine: Uint8Array, cell: number): void {
  const { states, needs } = board;
  const index = board.indexOf(cell);
  const change = isMine[index] ? -1 : 1;
  isMine[index] += change;
  if (states[cell] === UNKNOWN) {
    board.minesLeft += change;
    for (const neighbour of board.around(cell)) {
      needs[neighbour] += change;
      if (states[neighbour] === OPEN) board.enqueue(SINGLE, neighbour);
    }
  } else {
    states[cell] = change > 0 ? MINE : OPEN;
    if (change < 0) board.addNumber(cell);
  }
}
