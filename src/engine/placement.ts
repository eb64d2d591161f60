import { neighbours } from './grid.js';
import type { BoardSize } from './levels.js';
import type { Random } from './random.js';

/** What the first reveal is sure to find: a zero, a safe cell, or anything. */
export type FirstClick = 'opening' | 'safe' | 'any';

export const FIRST_CLICKS: readonly FirstClick[] = ['opening', 'safe', 'any'];

/** The cells that must stay free of mines, in ascending order. */
export function protectedCells(size: BoardSize, first: number, rule: FirstClick): number[] {
  if (rule === 'any') return [];
  const block = [first, ...neighbours(size, first)].sort((a, b) => a - b);
  const hasRoom = size.mines <= size.rows * size.cols - block.length;
  return rule === 'opening' && hasRoom ? block : [first];
}

/**
 * Returns one byte a cell, 1 for a mine, with every allowed arrangement equally likely.
 *
 * This is Floyd's sampling. Each round admits one more allowed cell and draws among all admitted
 * so far; a draw that is already a mine takes the newest cell instead, which keeps the sample
 * uniform. One draw a mine means that no density can stall it.
 */
export function placeMines(size: BoardSize, keptClear: number[], random: Random): Uint8Array {
  const isMine = new Uint8Array(size.rows * size.cols);
  const allowed = isMine.length - keptClear.length;
  const allowedCell = (rank: number) => {
    for (const clear of keptClear) if (rank >= clear) rank++;
    return rank;
  };
  for (let newest = allowed - size.mines; newest < allowed; newest++) {
    const drawn = allowedCell(random(newest + 1));
    isMine[isMine[drawn] ? allowedCell(newest) : drawn] = 1;
  }
  return isMine;
}
