import { NO_CELL } from '../engine/grid.js';
import type { Move } from '../engine/move.js';

/** The reveal that began a game. Idle clicks and marks may come before it. */
export function firstReveal(moves: readonly Move[]): Move | undefined {
  return moves.find(({ action, index }) => action === 'reveal' && index !== NO_CELL);
}
