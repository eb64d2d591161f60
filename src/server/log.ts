import type { Creation, LogEntry } from '../room/entries.js';
import type { Reason } from '../room/protocol.js';

/** Where a player points. It is passed on, and never kept. */
export interface Pointer {
  seat: number;
  cell: number;
}

export interface Follower {
  onEntry(entry: LogEntry, at: number): void;
  onPointer(pointer: Pointer): void;
  /** The log cannot be reached, or has vanished. Nothing more comes. */
  onLost(reason: Extract<Reason, 'unavailable' | 'unknown-room'>): void;
}

/** The logs of all rooms. It gives every entry its order and its time. What rejects does so with a `Refused`. */
export interface Log {
  /** The name of this process. */
  readonly process: string;
  /** Whether rooms outlive this process. */
  readonly isShared: boolean;
  /** Resolves when it is first available. */
  readonly ready: Promise<void>;
  readonly isAvailable: boolean;
  /** A clock that no setting of the date moves, and that all the processes share. */
  now(): number;
  create(creation: Creation): Promise<void>;
  /**
   * Gives the follower every entry so far, if the room exists, and from then on each new one.
   * Resolves to whether the log has been through a restart that may have cost it its end.
   */
  follow(room: string, follower: Follower): Promise<boolean>;
  /** This process has no more use for the room. */
  forget(room: string): void;
  /** Ends the room for every process. With a `length`, only if the log has not grown beyond that. */
  remove(room: string, length?: number): void;
  append(room: string, entry: LogEntry): void;
  /** Puts a checkpoint in place of all the entries up to it. */
  shorten(checkpoint: Creation, at: number): void;
  point(room: string, pointer: Pointer): void;
  /** Resolves to true for one caller, of all who ask about this round. */
  claim(room: string, round: number): Promise<boolean>;
  /** Some rooms that should have closed by now, and may have no process to see to it. */
  overdue(): Promise<string[]>;
  /** Whether another process still runs. */
  isAlive(process: string): Promise<boolean>;
  close(): Promise<void>;
}
