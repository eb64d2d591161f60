/*
 * Moves the first release's `totals:CONFIGURATION` into `imported:`, and its `daily:SIZE` into
 * `days:`. Each edit reads the old value afresh and merges it, so a repeated migration adds nothing,
 * and one that another tab has overtaken finds nothing left to move.
 */
import { randomId } from '../engine/random.js';
import { daysOfLog, extendDays, isDailyLog, isDays, NO_DAYS, type Days } from './days.js';
import {
  historyOf,
  isHistoryList,
  isTotals,
  longestOfEach,
  UNNAMED,
  type History,
} from './history.js';
import type { Store } from './store.js';
import { isPlayed } from './totals.js';
import { isText } from './values.js';

/** The id of this browser's migrated totals. Exported files hold it, so it must never change. */
export function migratedId(store: Store): string {
  return UNNAMED + (store.read('browser', isText) ?? '');
}

/** Call once on a new store, which is returned. See `Store.stage` for when the edits are written. */
export function stageMigration(store: Store): Store {
  const names = store.names('').sort();
  const keysUnder = (start: string) =>
    names.filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
  const readOldTotals = (key: string) => store.read(`totals:${key}`, isTotals);
  const readLog = (size: string) => store.read(`daily:${size}`, isDailyLog);
  const keys = keysUnder('totals:').filter(readOldTotals);

  /** The log stores no times, so its win takes the last of the old totals, unless a newer win is stored. */
  const resultOfWin = (size: string, day: string): Days => {
    const daily = keys.filter((key) => key.startsWith(`${size}:`) && key.includes(':daily'));
    const elapsedMs = daily.flatMap((key) => readOldTotals(key)?.recent.slice(-1) ?? []).at(0);
    const hasLaterWin = daily.some((key) => store.read(`played:${key}`, isPlayed)?.wins);
    return !day || elapsedMs === undefined || hasLaterWin
      ? NO_DAYS
      : { seen: { [day]: { result: { won: true, elapsedMs, ranked: true } } }, streaks: [] };
  };

  // The browser's name is stored before the histories that use it, and the days before the totals go.
  const name = randomId();
  if (keys.length) store.stage('browser', isText, (known) => known ?? name);
  for (const size of keysUnder('daily:').filter(readLog)) {
    const addLog = (days?: Days) => {
      const log = readLog(size);
      return log
        ? [days ?? NO_DAYS, resultOfWin(size, log.won), daysOfLog(log)].reduce(extendDays)
        : days;
    };
    store.stage(`days:${size}`, isDays, addLog, `daily:${size}`);
  }
  for (const key of keys) {
    const addTotals = (list?: History[]) => {
      const totals = readOldTotals(key);
      return totals ? longestOfEach([...(list ?? []), historyOf(migratedId(store), totals)]) : list;
    };
    store.stage(`imported:${key}`, isHistoryList, addTotals, `totals:${key}`);
  }
  return store;
}
