import type { Minefield } from '../engine/minefield.js';
import type { Command } from '../config/controls.js';
import type { Stats } from '../engine/statistics.js';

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

/** A command, or something else that a scene may allow the player. */
export type Ability =
  | Command
  /** To make a move by pointer or key. The host's methods do not ask. */
  | 'move'
  /** To press a finished board in place of the face. */
  | 'play-again'
  /** To watch the replay of a code. */
  | 'watch';

/** The face returns to a game that waits, tests a drawing again, shows the room, or starts anew. */
export type FaceAction = 'back' | 'retry' | 'together' | 'new-game';

export interface Outcome {
  won: boolean;
  elapsedMs: number;
  stats: Stats;
}

/** The times to aim for, and whether this game can count. */
export interface Targets {
  bestMs: number | null;
  timeToBeat: number | null;
  ranked: boolean;
}

/** The scene that is shown, as the view draws it. */
export interface Picture {
  readonly status: Status;
  readonly field: VisibleField;
  readonly start: number;
  readonly elapsedMs: number;
  /** `null` unless the status is `won` or `lost`. */
  readonly outcome: Outcome | null;
  /** Words for the outcome, in place of the usual ones. */
  readonly verdict?: string;
  /** Whether the game has set a record. */
  readonly isBest?: boolean;
  /** Whether the player had help, or knew the mines. */
  readonly wasHelped?: boolean;
  readonly targets?: Targets;
  readonly faceAction: FaceAction;
  /** Whether the first reveal has yet to be made, and must be on the marked cell. */
  readonly mustUseStart?: boolean;
  /** What a game that is `preparing` waits for. */
  readonly awaited?: 'board' | 'code' | 'save' | null;
  /** The player's own game, if it is beneath this one and they can go back to it. */
  readonly behind?: { isUnderWay: boolean } | null;
  /** Whether the game has ended, and storage has refused results. */
  readonly isUnsaved: boolean;
  /** False where the counter has no number of mines to show. */
  readonly knowsMines?: boolean;
  /** Whether the board may be drawn on its side. One that someone has laid out by hand may not. */
  readonly mayTurn: boolean;
  readonly canUndo: boolean;
  readonly flagMode: boolean;
  readonly showProbabilities: boolean;
  /** False for what the host may offer but the scene does not, such as a hint in a room. */
  allows(ability: Ability): boolean;
}
