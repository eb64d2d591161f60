import { NO_CELL } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { Minefield } from '../engine/minefield.js';
import type { Move } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import type { Clicks } from '../engine/statistics.js';

/** A game is its layout plus its timed moves. Undo, autosave, replay and sharing all use this. */
export interface GameRecord {
  readonly setup: Setup;
  /** `null` until the mines are placed. */
  readonly layout: Layout | null;
  readonly moves: readonly Move[];
  /** The clock: the last move's time for a finished game, and no earlier for an unfinished one. */
  readonly elapsedMs: number;
  /** Whether a win would count, or counted, for the best times. */
  readonly ranked: boolean;
  /** The time of whoever set this board as a challenge. */
  readonly timeToBeat: number | null;
}

export function blankRecord(setup: Setup, layout: Layout | null, ranked = false): GameRecord {
  return { setup, layout, moves: [], elapsedMs: 0, ranked, timeToBeat: null };
}

/** Returns the cells that changed. */
export function applyMove(field: Minefield, move: Omit<Move, 'time'>) {
  const { action, index, toQuestion } = move;
  if (index === NO_CELL) return [];
  field.moveMines(move.redrawn);
  return action === 'mark' ? field.mark(index, toQuestion) : field[action](index);
}

/** The board after the given moves. */
export function fieldAfter({
  setup,
  layout,
  moves,
}: Pick<GameRecord, 'setup' | 'layout' | 'moves'>) {
  const field = new Minefield(setup, layout);
  for (const move of moves) applyMove(field, move);
  return field;
}

export function countClicks(moves: readonly Move[]): Clicks {
  const counts = { reveal: 0, mark: 0, chord: 0 };
  for (const { action } of moves) counts[action]++;
  return { left: counts.reveal, right: counts.mark, chord: counts.chord };
}
