/* A room's log. It holds the mines, and never leaves the server. */
import type { Credentials, RoomCommand, RoomSettings } from './protocol.js';
import type { Seat } from './seat.js';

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
  /** The entries of one round, for every 2,500 of its seats × cells. */
  logLength: number;
}

export interface Deal {
  /** Unique to the round that is played on it. */
  id: string;
  mines: number[];
  start: number;
}

/** The rules of a room that its host has made. */
export interface Fixed {
  seats: number;
  /** `null` for no limit. */
  rounds: number | null;
  seed: string | null;
}

/** A room as a round's countdown begins, when it needs none of the entries before. */
export interface Checkpoint {
  length: number;
  countedFrom: number;
  activeAt: number;
  rewinds: number;
  roundNumber: number;
  request: number;
  seats: Seat[];
  seatsTaken: number;
  startsAt: number;
  /** The ids of the round's seats. */
  members: number[];
}

/** The first entry of a log. With a checkpoint, `deal` is the board of that round. */
export interface Creation {
  type: 'create';
  id: string;
  settings: RoomSettings;
  limits: RoomLimits;
  deal: Deal;
  fixed?: Fixed | undefined;
  /** Whether it was made where the host decides who enters. */
  isGuarded?: boolean | undefined;
  checkpoint?: Checkpoint;
}

/** `secret` is a hash of the player's secret. */
export interface Arrival extends Credentials {
  type: 'join';
  connection: string;
  /** A hash of the name that the host has given the player, if it has. */
  identity?: string | undefined;
}

export type LogEntry =
  | Creation
  | Arrival
  /** `after` is the highest `seq` that the connection sent before. It shows if an entry was lost. */
  | { type: 'command'; connection: string; command: RoomCommand; after: number }
  | { type: 'drop' | 'leave'; connection: string }
  /** The board for the request of this number, or why there is none. */
  | { type: 'deal'; request: number; deal: Deal | 'no-board' | 'busy' }
  /** The log may have lost its end, up to this round. `rewinds` counts how often it had before. */
  | { type: 'rewind'; rewinds: number; round: number }
  /** The only process that has the room is stopping. */
  | { type: 'stop' }
  /** Only says that time has passed. */
  | { type: 'tick' };
