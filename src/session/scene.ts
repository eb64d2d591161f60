import type { Command } from '../config/controls.js';
import type { BoardSize } from '../engine/levels.js';
import type { Action } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import type { Stats } from '../engine/statistics.js';
import type { GameRecord } from '../replay/record.js';
import type { SceneChange } from './changes.js';
import type { Ability, FaceAction, Picture, Status, VisibleField } from './picture.js';
import type { RankingEvent } from './ranking.js';
import type { Session } from './session.js';

/** The heights in the table's stack. Each holds one scene at most, and the highest is shown. */
export const Tier = {
  /** The player's own game, which is always there. */
  own: 0,
  /** What the host's attributes show in place of a game. */
  host: 1,
  /** A game from elsewhere. */
  guest: 2,
  /** A game that goes on outside this page. */
  live: 3,
  /** Something to look at for a while. */
  study: 4,
} as const;

export type Tier = (typeof Tier)[keyof typeof Tier];

/** What the face button does. */
export interface Face {
  readonly action: FaceAction;
  press(): void;
}

/** Takes the level menu's choice, where that is for a later board of the same scene. */
export interface BoardChooser {
  readonly current: BoardSize;
  choose(size: BoardSize): void;
  /** What else there is to choose. It stands above the levels. */
  render(): unknown;
}

/** Passes a scene's changes to the table, which drops them once the scene has closed. */
export type Notify = (...changes: SceneChange[]) => void;

/** Anything that can be on the board. */
export interface Scene {
  readonly tier: Tier;
  readonly setup: Setup;
  readonly status: Status;
  readonly field: VisibleField;
  /** The cell marked as the place to begin, or `NO_CELL`. */
  readonly start: number;
  readonly elapsedMs: number;
  readonly stats: Stats;
  /** Where its picture differs from that of a plain board. */
  readonly picture?: Partial<Picture>;
  readonly face?: Face | undefined;
  readonly chooser?: BoardChooser;
  /** Whether the player has something unfinished here, which the face then returns to. */
  readonly isUnderWay?: boolean;
  /** Whether it has a switch of its own for probabilities, which costs the game beneath nothing. */
  readonly hasOwnProbabilities?: boolean;

  /** The game that this page plays here. Its clock stands while another scene covers it. */
  readonly game?: Session;
  /** Set while the referee is at work on moves, so that `field` is behind the player. */
  readonly judging?: Promise<unknown> | undefined;
  /** The mines and moves of what it shows, if they are known. */
  readonly record?: GameRecord | undefined;
  /** What it gives away to the games beneath, if that is other than the mines of `record`. */
  readonly exposes?: RankingEvent;

  /** `undefined` leaves the answer to the scene beneath. */
  allows?(ability: Ability): boolean | undefined;
  /** Returns whether the move changed something, or was taken to be answered later. */
  move?(action: Action, index: number): boolean;
  /** Returns whether the command changed something. */
  apply?(command: Command): boolean;
  /** The board of `record` to be played from its start, where the record alone does not give it. */
  challenge?(): GameRecord;
  /** What the element's `save()` encodes. It may throw. Without it, the scene beneath is asked. */
  save?(): GameRecord;
  onOpen?(notify: Notify): void;
  /** The scene has left the stack, or has come too late to enter it. */
  onClose?(): void;
}

/** The games of a stack, from the bottom up. */
export function gamesOf(scenes: readonly Scene[]): Session[] {
  return scenes.flatMap(({ game }) => game ?? []);
}
