import { EXPENDABLE, type Store } from './store.js';
import { isCount, isObject } from './values.js';

export interface BestTime {
  elapsedMs: number;
  /** When the game was won, as ISO 8601 text. */
  date: string;
}

export interface StoredTime extends BestTime {
  /** Random. It keeps equal times distinct when lists merge, and names the game's replay. */
  id: string;
}

const KEPT = 10;

export function isTimeList(value: unknown): value is StoredTime[] {
  return (
    Array.isArray(value) &&
    value.every(
      (time) =>
        isObject(time) &&
        isCount(time.elapsedMs) &&
        typeof time.id === 'string' &&
        typeof time.date === 'string' &&
        !isNaN(Date.parse(time.date)),
    )
  );
}

/** The ten fastest times, each once. Of equal times, the earlier comes first. */
export function fastest(times: StoredTime[]): StoredTime[] {
  const order = ({ date, id }: StoredTime) => `${date} ${id}`;
  return times
    .toSorted((a, b) => a.elapsedMs - b.elapsedMs || (order(a) < order(b) ? -1 : 1))
    .filter((time, at, all) => all.findIndex(({ id }) => id === time.id) === at)
    .slice(0, KEPT);
}

export function readBestTimes(store: Store, key: string): StoredTime[] {
  return fastest(store.read(`best:${key}`, isTimeList) ?? []);
}

/** Merges times into a configuration's stored list. Returns whether any is among the ten best. */
export function addBestTimes(store: Store, key: string, times: StoredTime[]): boolean {
  const merge = (list: StoredTime[] | undefined) => {
    const fresh = times.filter(({ id }) => !list?.some((time) => time.id === id));
    const merged = fastest([...(list ?? []), ...fresh]);
    return merged.some((time) => fresh.includes(time)) ? merged : list;
  };
  const before = readBestTimes(store, key);
  const after = merge(before)!;
  if (after === before) return false;
  // The replay of a time that drops off the list is deleted only once the new list is stored.
  if (store.add(`best:${key}`, isTimeList, merge)) {
    for (const time of before) if (!after.includes(time)) store.remove(EXPENDABLE + time.id);
  }
  return true;
}

export function clearBestTimes(store: Store, key: string): void {
  for (const { id } of readBestTimes(store, key)) store.remove(EXPENDABLE + id);
  store.remove(`best:${key}`);
}
