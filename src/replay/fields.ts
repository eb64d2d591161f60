/*
 * The tagged fields of a code, from format 3 on. Each is a list of numbers, and is left out where it
 * would hold its default. A later release can add one without a new format.
 */
import type { Move } from '../engine/move.js';
import { GUESSINGS, LOGICS, type Setup } from '../engine/setup.js';

/** An odd tag changes the game, so a reader must know it. An unknown even one is skipped. */
export const TAGS = { guessing: 1, logic: 3, redraws: 5 };

/** For each move that has any: its place among the moves, a count, and the steps between its cells. */
function listRedraws(moves: readonly Move[]): number[] {
  return moves.flatMap(({ redrawn }, at) =>
    redrawn
      ? [at, redrawn.length, ...redrawn.map((cell, nth) => cell - (redrawn[nth - 1] ?? 0))]
      : [],
  );
}

/** In the order of their tags. */
export function listFields({ guessing, logic }: Setup, moves: readonly Move[]) {
  const fields: [tag: number, values: number[]][] = [
    [TAGS.guessing, guessing ? [GUESSINGS.indexOf(guessing)] : []],
    [TAGS.logic, logic ? [LOGICS.indexOf(logic)] : []],
    [TAGS.redraws, listRedraws(moves)],
  ];
  return fields.filter(([, values]) => values.length);
}
