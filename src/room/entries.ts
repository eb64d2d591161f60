/* A room's log. It holds the mines, and never leaves the server. */
import type { BoardSize } from '../engine/levels.js';
import type { Credentials, RoomCommand, RoomMode } from './protocol.js';

/** A room's limits are in its log, so that every process applies the same ones. */
export interface RoomLimits {
  /** From everyone being ready until the round begins. */
  countdownMs: number;
  /** How long a seat is kept without a connection. */
  seatMs: number;
  /** How long a race goes on after its first finish. */
  finishMs: number;
  /** A room in which nobody does anything for this long is closed. */
  idleMs: number;
  /** A room whose log has this many entries is closed. */
  logLength: number;
}

export interface Deal {
  mines: number[];
  start: number;
}

export interface Creation extends BoardSize {
  type: 'create';
  id: string;
  mode: RoomMode;
  limits: RoomLimits;
  deal: Deal;
}

export type LogEntry =
  | Creation
  /** `secret` is a hash of the player's secret. */
  | ({ type: 'join'; connection: string } & Credentials)
  | { type: 'command'; connection: string; command: RoomCommand }
  | { type: 'drop' | 'leave'; connection: string }
  /** The board for the round after `round`, or `null` if none was found. */
  | { type: 'deal'; round: number; deal: Deal | null }
  /** Only says that time has passed. */
  | { type: 'tick' };
