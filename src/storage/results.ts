import { randomId } from '../engine/random.js';
import { addBestTimes, readBestTimes, type StoredTime } from './best-times.js';
import type { Store } from './store.js';
import { countGame } from './totals.js';

/** How a finished game compares with the stored best times. */
export interface Standing {
  ranked: boolean;
  isBest: boolean;
  /** The game's entry, if it is among the ten best. */
  entry: StoredTime | null;
}

export const UNRANKED: Standing = { ranked: false, isBest: false, entry: null };

/** Stores a ranked game that has ended. */
export function addResult(store: Store, key: string, won: boolean, elapsedMs: number): Standing {
  const [best] = readBestTimes(store, key);
  const entry = { elapsedMs, date: new Date().toISOString(), id: randomId() };
  const entered = won && addBestTimes(store, key, [entry]);
  countGame(store, key, won, elapsedMs);
  const isBest = won && (!best || elapsedMs < best.elapsedMs);
  return { ranked: true, isBest, entry: entered ? entry : null };
}
