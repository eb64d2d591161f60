import type { RoomMode, RoomPhase } from '../../room/protocol.js';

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
