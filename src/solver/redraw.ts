/* Draws the mines of a position again, with every arrangement that fits it equally likely. */
import { placeMines } from '../engine/placement.js';
import type { Random } from '../engine/random.js';
import type { Task } from '../engine/task.js';
import type { Analysis } from './analyse.js';
import { MINE, UNKNOWN } from './board.js';
import type { PickByWeight } from './weigh.js';

export function pickWith(random: Random): PickByWeight {
  return (weights) => {
    const share = (random(2 ** 26) * 2 ** 27 + random(2 ** 27)) / 2 ** 53;
    let left = share * weights.reduce((sum, weight) => sum + weight);
    const at = weights.findIndex((weight) => (left -= weight) < 0);
    // Rounding can leave a trace of the sum over.
    return at < 0 ? weights.findLastIndex(Boolean) : at;
  };
}

/** Returns one byte a cell, 1 for a mine. The analysis must be exact. */
export function* drawMines(
  { board, localStates, count }: Analysis,
  random: Random,
): Task<Uint8Array> {
  const { rows, cols, mines } = board.size;
  const isMine = new Uint8Array(rows * cols);
  let left = mines;
  const scatter = (indices: number[], among: number) => {
    const size = { rows: 1, cols: indices.length, mines: among };
    placeMines(size, [], random).forEach((mine, at) => (isMine[indices[at]] = mine));
    left -= among;
  };

  const { groups, draw } = count!;
  const counts = draw(pickWith(random));
  groups.forEach((group, at) => scatter(group.map(board.indexOf, board), counts[at]));

  const grouped = new Set(groups.flat());
  const interior: number[] = [];
  yield* board.eachCell(3, (cell, index) => {
    if (localStates[cell] === MINE) left -= isMine[index] = 1;
    else if (localStates[cell] === UNKNOWN && !grouped.has(cell)) interior.push(index);
  });
  scatter(interior, left);
  return isMine;
}
