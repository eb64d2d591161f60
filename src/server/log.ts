import type { Creation, LogEntry } from '../room/entries.js';

/** Where a player points. It is passed on, and never kept. */
export interface Pointer {
  seat: number;
  cell: number;
}

export interface Follower {
  onEntry(entry: LogEntry, at: number): void;
  onPointer(pointer: Pointer): void;
  /** The log cannot be reached, or has vanished. Nothing more comes. */
  onLost(): void;
}

/** The logs of all rooms. It gives every entry its order and its time. */
export interface Log {
  /** The name of this process. */
  readonly process: string;
  /** Resolves when it is first available. */
  readonly ready: Promise<void>;
  readonly isAvailable: boolean;
  /** About the time that an entry would get now. */
  now(): number;
  create(creation: Creation): Promise<void>;
  /** Gives the follower every entry so far, if the room exists, and from then on each new one. */
  follow(room: string, follower: Follower): Promise<void>;
  /** This process has no more use for the room. */
  forget(room: string): void;
  append(room: string, entry: LogEntry): void;
  point(room: string, pointer: Pointer): void;
  /** Resolves to true for one caller, of all who ask about this round. */
  claim(room: string, round: number): Promise<boolean>;
  /** Whether another process still runs. */
  isAlive(process: string): Promise<boolean>;
  close(): Promise<void>;
}
