import { NO_CELL } from '../engine/grid.js';
import type { Move } from '../engine/move.js';
import type { GameRecord } from './record.js';

/** The reveal that began a game. Idle clicks and marks may come before it. */
export function firstReveal(moves: readonly Move[]): Move | undefined {
  return moves.find(({ action, index }) => action === 'reveal' && index !== NO_CELL);
}

/** Whether the last move of a game is the reveal that dealt its board. A fixed board is not dealt. */
export function endsOnFirstReveal({ setup, moves }: GameRecord): boolean {
  return !setup.fixed && firstReveal(moves) === moves.at(-1);
}
