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
  const seen = new Uint8Array(counts.length);
  const measures = { bbbv: 0, bbbvSolved: 0, openings: 0, islands: 0 };
  const pending: number[] = [];
  const enter = (index: number) => {
    if (seen[index] || counts[index] === MINE) return;
    seen[index] = 1;
    pending.push(index);
  };

  // Openings come first and take their borders with them, so what is left over is islands.
  let solved: boolean;
  const enterOpening = (index: number) => {
    solved &&= isOpen(looks[index]);
    if (counts[index]) seen[index] = 1;
    else enter(index);
  };
  for (let first = 0; first < counts.length; first++) {
    if (counts[first] || seen[first]) continue;
    solved = true;
    enterOpening(first);
    while (pending.length) forEachNeighbour(board, pending.pop()!, enterOpening);
    measures.openings++;
    measures.bbbv++;
    if (solved) measures.bbbvSolved++;
  }

  for (let first = 0; first < counts.length; first++) {
    enter(first);
    if (pending.length) measures.islands++;
    while (pending.length) {
      const index = pending.pop()!;
      measures.bbbv++;
      if (isOpen(looks[index])) measures.bbbvSolved++;
      forEachNeighbour(board, index, enter);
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
