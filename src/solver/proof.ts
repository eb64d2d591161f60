/*
 * Explains cells that are already proven. The board here holds only what the player can see and
 * has rightly flagged, so a proof never leans on a step that the player has not taken.
 */
import type { Task } from '../engine/task.js';
import { MINE, OPEN, type Board } from './board.js';
import { countWays } from './count.js';
import { connectedNumbers, search } from './deduce.js';
import { SIZE } from './masks.js';
import { patternOfPair, type PatternName } from './patterns.js';

/** A proof that needs more numbers than this is too long to be followed. */
const LONGEST_PROOF = 256;

export type ProofReason =
  'number-satisfied' | 'number-full' | `${'pair' | 'search' | 'count'}-${'safe' | 'mine'}`;

export interface Proof {
  readonly cell: number;
  readonly reason: ProofReason;
  /** The main one first. */
  readonly numbers: number[];
  readonly related: number[];
  readonly pattern?: PatternName | undefined;
}

export function singleProof(board: Board, cell: number, isMine: boolean): Proof | undefined {
  const { needs, unknown } = board;
  const number = board
    .neighboursIn(OPEN, cell)
    .find((other) => needs[other] === (isMine ? SIZE[unknown[other]] : 0));
  if (!number) return undefined;
  const others = isMine ? board.unknownAround(number).filter((other) => other !== cell) : [];
  return {
    cell,
    reason: isMine ? 'number-full' : 'number-satisfied',
    numbers: [number],
    related: [...board.neighboursIn(MINE, number), ...others],
  };
}

/**
 * The main number touches the cell. The other limits the mines in the cells that they share.
 * A pair that is part of a pattern comes first.
 */
export function pairProof(board: Board, cell: number, isMine: boolean): Proof | undefined {
  const { needs } = board;
  let unnamed: Proof | undefined;
  for (const main of board.neighboursIn(OPEN, cell)) {
    const cells = board.unknownAround(main);
    for (const other of new Set(cells.flatMap((shared) => board.neighboursIn(OPEN, shared)))) {
      const otherCells = board.unknownAround(other);
      const related = cells.filter((shared) => otherCells.includes(shared));
      const surplus = needs[main] - needs[other];
      const holds = isMine
        ? surplus === cells.length - related.length
        : surplus === related.length - otherCells.length;
      if (holds && !related.includes(cell)) {
        const pattern = patternOfPair(board, [main, other]);
        const proof: Proof = {
          cell,
          reason: isMine ? 'pair-mine' : 'pair-safe',
          numbers: [...new Set([main, other, ...(pattern?.numbers ?? [])])],
          related,
          pattern: pattern?.name,
        };
        if (pattern) return proof;
        unnamed ??= proof;
      }
    }
  }
  return unnamed;
}

/** Widens a circle of numbers around the cell until they prove it, then drops the needless ones. */
export function* searchProof(
  board: Board,
  cell: number,
  isMine: boolean,
  limit: number,
): Task<Proof | undefined> {
  function* proves(numbers: number[]): Task<boolean> {
    return !!(yield* search(board, numbers))?.includes(isMine ? -cell : cell);
  }
  for (let reach = 4; reach <= LONGEST_PROOF && board.work.spent < limit; reach *= 2) {
    const numbers = yield* connectedNumbers(board, board.neighboursIn(OPEN, cell), reach);
    if (yield* proves(numbers)) {
      return longProof(board, cell, isMine, 'search', yield* trim(board, numbers, proves, limit));
    }
    if (numbers.length < reach) break;
  }
  return undefined;
}

/** Keeps the numbers, given the farthest first, that a proof with the mine total needs. */
export function* countProof(
  board: Board,
  cell: number,
  isMine: boolean,
  frontier: number[],
  limit: number,
): Task<Proof> {
  function* proves(numbers: number[]): Task<boolean> {
    const count = yield* countWays(board, numbers);
    const group = count?.groups.findIndex((cells) => cells.includes(cell)) ?? 0;
    return (group < 0 ? count?.interiorRisk : count?.risks[group]) === (isMine ? 1 : 0);
  }
  const numbers = (yield* proves([])) ? [] : yield* trim(board, frontier, proves, limit);
  return longProof(board, cell, isMine, 'count', numbers.slice(0, LONGEST_PROOF));
}

/** Tries to do without each number in turn. Returns those that are left, in reverse. */
function* trim(
  board: Board,
  numbers: number[],
  proves: (numbers: number[]) => Task<boolean>,
  limit: number,
): Task<number[]> {
  let kept = [...numbers];
  for (const number of numbers) {
    if (board.work.spent > limit) break;
    const fewer = kept.filter((other) => other !== number);
    if (yield* proves(fewer)) kept = fewer;
  }
  return kept.reverse();
}

export function longProof(
  board: Board,
  cell: number,
  isMine: boolean,
  kind: 'search' | 'count',
  numbers: number[],
): Proof {
  const related = new Set(numbers.flatMap((number) => board.unknownAround(number)));
  related.delete(cell);
  return { cell, reason: `${kind}-${isMine ? 'mine' : 'safe'}`, numbers, related: [...related] };
}
