/*
 * Gives every certain cell its reason. The position is worked through as a player would, always by
 * the simplest rule that proves anything. A step may lean on cells that earlier steps proved, and
 * then takes over their numbers, so that each proof stands alone.
 */
import type { Task } from '../engine/task.js';
import type { View } from '../engine/view.js';
import { analyse } from './analyse.js';
import { MINE, OPEN, readView, SAFE, UNKNOWN, type Board } from './board.js';
import { connectedNumbers } from './deduce.js';
import { SIZE } from './masks.js';
import { comparePair, findPatterns, type Finding, type PatternName } from './patterns.js';
import { searchProof } from './proof.js';

const PROOF_BUDGET = 30_000_000;

/** From the simplest. */
const RULES = ['single', 'pair', 'search', 'total'] as const;

export type Rule = (typeof RULES)[number];

/** Cells are the engine's indices. */
export interface Certainty {
  readonly index: number;
  readonly isMine: boolean;
  /** The hardest rule in its proof. */
  readonly rule: Rule;
  /** The numbers of its last step, and then those of the steps that it leans on. */
  readonly proof: number[];
  readonly pattern: PatternName | null;
}

interface Step extends Finding {
  readonly rule: Rule;
  readonly name?: PatternName;
  /** The cells that the step takes as proven. */
  readonly leansOn: number[];
}

function singleSteps(board: Board, numbers: number[]): Step[] {
  return numbers.flatMap((number): Step | [] => {
    const need = board.needs[number];
    if (need && need < SIZE[board.unknown[number]]) return [];
    const cells = board.unknownAround(number);
    const [mines, safe] = need ? [cells, []] : [[], cells];
    const leansOn = board.neighboursIn(need ? SAFE : MINE, number);
    return { rule: 'single', numbers: [number], mines, safe, leansOn };
  });
}

const settledAround = (board: Board, numbers: number[]) =>
  numbers.flatMap((number) => [MINE, SAFE].flatMap((state) => board.neighboursIn(state, number)));

/** The numbers that touch an unknown cell of any of these. */
function numbersNear(board: Board, numbers: number[]): number[] {
  const cells = numbers.flatMap((number) => board.unknownAround(number));
  return [...new Set(cells.flatMap((cell) => board.neighboursIn(OPEN, cell)))];
}

/** Patterns come first, so that a cell gets a name if it has one. */
function pairSteps(board: Board, numbers: number[]): Step[] {
  const pairs = numbers.flatMap((fewer) =>
    numbersNear(board, [fewer]).flatMap((more) => comparePair(board, fewer, more) ?? []),
  );
  return [...findPatterns(board, numbers), ...pairs].map((finding) => ({
    ...finding,
    rule: 'pair',
    leansOn: settledAround(board, finding.numbers),
  }));
}

/** In the order in which they were proven. */
export function* certaintiesTask(view: View): Task<Certainty[]> {
  const { board: solved, localStates } = yield* analyse(view);
  const board = yield* readView(view, solved.work);
  const allNumbers = [...(yield* board.frontier())];
  const limit = board.work.spent + PROOF_BUDGET;
  const found = new Map<number, Certainty>();
  /** The numbers that have changed since single numbers, and pairs, were last tried. */
  const [forSingles, forPairs] = [new Set(allNumbers), new Set(allNumbers)];

  function take({ rule, numbers, mines, safe, leansOn, name }: Step): void {
    const earlier = leansOn.map((cell) => found.get(cell)!);
    const rules = [rule, ...earlier.map((each) => each.rule)];
    const proof = [...numbers.map(board.indexOf, board), ...earlier.flatMap((each) => each.proof)];
    const reason = {
      rule: RULES.findLast((each) => rules.includes(each))!,
      proof: [...new Set(proof)],
      pattern: name ?? null,
    };
    for (const cell of [...mines, ...safe]) {
      if (found.has(cell)) continue;
      const isMine = mines.includes(cell);
      found.set(cell, { index: board.indexOf(cell), isMine, ...reason });
      board.prove(cell, isMine);
      for (const number of board.neighboursIn(OPEN, cell)) {
        forSingles.add(number);
        forPairs.add(number);
      }
    }
  }

  function useUp(waiting: Set<number>): number[] {
    const numbers = [...waiting].filter((number) => board.isFrontier(number));
    waiting.clear();
    return numbers;
  }

  function applySimpleRules(): void {
    while (forSingles.size || forPairs.size) {
      if (forSingles.size) singleSteps(board, useUp(forSingles)).forEach(take);
      else pairSteps(board, numbersNear(board, numbersNear(board, useUp(forPairs)))).forEach(take);
    }
  }

  applySimpleRules();
  for (const [cell, state] of localStates.entries()) {
    if (state === UNKNOWN || board.states[cell] !== UNKNOWN) continue;
    const numbers =
      (yield* searchProof(board, cell, state === MINE, limit))?.numbers ??
      (yield* connectedNumbers(board, board.neighboursIn(OPEN, cell), Infinity));
    const [mines, safe] = state === MINE ? [[cell], []] : [[], [cell]];
    take({ rule: 'search', numbers, mines, safe, leansOn: settledAround(board, numbers) });
    applySimpleRules();
  }

  const proof = allNumbers.map(board.indexOf, board);
  const byTotal: Certainty[] = [];
  yield* board.eachCell(1, (cell, index) => {
    const state = solved.states[cell];
    if (state !== UNKNOWN && board.states[cell] === UNKNOWN)
      byTotal.push({ index, isMine: state === MINE, rule: 'total', proof, pattern: null });
  });
  return [...found.values(), ...byTotal];
}
