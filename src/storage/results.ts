import { randomId } from '../engine/random.js';
import { addBestTimes, readBestTimes, type StoredTime } from './best-times.js';
import type { Store } from './store.js';
import { countGame } from './totals.js';

/** How a finished game stands against the stored ones. */
export interface Standing {
  ranked: boolean;
  isBest: boolean;
  /** The game's entry, if it is among the ten best. */
  entry: StoredTime | null;
}

export const UNRANKED: Standing = { ranked: false, isBest: false, entry: null };

/** How long after a win another tab's write may still have been made without seeing it. */
const RACE_MS = 10_000;

/** Stores finished games, and sees to it that no other tab overwrites them. */
export class Results {
  #latest: { key: string; entry: StoredTime }[] = [];

  add(store: Store, key: string, won: boolean, elapsedMs: number): Standing {
    const [best] = readBestTimes(store, key);
    const entry = { elapsedMs, date: new Date().toISOString(), id: randomId() };
    const entered = won && addBestTimes(store, key, [entry]);
    if (entered) this.#latest = [...this.#recent(), { key, entry }];
    countGame(store, key, won, elapsedMs);
    const isBest = won && (!best || elapsedMs < best.elapsedMs);
    return { ranked: true, isBest, entry: entered ? entry : null };
  }

  /**
   * Call when another tab has written. `localStorage` has no lock, so of two tabs that win at once
   * the later can overwrite the earlier, which then merges its time in again.
   */
  repair(store: Store): void {
    for (const { key, entry } of this.#recent()) addBestTimes(store, key, [entry]);
  }

  /** Call when best times were cleared, so that `repair` does not bring one back. */
  forget(): void {
    this.#latest = [];
  }

  #recent() {
    return this.#latest.filter(({ entry }) => Date.now() - Date.parse(entry.date) < RACE_MS);
  }
}
