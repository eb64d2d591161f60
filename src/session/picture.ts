import type { Minefield } from '../engine/minefield.js';
import type { Command } from '../config/controls.js';
import type { Setup } from '../engine/setup.js';
import type { Stats } from '../engine/statistics.js';
import type { GameRecord } from '../replay/record.js';

export type Status = 'ready' | 'preparing' | 'playing' | 'paused' | 'won' | 'lost' | 'replaying';

/** All that a player can see of a board. It says nothing of what a covered cell hides. */
export type VisibleField = Readonly<
  Pick<
    Minefield,
    | 'rows'
    | 'cols'
    | 'mines'
    | 'looks'
    | 'minesLeft'
    | 'status'
    | 'isOver'
    | 'hit'
    | 'opened'
    | 'canMark'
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
  /** How its end is told, if that is more than a win or a mine. */
  readonly verdict?: string;
}

/** What stands in front of the game for a while, and takes no moves: a replay or a position. */
export interface Visitor extends Shown {
  /** The game that it gives away, if it holds the mines. */
  readonly record?: GameRecord;
  /** Whether hints and probabilities work on it. */
  readonly isOpenToHelp?: boolean;
}

/** The face goes back to a game that waits, tests a drawing again, shows the room, or starts a new game. */
export type FaceAction = 'back' | 'retry' | 'together' | 'new-game';

export interface Outcome {
  won: boolean;
  verdict?: string | undefined;
  elapsedMs: number;
  isBest: boolean;
  /** By how much a win beat its challenge: negative if it missed, and `null` without one. */
  marginMs: number | null;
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
  readonly faceAction: FaceAction;
  /** Whether the first reveal has yet to be made, and must be on the marked cell. */
  readonly mustUseStart: boolean;
  /** What a board that is `preparing` waits for. */
  readonly awaited: 'board' | 'code' | 'save' | null;
  /** The player's own game, if it is behind this one and they can go back to it. */
  readonly behind: { isUnderWay: boolean } | null;
  /** Whether the game has ended, and storage has refused results. */
  readonly isUnsaved: boolean;
  /** Whether the number of mines is known, as it is of all but a position without `mines`. */
  readonly knowsMines: boolean;
  readonly isImpossible: boolean;
  /** Whether a command that the host offers is off for now, as help is in a room. */
  isWithheld(command: Command): boolean;
  readonly canUndo: boolean;
  readonly flagMode: boolean;
  readonly showProbabilities: boolean;
}

/** `null` until the game has ended, and for a replay. */
export function outcomeOf(
  shown: Shown,
  isBest: boolean,
  timeToBeat: number | null,
): Outcome | null {
  const { status, elapsedMs } = shown;
  if (status !== 'won' && status !== 'lost') return null;
  const won = status === 'won';
  const marginMs = won && timeToBeat !== null ? timeToBeat - elapsedMs : null;
  return { won, elapsedMs, isBest, marginMs, stats: shown.stats, verdict: shown.verdict };
}
