import type { Minefield } from '../engine/minefield.js';
import type { Setup } from '../engine/setup.js';
import type { Stats } from '../engine/statistics.js';

export type Status = 'ready' | 'preparing' | 'playing' | 'paused' | 'won' | 'lost' | 'replaying';

/** All that a player can see of a board. It says nothing of what a covered cell hides. */
export type VisibleField = Readonly<
  Pick<
    Minefield,
    'rows' | 'cols' | 'mines' | 'looks' | 'minesLeft' | 'status' | 'isOver' | 'hit' | 'canMark'
  >
>;

/** Anything that can be on the board. */
export interface Shown {
  readonly setup: Setup;
  readonly status: Status;
  readonly field: VisibleField;
  /** The cell marked as the place to begin, or `NO_CELL`. */
  readonly start: number;
  readonly elapsedMs: number;
  readonly stats: Stats;
}

export interface Outcome {
  won: boolean;
  elapsedMs: number;
  isBest: boolean;
  stats: Stats;
}

/** The times to aim for, and whether this game can count. */
export interface Targets {
  bestMs: number | null;
  timeToBeat: number | null;
  ranked: boolean;
  noGuess: boolean;
}

/** The table as the view draws it. */
export interface Picture extends Pick<Shown, 'status' | 'field' | 'start' | 'elapsedMs'> {
  readonly outcome: Outcome | null;
  readonly targets: Targets;
  readonly canUndo: boolean;
  readonly flagMode: boolean;
  readonly showProbabilities: boolean;
}

/** `null` until the game has ended, and for a replay. */
export function outcomeOf(shown: Shown, isBest: boolean): Outcome | null {
  const { status, elapsedMs } = shown;
  if (status !== 'won' && status !== 'lost') return null;
  return { won: status === 'won', elapsedMs, isBest, stats: shown.stats };
}
