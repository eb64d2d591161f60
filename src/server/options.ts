/* What a host gives the server, and gets back. */
import type { IncomingMessage } from 'node:http';
import type { RoomMode } from '../room/protocol.js';
import type { TrustProxy } from './address.js';
import type { FinishedRound } from './finished-round.js';
import type { Limits } from './limits.js';
import type { ServerEvent } from './monitor.js';

/** `null` refuses. A `name` is the player's, and they cannot change it. */
export type Admission = { name?: string | undefined } | null;

export interface AttachOptions {
  /** The path that takes connections. By default `/`. */
  path?: string | undefined;
  /** The origins of the pages to admit, or `*`. By default, those on loopback. */
  origins?: readonly string[] | undefined;
  /** Whose `X-Forwarded-For` to believe. By default nobody's, and then loopback has no limits by address. */
  trustProxy?: TrustProxy | undefined;
  /** The address of a Redis to keep rooms in, or the options of node-redis. By default they are in memory. */
  redis?: string | object | undefined;
  limits?: Partial<Limits> | undefined;
  /** Decides on each connection, a returning player's too. `room` is `null` for a new one. */
  admit?:
    | ((
        request: IncomingMessage,
        to: { room: string | null; isWatching: boolean },
      ) => Admission | Promise<Admission>)
    | undefined;
  /** Gets each finished round, in one process. What it throws is logged. */
  onRound?: ((round: FinishedRound) => unknown) | undefined;
  /** Gets each thing that an operator would log. None holds a secret, a whole room id or a mine. */
  onEvent?: ((event: ServerEvent) => unknown) | undefined;
}

export interface CreateOptions {
  /** By default `race`. */
  mode?: RoomMode | undefined;
  rows: number;
  cols: number;
  mines: number;
  /** Gives the same boards and starts in any process. It never leaves the server. */
  seed?: string | undefined;
  /** By default, as many as the mode takes. */
  seats?: number | undefined;
  /** By default 1 with a seed, and else no limit. */
  rounds?: number | undefined;
}

/** The counts of one process. */
export interface ServerStats {
  /** As they are now. */
  rooms: number;
  players: number;
  watchers: number;
  connections: number;
  cells: number;
  /** Since the start. */
  moves: number;
  rounds: number;
  /** By reason. */
  refusals: Record<string, number>;
}

export interface Rooms {
  /** Resolves when rooms can first be made. Rejects if Redis lacks something, or its package does. */
  readonly ready: Promise<void>;
  /** False while Redis cannot be reached, and from the call of `close()`. */
  readonly isHealthy: boolean;
  readonly stats: ServerStats;
  /** Makes a room whose rules players cannot change, and whose seats are never given away. Resolves to its id. */
  create(options: CreateOptions): Promise<string>;
  /**
   * Begins no round, lets those under way finish for `drainMs`, tells the players why, and closes
   * their connections. The HTTP server is left running.
   */
  close(options?: { drainMs?: number | undefined }): Promise<void>;
}
