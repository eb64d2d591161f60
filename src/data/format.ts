/* The format of exported data, and its checks. src/storage/README.md describes it. */
import { fingerprint } from '../engine/random.js';
import { isTimeList, type StoredTime } from '../storage/best-times.js';
import { CONFIGURATION_KEY } from '../storage/configurations.js';
import { daysOfLog, isDailyLog, isDays, type Days } from '../storage/days.js';
import {
  historyOf,
  isHistoryList,
  isTotals,
  UNNAMED,
  type History,
  type Totals,
} from '../storage/history.js';
import type { SavedSettings } from '../storage/settings.js';
import { isCount, isObject, parseJson, type Check } from '../storage/values.js';

export const FORMAT = 'mine-sweeper-data';
export const VERSION = 3;

/** In characters: ten times what a site's whole storage can hold. */
export const MAX_IMPORT_LENGTH = 50_000_000;

/** Starts the id of a history made from a file of version 1, which does not name its browser. */
export const FROM_FILE = `${UNNAMED}file-`;

/** The `playedAt` of a history that has no date, but gives the streak and so must sort last. */
export const LISTED_LAST = 1;

export const GAME_KEY = /^[\w-]{1,40}:\d{1,4}(-guest)?:[\w-]{1,40}$/;
const ID = /^[\w-]{1,40}$/;

/** A player's results, settings and unfinished games, as plain JSON. Store it and pass it on whole. */
export interface PlayerData {
  readonly format: 'mine-sweeper-data';
  readonly version: number;
}

export const GAME_FLAGS = [
  'isChosen',
  'isShared',
  'isFair',
  'isFirstAttempt',
  'isDated',
  'flagMode',
] as const;

/** An unfinished game. Its fields are those of a `Save`, and the time on its clock. */
export interface ExportedGame extends Record<(typeof GAME_FLAGS)[number], boolean> {
  code: string;
  elapsedMs: number;
  savedAt: number;
}

/** Data of any version, in the shape of the newest. */
export interface Data extends PlayerData {
  best: Record<string, StoredTime[]>;
  totals: Record<string, History[]>;
  daily: Record<string, Days>;
  settings: SavedSettings;
  /** When each setting was last changed, where that is known. */
  changedAt: Record<string, number>;
  games: Record<string, ExportedGame>;
  /** When each exported game was finished or replaced. */
  ended: Record<string, number>;
}

/** The type of each setting that data may hold. Ranges are checked when a setting is used. */
const SETTING_TYPES: Record<keyof SavedSettings, string> = {
  theme: 'string',
  questionMarks: 'boolean',
  chording: 'string',
  sound: 'boolean',
  easyFlags: 'boolean',
  dimSolved: 'boolean',
  hideClock: 'boolean',
  orientation: 'string',
  showFigures: 'boolean',
  openKey: 'string',
  flagKey: 'string',
  chordKey: 'string',
  holdMs: 'number',
  cellSize: 'number',
  rows: 'number',
  cols: 'number',
  mines: 'number',
  noGuess: 'boolean',
  guessing: 'string',
  logic: 'string',
  customRows: 'number',
  customCols: 'number',
  customMines: 'number',
  playerName: 'string',
};

const CAUSES = {
  foreign: 'it was not exported from this game',
  'cut-short': 'it is incomplete, or is not valid JSON',
  damaged: 'it is damaged at',
  newer: 'it is from a newer version',
  'too-large': 'it is too large',
};

export class ImportError extends Error {
  override readonly name = 'ImportError';
  readonly problem: keyof typeof CAUSES;
  /** Where in the data the damage is. */
  readonly place: string;

  constructor(problem: ImportError['problem'], place = '') {
    super(`The data cannot be read: ${`${CAUSES[problem]} ${place}`.trim()}.`);
    this.problem = problem;
    this.place = place;
  }
}

export function knownSettings(settings: object): [string, unknown][] {
  return Object.entries(settings).filter(([name]) => Object.hasOwn(SETTING_TYPES, name));
}

export function hasRightType([name, value]: [string, unknown]): boolean {
  const isShort = typeof value !== 'string' || value.length <= 80;
  return typeof value === SETTING_TYPES[name as keyof SavedSettings] && isShort;
}

export function isPlainTime({ id, date }: StoredTime): boolean {
  return ID.test(id) && /^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/.test(date);
}

export function isPlainHistory(history: History): boolean {
  return ID.test(history.id) && isCount(history.playedAt ?? 0) && isPlainTotals(history);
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

function isGame(value: unknown): value is ExportedGame {
  return (
    isObject(value) &&
    typeof value.code === 'string' &&
    [value.elapsedMs, value.savedAt].every(isCount) &&
    GAME_FLAGS.every((flag) => typeof value[flag] === 'boolean')
  );
}

/** Totals of version 1 have no id. Equal ones get the same id each time, and so count once. */
function historiesOfTotals(totals: Totals): History[] {
  return [historyOf(FROM_FILE + fingerprint(JSON.stringify(historyOf('', totals))), totals)];
}

export function mapValues<From, To>(
  section: Record<string, From>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(section).map(([key, value]) => [key, convert(value)]));
}

function readSection<Value>(
  data: Record<string, unknown>,
  name: string,
  check: Check<Value>,
  keys = CONFIGURATION_KEY,
): Record<string, Value> {
  const section = data[name];
  if (!isObject(section)) throw new ImportError('damaged', name);
  for (const [key, value] of Object.entries(section)) {
    if (!keys.test(key) || !check(value))
      throw new ImportError('damaged', `${name}.${key.slice(0, 40)}`);
  }
  return section as Record<string, Value>;
}

function readSettings({ settings }: Record<string, unknown>): SavedSettings {
  if (!isObject(settings)) throw new ImportError('damaged', 'settings');
  const known = knownSettings(settings);
  const wrong = known.find((setting) => !hasRightType(setting));
  if (wrong) throw new ImportError('damaged', `settings.${wrong[0]}`);
  return Object.fromEntries(known);
}

function parse(text: string): unknown {
  if (text.length > MAX_IMPORT_LENGTH) throw new ImportError('too-large');
  const data = parseJson(text.trim());
  if (data === undefined && text.includes(FORMAT)) throw new ImportError('cut-short');
  return data;
}

/** Checks exported data or its text. Throws an `ImportError` that says what is wrong, and where. */
export function readData(given: unknown): Data {
  const data = typeof given === 'string' ? parse(given) : given;
  if (!isObject(data) || data.format !== FORMAT) throw new ImportError('foreign');
  const { version } = data;
  if (typeof version === 'number' && version > VERSION) throw new ImportError('newer');
  if (version !== 1 && version !== 2 && version !== 3) throw new ImportError('damaged', 'version');

  return {
    format: FORMAT,
    version,
    best: readSection(data, 'best', isPlainTimes),
    totals:
      version > 1
        ? readSection(data, 'totals', isPlainHistories)
        : mapValues(readSection(data, 'totals', isPlainTotals), historiesOfTotals),
    daily:
      version > 1
        ? readSection(data, 'daily', isDays)
        : mapValues(readSection(data, 'daily', isDailyLog), daysOfLog),
    settings: readSettings(data),
    changedAt: version > 2 ? readSection(data, 'changedAt', isCount, ID) : {},
    games: version > 2 ? readSection(data, 'games', isGame, GAME_KEY) : {},
    ended: version > 2 ? readSection(data, 'ended', isCount, GAME_KEY) : {},
  };
}
