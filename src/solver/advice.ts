import { NO_CELL } from '../engine/grid.js';
import type { Task } from '../engine/task.js';
import type { View } from '../engine/view.js';
import { analyse, type Analysis } from './analyse.js';
import { MINE, OPEN, readView, SAFE, UNKNOWN } from './board.js';
import { chooseGuess } from './guess.js';
import type { PatternName } from './patterns.js';
import {
  countProof,
  longProof,
  pairProof,
  searchProof,
  singleProof,
  type Proof,
  type ProofReason,
} from './proof.js';

/** How many of the nearest proven cells compete for the simplest proof, and for the shortest. */
const NEARBY = 500;
const SEARCHED = 8;
const PROOF_BUDGET = 10_000_000;

export type Reason = ProofReason | 'first-move' | 'guess';

export interface AdviceOptions {
  /** Flags are never evidence. They only show which proven mines the player already knows. */
  flags: number[];
  /** The last move, or `NO_CELL`. */
  near: number;
  /** Whether to take the step nearest to `near`, and not the simplest one around it. */
  isAimed?: boolean;
  /** `false` when the flag limit is reached. */
  canFlag: boolean;
}

export interface Advice {
  index: number;
  action: 'reveal' | 'flag' | 'unflag';
  /** The chance of a mine. It is 0 or 1 only when proven. */
  risk: number;
  /** `false` if the risk is an estimate, and a safe cell may have been missed. */
  exact: boolean;
  reason: Reason;
  /** The open cells that prove it, the main one first. */
  numbers: number[];
  /**
   * Other covered cells that the proof speaks of: the mines around a single number, the cells
   * that a pair shares, or the undecided cells around the numbers of a longer proof.
   */
  related: number[];
  /** The pattern that a pair is part of. Its other numbers follow the pair in `numbers`. */
  pattern?: PatternName | undefined;
}

export interface Review {
  /** A cell near the hit that was proven safe, or `NO_CELL`. */
  safe: number;
  /** The open cells that prove it. */
  numbers: number[];
  /** The chance that the hit was a mine. */
  risk: number;
  /** `false` if the risk is an estimate, and a safe cell may have been missed. */
  exact: boolean;
}

/** The next step for a player: a wrong flag, else the simplest proof nearby, else a guess. */
export function* adviceTask(view: View, options: AdviceOptions): Task<Advice> {
  const { flags, near, canFlag, isAimed } = options;
  const analysis = yield* analyse(view);
  const { board, risks } = analysis;
  const { states, work } = board;
  const isFlagged = new Uint8Array(states.length);
  yield* work.repeat(flags.length, 2, (at) => (isFlagged[board.cellOf(flags[at])] = 1));

  const isKnown = (cell: number) => states[cell] === MINE && (!canFlag || !!isFlagged[cell]);
  const isWronglyFlagged = (cell: number) => states[cell] === SAFE && !!isFlagged[cell];
  const isNews = (cell: number) =>
    states[cell] === SAFE || (states[cell] === MINE && !isKnown(cell));
  const proof = isAimed
    ? yield* explain(view, analysis, near, isNews, isKnown, true)
    : ((yield* explain(view, analysis, near, isWronglyFlagged, isKnown)) ??
      (yield* explain(view, analysis, near, isNews, isKnown)));

  const cell = proof?.cell ?? (yield* chooseGuess(analysis));
  const isFirstMove = !isFlagged[cell] && !states.includes(OPEN);
  return {
    index: board.indexOf(cell),
    action: isFlagged[cell] ? 'unflag' : states[cell] === MINE ? 'flag' : 'reveal',
    risk: risks[cell],
    exact: !!proof || analysis.exact,
    reason: isFirstMove ? 'first-move' : (proof?.reason ?? 'guess'),
    numbers: proof?.numbers.map(board.indexOf, board) ?? [],
    related: proof?.related.map(board.indexOf, board) ?? [],
    ...(proof?.pattern && { pattern: proof.pattern }),
  };
}

/** Whether there was a safe move in the position before the player opened the mine at `hit`. */
export function* reviewTask(view: View, hit: number): Task<Review> {
  const analysis = yield* analyse(view);
  const { board, risks, exact } = analysis;
  const isSafe = (cell: number) => board.states[cell] === SAFE;
  const isMine = (cell: number) => board.states[cell] === MINE;
  const proof = yield* explain(view, analysis, hit, isSafe, isMine);
  const risk = risks[board.cellOf(hit)];
  return {
    safe: proof ? board.indexOf(proof.cell) : NO_CELL,
    numbers: proof?.numbers.map(board.indexOf, board) ?? [],
    risk,
    exact: exact || (!!proof && risk === 1),
  };
}

/** The simplest proof for one of the wanted cells near an index, if any cell is wanted. */
function* explain(
  view: View,
  { board: solved, localStates }: Analysis,
  near: number,
  isWanted: (cell: number) => boolean,
  isKnownMine: (cell: number) => boolean,
  takesNearest = false,
): Task<Proof | undefined> {
  const { stride, work } = solved;
  const centre = solved.cellOf(Math.max(near, 0));
  const distance = (cell: number) =>
    (Math.floor(cell / stride) - Math.floor(centre / stride)) ** 2 +
    ((cell % stride) - (centre % stride)) ** 2;
  function* nearest(accepts: (cell: number) => boolean): Task<number[]> {
    const cells: number[] = [];
    let farthest = Infinity;
    const keepNearest = () => cells.sort((a, b) => distance(a) - distance(b)).splice(NEARBY);
    yield* solved.eachCell(2, (cell) => {
      if (!accepts(cell) || distance(cell) >= farthest) return;
      work.spent += 30;
      if (cells.push(cell) > 2 * NEARBY) farthest = distance(keepNearest()[0]);
    });
    keepNearest();
    return cells;
  }

  const around = yield* nearest(isWanted);
  // Aimed at a number, it takes the simplest step within a knight's move.
  const reach = Math.max(distance(around[0]), solved.states[centre] === OPEN ? 5 : 0);
  const wanted = around.filter((cell) => !takesNearest || distance(cell) <= reach);
  if (!wanted.length) return undefined;
  const board = yield* readView(view, work);
  yield* board.eachCell(2, (cell) => isKnownMine(cell) && board.settle(cell, MINE));
  const isMine = (cell: number) => solved.states[cell] === MINE;

  const namedProof: typeof pairProof = (...step) => {
    const proof = pairProof(...step);
    return proof?.pattern && proof;
  };
  for (const rule of [singleProof, ...(takesNearest ? [namedProof] : []), pairProof]) {
    for (const cell of wanted) {
      const proof = rule(board, cell, isMine(cell));
      if (proof) return proof;
      if (work.spend(1000)) yield work.progress;
    }
  }

  const limit = work.spent + PROOF_BUDGET;
  const local = wanted.filter((cell) => localStates[cell] !== UNKNOWN);
  let shortest: Proof | undefined;
  for (const cell of (local.length ? local : wanted).slice(0, SEARCHED)) {
    const proof = yield* searchProof(board, cell, isMine(cell), limit);
    if (proof && proof.numbers.length < (shortest?.numbers.length ?? Infinity)) shortest = proof;
  }
  if (shortest) return shortest;

  const cell = local[0] ?? wanted[0];
  if (local.length) {
    return longProof(board, cell, isMine(cell), 'search', board.neighboursIn(OPEN, cell));
  }
  const frontier = yield* nearest((other) => board.isFrontier(other));
  return yield* countProof(board, cell, isMine(cell), frontier.reverse(), limit);
}
