import type { Command } from '../config/controls.js';
import type { Action } from '../engine/move.js';
import type { RoomMode, RoomPhase } from '../room/protocol.js';
import type { Shown } from './picture.js';

export interface RoomPlayer {
  readonly name: string;
  readonly isYou: boolean;
  readonly isReady: boolean;
  readonly isConnected: boolean;
  /** The share of the safe cells that are open, from 0 to 1. */
  readonly progress: number;
  /** Counted from 1. It and `elapsedMs` are `null` until the player has finished. */
  readonly place: number | null;
  readonly elapsedMs: number | null;
}

export interface RoomInfo {
  readonly id: string;
  readonly mode: RoomMode;
  readonly phase: RoomPhase;
  readonly players: readonly RoomPlayer[];
}

/** A game whose mines and clock are on a server. The local game waits behind it. */
export interface Remote extends Shown {
  /** Another object after each change. */
  readonly info: RoomInfo;
  /** The player's game, once the round is over. */
  readonly code: string | null;
  /** Returns whether the move was sent. What comes of it goes to `Table.answer`. */
  move(action: Action, index: number): boolean;
}

/** These would help the player, stop a clock that is not theirs, or take them out of the room. */
const LOCAL_ONLY: Command[] = [
  'pause',
  'undo',
  'hint',
  'probabilities',
  'retry',
  'levels',
  'editor',
  'share',
];

export function isWithheld(remote: Remote | null, command: Command): boolean {
  if (!remote) return false;
  return command === 'replay' || command === 'review' ? !remote.code : LOCAL_ONLY.includes(command);
}
