import type { Random } from '../engine/random.js';
import { MINE, OPEN, SINGLE, UNKNOWN, type Board } from './board.js';
import { SIZE } from './masks.js';

export const R = { picks: 4, probes: 40, bias: 1, count: 12 };

/** Moves mines so that a board on which logic is stuck can go on. */
export function repair(
  board: Board,
  isMine: Uint8Array,
  keptClear: number[],
  random: Random,
): void {
  const { states, needs, unknown, numbers, size, work } = board;
  const holdsMine = (cell: number) => isMine[board.indexOf(cell)] === 1;
  const isCrowded = board.minesLeft * isMine.length > size.mines * board.unknownLeft;

  let number = 0;
  let fills = false;
  let lowestCost = Infinity;
  for (let picks = 0; picks < R.picks && numbers.length; work.spent += 5) {
    const at = random(numbers.length);
    const pick = numbers[at];
    if (!unknown[pick] || states[pick] !== OPEN) {
      numbers[at] = numbers[numbers.length - 1];
      numbers.pop();
      continue;
    }
    picks++;
    const toEmpty = needs[pick] + (isCrowded ? R.bias : 0);
    const toFill = SIZE[unknown[pick]] - needs[pick] + (isCrowded ? 0 : R.bias);
    if (Math.min(toEmpty, toFill) < lowestCost) {
      number = pick;
      fills = toFill < toEmpty;
      lowestCost = Math.min(toEmpty, toFill);
    }
  }

  const block = number ? board.around(number, unknown[number]) : [findWall(board, random)];
  for (const cell of block) {
    if (holdsMine(cell) === fills) continue;
    let partner = 0;
    let bestRank = 0;
    for (let probe = 0; probe < R.probes && bestRank < 3; probe++) {
      const index = random(isMine.length);
      const other = board.cellOf(index);
      work.spent += 8;
      if (holdsMine(other) !== fills || keptClear.includes(index) || block.includes(other))
        continue;
      const rank = states[other] !== UNKNOWN ? 1 : board.neighboursIn(OPEN, other).length ? 2 : 3;
      if (rank > bestRank) [partner, bestRank] = [other, rank];
    }
    if (!partner) return;
    flip(board, isMine, cell);
    flip(board, isMine, partner);
  }
}

/** With no number to go on, the unknown cells are walled in. Returns a mine of the wall. */
function findWall(board: Board, random: Random): number {
  const { states, unknown, work } = board;
  let cell = random(states.length);
  for (; states[cell] !== MINE || !unknown[cell]; work.spent++) cell = (cell + 1) % states.length;
  return cell;
}

/** Adds or removes a mine, and keeps what the board knows true. */
function flip(board: Board, isMine: Uint8Array, cell: number): void {
  const { states, needs } = board;
  const change = (isMine[board.indexOf(cell)] ^= 1) ? 1 : -1;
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
