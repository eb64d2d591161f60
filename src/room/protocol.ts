/* All that crosses the network, as JSON. docs/protocol.md describes it. */
import type { BoardSize } from '../engine/levels.js';
import type { Action } from '../engine/move.js';
import type { Clicks, Stats } from '../engine/statistics.js';

export const PROTOCOL = 2;

export const MODES = ['race', 'coop'] as const;
export type RoomMode = (typeof MODES)[number];
export type RoomPhase = 'lobby' | 'countdown' | 'playing' | 'over';

export const SEATS = { race: 32, coop: 8 } as const;
export const MAX_ROOM_SIDE = 100;
export const LIVES = 3;

/** What a round is played with. */
export interface RoomSettings extends BoardSize {
  readonly mode: RoomMode;
}

export function isSameSize(a: BoardSize, b: BoardSize): boolean {
  return a.rows === b.rows && a.cols === b.cols && a.mines === b.mines;
}

export function isSameSettings(a: RoomSettings, b: RoomSettings): boolean {
  return a.mode === b.mode && isSameSize(a, b);
}

/** Whether so many of the connected players are ready that any of those may start the round. */
export function isHalfReady(connected: readonly { isReady: boolean }[]): boolean {
  const ready = connected.filter(({ isReady }) => isReady).length;
  return ready > 0 && ready * 2 >= connected.length;
}

/** Whoever knows a seat's `secret` has the seat. `attempt` is higher for each connection made with it. */
export interface Credentials {
  secret: string;
  attempt: number;
  name: string;
}

/** The first message of a connection. */
export type Hello = { protocol: number } & (
  | ({ type: 'create' } & RoomSettings & Credentials)
  | ({ type: 'join'; room: string } & Credentials)
  | { type: 'watch'; room: string }
);

export type Play =
  | { type: 'reveal'; cell: number }
  | { type: 'flag'; cell: number; isOn: boolean }
  | { type: 'chord'; cell: number; cells: number[] };

export type PlayerRequest =
  | Play
  | { type: 'ready' | 'give-up'; isOn: boolean }
  | { type: 'start' | 'play-on' }
  | { type: 'configure'; settings: Partial<RoomSettings> }
  | { type: 'name'; name: string };

/** A seat numbers its commands, so one that comes twice counts once. `round` is the latest it knows. */
export type RoomCommand = PlayerRequest & { seq: number; round: number };

export type ClientMessage =
  Hello | RoomCommand | { type: 'point'; cell: number } | { type: 'ping' } | { type: 'leave' };

/** Enough to show a player, even one who has left. */
export interface Named {
  seat: number;
  /** From 0, and no other player's. */
  colour: number;
  /** Empty until the player has one. */
  name: string;
}

export interface PlayerState extends Named {
  isReady: boolean;
  isConnected: boolean;
  /** The rounds that they, or their team, finished first. */
  wins: number;
  /** How they stand in the latest round. `null` if they have no part in it. */
  status: 'playing' | 'won' | 'lost' | null;
  /** Whether they have asked to give that round up. */
  wouldStop: boolean;
  opened: number;
  frozenUntil: number;
  place: number | null;
  elapsedMs: number | null;
}

export interface Ending {
  status: 'won' | 'lost';
  elapsedMs: number;
  /** The mine that took the last life, or -1, and who hit it. */
  hit: number;
  hitBy: Named | null;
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
  /** Each flag's cell, and the colour of whoever set it or hit its mine. */
  flags: [cell: number, colour: number][];
}

/** What one player did in a round. */
export interface Contribution extends Named {
  opened: number;
  flags: number;
  hits: number;
}

/** How a racer or a team did in a finished round. */
export interface Result {
  mode: RoomMode;
  players: Contribution[];
  place: number | null;
  elapsedMs: number | null;
  /** The share of the safe cells that were opened. */
  progress: number;
  /** The mines that were hit and survived, each with the colour of who did. */
  hits: [cell: number, colour: number][];
  /** `null` in a host's room, whose board may be played elsewhere. */
  code: string | null;
}

/** What all the players are told, until the next round begins. `n` is its place in the log. */
export type Notice = { n: number } & ({ type: 'changed'; by: Named } | { type: 'called-off' });

/** Why a change of the settings was not made. */
export type Objection =
  'countdown' | 'too-many' | 'too-large' | 'no-board' | 'busy' | 'fixed' | 'overtaken';

/** How the `configure` with this `seq` came out. */
export interface Verdict {
  seq: number;
  objection: Objection | null;
}

/** What is the same for all who are in a room, and may change without a change of phase. */
export interface Roster {
  players: PlayerState[];
  /** Those who finished the latest race, and have left. */
  departed: PlayerState[];
  /** When the round ends by itself: at a race's deadline, or once a team's silence has agreed. */
  endsAt: number | null;
  next: RoomSettings;
  notice: Notice | null;
}

/** All that one player or watcher may know. The settings are those of the latest round, or in the lobby of the next. */
export interface RoomState extends RoomSettings, Roster {
  id: string;
  phase: RoomPhase;
  round: number;
  /** The player's own seat, or `null` for a watcher. */
  seat: number | null;
  /** The last of its commands that has been applied. */
  ack: number;
  /** Those of its latest changes of the settings, and the `seq` of any that waits for one. */
  verdicts: Verdict[];
  undecided: number | null;
  /** Whether the host has named the player. */
  isNameFixed: boolean;
  /** Whether the host has made the room. Its settings then cannot change. */
  isFixed: boolean;
  /** Whether another round may begin. */
  hasNextRound: boolean;
  startsAt: number;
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
  | 'unavailable'
  | 'not-admitted'
  | 'restarting'
  | 'stopped';

/** After these, a seated player should connect again. */
export const PASSING_REASONS: readonly Reason[] = [
  'too-fast',
  'too-slow',
  'busy',
  'unavailable',
  'restarting',
];

export type RoomEvent =
  | ({ type: 'state' } & RoomState)
  | ({ type: 'players' } & Roster)
  /** A move, for those who may not see its board. `frozenUntil` comes with a racer's hit. */
  | { type: 'progress'; seat: number; opened: number; frozenUntil?: number }
  | ({ type: 'move' } & MoveReport)
  | { type: 'ack'; seq: number }
  | ({ type: 'verdict' } & Verdict)
  /** No board was found for the next round. The room goes on. */
  | { type: 'no-board' };

/** `n` is the event's place in the room's log, and `now` the server's clock then. */
export type NumberedEvent = RoomEvent & { n: number; now: number };

export type ServerMessage =
  | NumberedEvent
  | { type: 'pointer'; seat: number; cell: number }
  | { type: 'pong'; now: number }
  /** The server is about to stop, and lets the round under way finish first. */
  | { type: 'closing' }
  /** The connection closes after it. */
  | { type: 'refused'; reason: Reason; message: string };
