/* A room's log. It holds the mines, and never leaves the server. */
import type { Credentials, RoomCommand, RoomSettings } from './protocol.js';

/** A room's limits are in its log, so that every process applies the same ones. */
export interface RoomLimits {
  /** From everyone being ready until the round begins. */
  countdownMs: number;
  /** How long a seat is kept without a connection. From `idleMs` up, it lasts as long as its room. */
  seatMs: number;
  /** How long a race goes on once it has a deadline. */
  finishMs: number;
  /** How long half of a team may be silent before it has agreed to give up. */
  agreeMs: number;
  /** A room in which nobody does anything for this long is closed. */
  idleMs: number;
  /** A room whose log has this many entries is closed. */
  logLength: number;
}

export interface Deal {
  mines: number[];
  start: number;
}

export interface Creation {
  type: 'create';
  id: string;
  settings: RoomSettings;
  limits: RoomLimits;
  deal: Deal;
}

/** `secret` is a hash of the player's secret. */
export interface Arrival extends Credentials {
  type: 'join';
  connection: string;
}

export type LogEntry =
  | Creation
  | Arrival
  | { type: 'command'; connection: string; command: RoomCommand }
  | { type: 'drop' | 'leave'; connection: string }
  /** The board for the request of this number, or why there is none. */
  | { type: 'deal'; request: number; deal: Deal | 'no-board' }
  /** Only says that time has passed. */
  | { type: 'tick' };
