import { isOpen, MINE } from './cell.js';
import { forEachNeighbour, type Size } from './grid.js';

/** How much work a board is, and how much of it is done. */
export interface BoardMeasures {
  /** 3BV: the fewest left clicks that clear the board. */
  bbbv: number;
  bbbvSolved: number;
  /** Connected regions of zeros. */
  openings: number;
  /** Connected groups of numbers that touch no zero. */
  islands: number;
}

export interface Clicks {
  left: number;
  right: number;
  chord: number;
}

/** A game's figures. Those that depend on covered cells are `null` until it ends. */
export interface Stats extends Clicks {
  bbbv: number | null;
  bbbvSolved: number | null;
  openings: number | null;
  islands: number | null;
  /** Solved 3BV over time; 0 for a game that took no time. */
  bbbvPerSecond: number | null;
  /** Solved 3BV over all clicks; 1 is 100%. */
  efficiency: number | null;
}

/** `counts` are as `countMines` gives them. */
export function measureBoard(board: Size & Record<'counts' | 'looks', Uint8Array>): BoardMeasures {
  const { counts, looks } = board;
  /** 1 for a safe cell that no opening or island has taken in. */
  const isLeft = new Uint8Array(counts.length);
  const measures = { bbbv: 0, bbbvSolved: 0, openings: 0, islands: 0 };
  const pending: number[] = [];
  const enter = (index: number) => {
    isLeft[index] = 0;
    pending.push(index);
  };
  for (let index = 0; index < counts.length; index++) if (counts[index] !== MINE) isLeft[index] = 1;

  // A border may belong to several openings, so it is set aside only after all of them.
  const borders: number[] = [];
  let solved: boolean;
  const enterOpening = (index: number) => {
    solved &&= isOpen(looks[index]);
    if (counts[index]) borders.push(index);
    else enter(index);
  };
  for (let first = 0; first < counts.length; first++) {
    if (counts[first] || !isLeft[first]) continue;
    solved = true;
    enterOpening(first);
    while (pending.length) forEachNeighbour(board, pending.pop()!, enterOpening, isLeft);
    measures.openings++;
    measures.bbbv++;
    if (solved) measures.bbbvSolved++;
  }
  for (const index of borders) isLeft[index] = 0;

  for (let first = 0; first < counts.length; first++) {
    if (!isLeft[first]) continue;
    enter(first);
    measures.islands++;
    while (pending.length) {
      const index = pending.pop()!;
      measures.bbbv++;
      if (isOpen(looks[index])) measures.bbbvSolved++;
      forEachNeighbour(board, index, enter, isLeft);
    }
  }
  return measures;
}

/** `measures` is `null` while the game is unfinished. */
export function computeStats(
  measures: BoardMeasures | null,
  clicks: Clicks,
  elapsedMs: number,
): Stats {
  const solvedPer = (amount: number) => measures && (amount ? measures.bbbvSolved / amount : 0);
  return {
    bbbv: null,
    bbbvSolved: null,
    openings: null,
    islands: null,
    ...measures,
    ...clicks,
    bbbvPerSecond: solvedPer(elapsedMs / 1000),
    efficiency: solvedPer(clicks.left + clicks.right + clicks.chord),
  };
}
