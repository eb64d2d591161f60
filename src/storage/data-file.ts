/* The format of an exported file, and its checks. README.md in this folder describes it. */
import { isTimeList, type StoredTime } from './best-times.js';
import { daysOfLog, isDailyLog, isDays, type Days } from './days.js';
import { isHistoryList, isTotals, type History, type Totals } from './history.js';
import type { SavedSettings } from './settings.js';
import { isObject, parseJson, type Check } from './values.js';

export const FORMAT = 'mine-sweeper-data';
export const VERSION = 2;

/** The longest file that is imported, in characters: ten times what a site's whole storage can hold. */
export const MAX_IMPORT_LENGTH = 50_000_000;
export const CONFIGURATION_KEY = /^\d{1,4}x\d{1,4}x\d{1,6}(:[\w-]{1,40}){0,8}$/;
const ID = /^[\w-]{1,40}$/;

/** The type of each setting that a file may hold. Ranges are checked when a setting is used. */
const SETTING_TYPES: Record<keyof SavedSettings, string> = {
  theme: 'string',
  questionMarks: 'boolean',
  chording: 'string',
  sound: 'boolean',
  easyFlags: 'boolean',
  dimSolved: 'boolean',
  holdMs: 'number',
  cellSize: 'number',
  rows: 'number',
  cols: 'number',
  mines: 'number',
  noGuess: 'boolean',
  customRows: 'number',
  customCols: 'number',
  customMines: 'number',
  playerName: 'string',
};

/** The contents of an exported file of any version. The lists pair a configuration or a size with its value. */
export interface DataFile {
  best: [string, StoredTime[]][];
  /** Version 1 has one set of totals for a configuration, without an id. */
  totals: [string, History[] | Totals][];
  daily: [string, Days][];
  settings: SavedSettings;
}

export type ImportProblem = 'foreign' | 'cut-short' | 'damaged' | 'newer' | 'too-large';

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

export function knownSettings(settings: object): [string, unknown][] {
  return Object.entries(settings).filter(([name]) => Object.hasOwn(SETTING_TYPES, name));
}

export function hasRightType([name, value]: [string, unknown]): boolean {
  const isShort = typeof value !== 'string' || value.length <= 40;
  return typeof value === SETTING_TYPES[name as keyof SavedSettings] && isShort;
}

export function isPlainTime({ id, date }: StoredTime): boolean {
  return ID.test(id) && /^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/.test(date);
}

export function isPlainHistory(history: History): boolean {
  return ID.test(history.id) && isPlainTotals(history);
}

function isPlainTotals(value: unknown): value is Totals {
  return isTotals(value) && value.wins <= value.games && value.recent.length <= 100;
}

function isPlainTimes(value: unknown): value is StoredTime[] {
  return isTimeList(value) && value.every(isPlainTime);
}

function isPlainHistories(value: unknown): value is History[] {
  return isHistoryList(value) && value.every(isPlainHistory);
}

function readSection<Value>(data: Record<string, unknown>, kind: string, check: Check<Value>) {
  const section = data[kind];
  if (!isObject(section)) throw new ImportError('damaged', kind);
  const entries = Object.entries(section);
  for (const [key, value] of entries) {
    if (CONFIGURATION_KEY.test(key) && check(value)) continue;
    throw new ImportError('damaged', `${kind}.${key.slice(0, 40)}`);
  }
  return entries as [string, Value][];
}

function readSettingsSection({ settings }: Record<string, unknown>): SavedSettings {
  if (!isObject(settings)) throw new ImportError('damaged', 'settings');
  const known = knownSettings(settings);
  const wrong = known.find((setting) => !hasRightType(setting));
  if (wrong) throw new ImportError('damaged', `settings.${wrong[0]}`);
  return Object.fromEntries(known);
}

/** Parses and checks an exported file. Throws an `ImportError` that says what is wrong, and where. */
export function readDataFile(text: string): DataFile {
  if (text.length > MAX_IMPORT_LENGTH) throw new ImportError('too-large');
  const data = parseJson(text.trim());
  if (data === undefined && text.includes(FORMAT)) throw new ImportError('cut-short');
  if (!isObject(data) || data.format !== FORMAT) throw new ImportError('foreign');
  const { version } = data;
  if (typeof version === 'number' && version > VERSION) throw new ImportError('newer');
  if (version !== 1 && version !== VERSION) throw new ImportError('damaged', 'version');

  const isFirst = version === 1;
  return {
    best: readSection(data, 'best', isPlainTimes),
    totals: isFirst
      ? readSection(data, 'totals', isPlainTotals)
      : readSection(data, 'totals', isPlainHistories),
    daily: isFirst
      ? readSection(data, 'daily', isDailyLog).map(([size, log]) => [size, daysOfLog(log)])
      : readSection(data, 'daily', isDays),
    settings: readSettingsSection(data),
  };
}
