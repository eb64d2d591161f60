import type { Creation, LogEntry } from '../room/entries.js';
import type { Follower, Log, Pointer } from './log.js';

/** For one process. Its one follower holds all that an entry has brought about, so none is kept. */
export class MemoryLog implements Log {
  readonly process = 'here';
  readonly isShared = false;
  readonly ready = Promise.resolve();
  readonly isAvailable = true;
  readonly #created = new Map<string, Creation>();
  readonly #followers = new Map<string, Follower>();

  now(): number {
    return Math.floor(performance.timeOrigin + performance.now());
  }

  async create(creation: Creation): Promise<void> {
    this.#created.set(creation.id, creation);
  }

  async follow(room: string, follower: Follower): Promise<boolean> {
    const creation = this.#created.get(room);
    if (!creation) return false;
    this.#created.delete(room);
    this.#followers.set(room, follower);
    this.append(room, creation);
    return false;
  }

  forget(room: string): void {
    this.#created.delete(room);
    this.#followers.delete(room);
  }

  remove(room: string): void {
    this.forget(room);
  }

  shorten(): void {}

  append(room: string, entry: LogEntry): void {
    this.#followers.get(room)?.onEntry(entry, this.now());
  }

  point(room: string, pointer: Pointer): void {
    this.#followers.get(room)?.onPointer(pointer);
  }

  async claim(): Promise<boolean> {
    return true;
  }

  async overdue(): Promise<string[]> {
    return [];
  }

  async isAlive(): Promise<boolean> {
    return false;
  }

  async close(): Promise<void> {
    this.#followers.clear();
  }
}
