/* All that crosses the network, as JSON. docs/protocol.md describes it. */
import type { BoardSize } from '../engine/levels.js';
import type { Action } from '../engine/move.js';
import type { Clicks, Stats } from '../engine/statistics.js';

export const PROTOCOL = 1;

export const MAX_PLAYERS = 8;
export const MAX_ROOM_SIDE = 100;
export const LIVES = 3;

export const MODES = ['race', 'coop'] as const;
export type RoomMode = (typeof MODES)[number];
export type RoomPhase = 'lobby' | 'countdown' | 'playing' | 'over';

/** Whoever knows a seat's `secret` has the seat. `attempt` counts the connections made with it. */
export interface Credentials {
  secret: string;
  attempt: number;
  name: string;
}

/** The first message of a connection. */
export type Hello = Credentials & { protocol: number } & (
    ({ type: 'create'; mode: RoomMode } & BoardSize) | { type: 'join'; room: string }
  );

export type Play =
  | { type: 'reveal'; cell: number }
  | { type: 'flag'; cell: number; isOn: boolean }
  | { type: 'chord'; cell: number; cells: number[] };

export type PlayerRequest =
  Play | { type: 'ready'; isOn: boolean } | { type: 'name'; name: string };

/** A seat numbers its commands, so one that comes twice counts once. `round` is the latest it knows. */
export type RoomCommand = PlayerRequest & { seq: number; round: number };

export type ClientMessage =
  Hello | RoomCommand | { type: 'point'; cell: number } | { type: 'ping' } | { type: 'leave' };

export interface PlayerState {
  seat: number;
  /** From 0, and no other player's. */
  colour: number;
  /** Empty until the player has one. */
  name: string;
  isReady: boolean;
  isConnected: boolean;
  /** How they stand in the latest round. `null` if they have no part in it. */
  status: 'playing' | 'won' | 'lost' | null;
  opened: number;
  place: number | null;
  elapsedMs: number | null;
}

export interface Ending {
  status: 'won' | 'lost';
  elapsedMs: number;
  /** The mine that took the last life, or -1. */
  hit: number;
  stats: Stats;
}

/** What changes with a move, beside the cells. */
export interface Condition {
  lives: number;
  frozenUntil: number;
  clicks: Clicks;
  ending: Ending | null;
}

export interface BoardState extends Condition {
  /** One hexadecimal digit a cell: its look. */
  looks: string;
  start: number;
  /** The mines that were hit, and are flags for good. */
  hits: number[];
  /** Each flag's cell, and the colour of whoever set it. */
  flags: [cell: number, colour: number][];
}

/** How a racer or a team did in a finished round. */
export interface Result {
  players: Pick<PlayerState, 'seat' | 'colour' | 'name'>[];
  place: number | null;
  elapsedMs: number | null;
  opened: number;
  code: string;
}

/** All that one player may know. */
export interface RoomState extends BoardSize {
  id: string;
  mode: RoomMode;
  phase: RoomPhase;
  round: number;
  /** The player's own seat, and the last of its commands that has been applied. */
  seat: number;
  ack: number;
  startsAt: number;
  endsAt: number | null;
  players: PlayerState[];
  board: BoardState | null;
  results: Result[];
}

export interface MoveReport extends Condition {
  seat: number;
  seq: number;
  action: Action;
  cell: number;
  changes: [cell: number, look: number][];
  hits: number[];
}

export type Reason =
  | 'malformed'
  | 'oversized'
  | 'too-fast'
  | 'too-slow'
  | 'origin'
  | 'protocol'
  | 'unknown-room'
  | 'room-full'
  | 'too-large'
  | 'no-board'
  | 'busy'
  | 'replaced'
  | 'idle'
  | 'log-full'
  | 'unavailable';

/** After these, a seated player should connect again. */
export const PASSING_REASONS: readonly Reason[] = ['too-fast', 'too-slow', 'busy', 'unavailable'];

export type RoomEvent =
  | ({ type: 'state' } & RoomState)
  | ({ type: 'players' } & Pick<RoomState, 'players' | 'endsAt'>)
  | { type: 'progress'; seat: number; opened: number }
  | ({ type: 'move' } & MoveReport)
  | { type: 'ack'; seq: number }
  /** No board was found for the next round. The room goes on. */
  | { type: 'no-board' };

/** `n` is the event's place in the room's log, and `now` the server's clock then. */
export type NumberedEvent = RoomEvent & { n: number; now: number };

export type ServerMessage =
  | NumberedEvent
  | { type: 'pointer'; seat: number; cell: number }
  | { type: 'pong'; now: number }
  /** The connection closes after it. */
  | { type: 'refused'; reason: Reason; message: string };
