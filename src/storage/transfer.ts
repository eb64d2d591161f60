import { addBestTimes, readBestTimes } from './best-times.js';
import { addDays, readDays } from './daily.js';
import {
  CONFIGURATION_KEY,
  FORMAT,
  hasRightType,
  isPlainHistory,
  isPlainTime,
  knownSettings,
  readDataFile,
  VERSION,
} from './data-file.js';
import type { Days } from './days.js';
import { addHistories, historyFromFile } from './merge-totals.js';
import { readSettings, type SavedSettings } from './settings.js';
import type { Store } from './store.js';
import { readHistories, TOTALS_KINDS } from './totals.js';

/** The configurations or sizes that have a value of any of these kinds. */
function keysOf(store: Store, kinds: string[]): string[] {
  const keys = store.names('').flatMap((name) => {
    const [kind] = name.split(':');
    return kinds.includes(kind) ? [name.slice(kind.length + 1)] : [];
  });
  return [...new Set(keys)].filter((key) => CONFIGURATION_KEY.test(key));
}

/** Every configuration that has a best time or a counted game. */
export function playedConfigurations(store: Store): string[] {
  return keysOf(store, ['best', ...TOTALS_KINDS]);
}

/** Keeps the streaks and the last three days seen. More would push out the importing browser's own. */
function latestOf({ seen, streaks }: Days): Days {
  return { seen: Object.fromEntries(Object.entries(seen).slice(-3)), streaks };
}

/** Best times, statistics and settings as the text of one JSON file. */
export function exportData(store: Store): string {
  // The id of migrated totals must be stored before a file holds it, or they could count twice.
  store.writeStaged();
  const section = (kinds: string[], read: (key: string) => unknown) =>
    Object.fromEntries(keysOf(store, kinds).map((key) => [key, read(key)]));
  // What an import would refuse is left out, or one odd value would spoil the whole file.
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    best: section(['best'], (key) => readBestTimes(store, key).filter(isPlainTime)),
    totals: section(TOTALS_KINDS, (key) => readHistories(store, key).filter(isPlainHistory)),
    daily: section(['days'], (size) => latestOf(readDays(store, size))),
    settings: Object.fromEntries(knownSettings(readSettings(store)).filter(hasRightType)),
  });
}

/**
 * Merges an exported file into the store. The whole file is checked first, so one that throws an
 * `ImportError` has changed nothing. Returns the file's settings for the caller to apply, or `null`
 * if this browser already has settings or results, whose player would not expect them to change.
 */
export function importData(store: Store, text: string): SavedSettings | null {
  const file = readDataFile(text);
  const isNewHere = !playedConfigurations(store).length && !Object.keys(readSettings(store)).length;

  const best = new Map(file.best);
  const sharesTimes = (key: string) =>
    readBestTimes(store, key).some(({ id }) => best.get(key)?.some((time) => time.id === id));
  for (const [key, totals] of file.totals) {
    const histories = Array.isArray(totals) ? totals : [historyFromFile(totals)];
    addHistories(store, key, histories, sharesTimes(key));
  }
  for (const [key, times] of best) {
    addBestTimes(
      store,
      key,
      times.map(({ elapsedMs, date, id }) => ({ elapsedMs, date, id })),
    );
  }
  for (const [size, days] of file.daily) addDays(store, size, latestOf(days));
  return isNewHere ? file.settings : null;
}
