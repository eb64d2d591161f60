import { addBestTimes, isTimeList, readBestTimes, type StoredTime } from './best-times.js';
import { isDailyLog, type DailyLog } from './daily.js';
import { readSettings, type SavedSettings } from './settings.js';
import { isObject, type Check, type Store } from './store.js';
import { isTotals, readTotals, type Totals } from './totals.js';

const FORMAT = 'mine-sweeper-data';
const VERSION = 1;

/** In characters: more than a site's whole storage can hold. */
export const MAX_IMPORT_LENGTH = 10_000_000;
const MAX_CONFIGURATIONS = 10_000;
const CONFIGURATION_KEY = /^\d{1,4}x\d{1,4}x\d{1,6}(:[\w-]{1,40}){0,8}$/;

/** The type of each setting that a file may hold. Ranges are checked when a setting is used. */
const SETTING_TYPES: Record<keyof SavedSettings, string> = {
  theme: 'string',
  questionMarks: 'boolean',
  chording: 'string',
  sound: 'boolean',
  holdMs: 'number',
  cellSize: 'number',
  rows: 'number',
  cols: 'number',
  mines: 'number',
  noGuess: 'boolean',
};

export type ImportProblem = 'foreign' | 'damaged' | 'newer' | 'too-large';

export class ImportError extends Error {
  readonly problem: ImportProblem;
  /** Where in the file the damage is. */
  readonly place: string;

  constructor(problem: ImportProblem, place = '') {
    super(`The file cannot be imported: ${problem} ${place}`.trim());
    this.problem = problem;
    this.place = place;
  }
}

/** Best times, statistics and settings as the text of one JSON file. */
export function exportData(store: Store): string {
  // What an import would refuse is left out, or one odd value would spoil the whole file.
  const section = (kind: string, read: (key: string) => unknown) =>
    Object.fromEntries(
      store
        .names(`${kind}:`)
        .map((name) => name.slice(kind.length + 1))
        .filter((key) => CONFIGURATION_KEY.test(key))
        .map((key) => [key, read(key)]),
    );
  const data = {
    format: FORMAT,
    version: VERSION,
    best: section('best', (key) => readBestTimes(store, key).filter(isPlainTime)),
    totals: section('totals', (key) => [readTotals(store, key)].find(isImportableTotals)),
    daily: section('daily', (key) =>
      [store.read(`daily:${key}`, isDailyLog)].find(isImportableLog),
    ),
    settings: Object.fromEntries(knownSettings(readSettings(store)).filter(hasRightType)),
  };
  return JSON.stringify(data, null, 1);
}

function knownSettings(settings: object): [string, unknown][] {
  return Object.entries(settings).filter(([name]) => Object.hasOwn(SETTING_TYPES, name));
}

function hasRightType([name, value]: [string, unknown]): boolean {
  const isShort = typeof value !== 'string' || value.length <= 40;
  return typeof value === SETTING_TYPES[name as keyof SavedSettings] && isShort;
}

function readSection<Value>(data: Record<string, unknown>, kind: string, check: Check<Value>) {
  const section = data[kind];
  if (!isObject(section)) throw new ImportError('damaged', kind);
  const entries = Object.entries(section);
  if (entries.length > MAX_CONFIGURATIONS) throw new ImportError('too-large');
  for (const [key, value] of entries) {
    if (CONFIGURATION_KEY.test(key) && check(value)) continue;
    throw new ImportError('damaged', `${kind}.${key.slice(0, 40)}`);
  }
  return entries as [string, Value][];
}

function isPlainTime({ id, date }: StoredTime): boolean {
  return /^[\w-]{1,40}$/.test(id) && /^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/.test(date);
}

function isImportableTimes(value: unknown): value is StoredTime[] {
  return isTimeList(value) && value.every(isPlainTime);
}

function isImportableLog(value: unknown): value is DailyLog {
  const isReal = (day: string) => !day || !isNaN(Date.parse(day));
  return isDailyLog(value) && isReal(value.attempted) && isReal(value.won);
}

function isImportableTotals(value: unknown): value is Totals {
  return isTotals(value) && value.wins <= value.games && value.recent.length <= 100;
}

function parse(text: string): Record<string, unknown> {
  if (text.length > MAX_IMPORT_LENGTH) throw new ImportError('too-large');
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw text.includes(FORMAT) ? new ImportError('damaged', 'JSON') : new ImportError('foreign');
  }
  if (!isObject(data) || data.format !== FORMAT) throw new ImportError('foreign');
  if (typeof data.version === 'number' && data.version > VERSION) throw new ImportError('newer');
  if (data.version !== VERSION) throw new ImportError('damaged', 'version');
  return data;
}

/** Adding counts up would double them on a second import, so the longer history is kept. */
function mergeTotals(own: Totals, other: Totals): Totals {
  const { games, wins, streak, recent } = other.games > own.games ? other : own;
  return { games, wins, streak, recent, bestStreak: Math.max(own.bestStreak, other.bestStreak) };
}

function mergeDaily(own: DailyLog | undefined, other: DailyLog): DailyLog {
  const { won, streak } = own && own.won >= other.won ? own : other;
  const attempted = own && own.attempted > other.attempted ? own.attempted : other.attempted;
  return { attempted, won, streak };
}

/**
 * Merges an exported file into the store, and returns its settings for the caller to apply. The
 * whole file is checked first, so one that throws an `ImportError` has changed nothing.
 */
export function importData(store: Store, text: string): SavedSettings {
  const data = parse(text);
  const best = readSection(data, 'best', isImportableTimes);
  const totals = readSection(data, 'totals', isImportableTotals);
  const daily = readSection(data, 'daily', isImportableLog);
  if (!isObject(data.settings)) throw new ImportError('damaged', 'settings');
  const settings = knownSettings(data.settings);
  const wrong = settings.find((setting) => !hasRightType(setting));
  if (wrong) throw new ImportError('damaged', `settings.${wrong[0]}`);

  for (const [key, times] of best) {
    addBestTimes(
      store,
      key,
      times.map(({ elapsedMs, date, id }) => ({ elapsedMs, date, id })),
    );
  }
  for (const [key, other] of totals) {
    store.write(`totals:${key}`, mergeTotals(readTotals(store, key), other));
  }
  for (const [key, other] of daily) {
    store.write(`daily:${key}`, mergeDaily(store.read(`daily:${key}`, isDailyLog), other));
  }
  return Object.fromEntries(settings);
}
