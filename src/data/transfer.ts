/* Exports a store, and merges exported data into one. */
import { addBestTimes, readBestTimes } from '../storage/best-times.js';
import { TOTALS_KINDS, keysOf, playedConfigurations } from '../storage/configurations.js';
import { addDays, readDays } from '../storage/merge-days.js';
import { readChangeDates, readSettings, saveSettings } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import { readHistories } from '../storage/totals.js';
import {
  FORMAT,
  hasRightType,
  isPlainHistory,
  isPlainTime,
  knownSettings,
  mapValues,
  readData,
  VERSION,
  type Data,
} from './format.js';
import { checkGames, noteGames, readGames, writeGames } from './games.js';
import { addHistories } from './import-histories.js';
import { mergeAll, withLastDated } from './merge.js';

export interface ImportResult {
  /** Whether storage had room for all of it. */
  isKept: boolean;
  /** False for settings of version 1 or 2 in a browser that is in use already. */
  hasTakenSettings: boolean;
}

/** What an import would refuse is left out, or one odd value would spoil the whole. */
function readStore(store: Store): Data {
  const section = <Value>(kinds: string[], read: (key: string) => Value) =>
    Object.fromEntries(keysOf(store, kinds).map((key) => [key, read(key)]));
  return {
    format: FORMAT,
    version: VERSION,
    best: section(['best'], (key) => readBestTimes(store, key).filter(isPlainTime)),
    totals: section(TOTALS_KINDS, (key) =>
      withLastDated(readHistories(store, key).filter(isPlainHistory)),
    ),
    daily: section(['days'], (series) => readDays(store, series)),
    settings: Object.fromEntries(knownSettings(readSettings(store)).filter(hasRightType)),
    changedAt: readChangeDates(store),
    ...readGames(store),
  };
}

export function exportData(store: Store): Data {
  // The id of migrated totals must be stored before a file holds it, or they could count twice.
  store.writeStaged();
  const data = mergeAll([readStore(store)]);
  noteGames(store, data);
  return data;
}

/** All of the data is checked first, so a call that throws an `ImportError` has changed nothing. */
export function importData(store: Store, given: unknown): ImportResult {
  const data = readData(given);
  checkGames(data);
  const own = readStore(store);
  const merged = mergeAll([own, data]);
  // Older data has no dates, so its settings could undo what this player has chosen since.
  const hasTakenSettings =
    data.version > 2 || !(playedConfigurations(store).length || Object.keys(own.settings).length);

  for (const [key, histories] of Object.entries(data.totals)) {
    const sharesTimes = own.best[key]?.some(({ id }) =>
      data.best[key]?.some((time) => time.id === id),
    );
    addHistories(store, key, histories, sharesTimes);
  }
  for (const key of Object.keys(data.best)) addBestTimes(store, key, merged.best[key] ?? []);
  for (const [series, days] of Object.entries(data.daily)) addDays(store, series, days);
  // Of settings that belong together, those that the later copy lacks must go.
  const cleared = mapValues(own.settings, () => undefined);
  if (hasTakenSettings && Object.keys(data.settings).length)
    saveSettings(store, { ...cleared, ...merged.settings }, merged.changedAt);
  return { isKept: writeGames(store, own, merged) && store.isUpToDate, hasTakenSettings };
}
