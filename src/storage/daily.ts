import { dayOf } from '../engine/daily.js';
import { sizeKey } from '../engine/levels.js';
import type { Setup } from '../engine/setup.js';
import { isCount, isObject, type Store } from './store.js';

/** How the daily boards of one size have gone. A day is `YYYY-MM-DD`, or empty for never. */
export interface DailyLog {
  attempted: string;
  won: string;
  /** The days won in a row, up to `won`. */
  streak: number;
}

const DAY_MS = 86_400_000;

function isDay(value: unknown): boolean {
  return typeof value === 'string' && /^(\d{4}-\d\d-\d\d)?$/.test(value);
}

export function isDailyLog(value: unknown): value is DailyLog {
  return isObject(value) && isDay(value.attempted) && isDay(value.won) && isCount(value.streak);
}

function readLog(store: Store, setup: Setup): DailyLog {
  return store.read(`daily:${sizeKey(setup)}`, isDailyLog) ?? { attempted: '', won: '', streak: 0 };
}

function changeLog(store: Store, setup: Setup, change: Partial<DailyLog>): void {
  store.write(`daily:${sizeKey(setup)}`, { ...readLog(store, setup), ...change });
}

export function wasAttempted(store: Store, setup: Setup): boolean {
  return readLog(store, setup).attempted >= setup.daily!;
}

export function noteAttempt(store: Store, setup: Setup): void {
  if (!wasAttempted(store, setup)) changeLog(store, setup, { attempted: setup.daily! });
}

/** A streak lives on until a whole day has passed without a win. */
export function dailyStreak(store: Store, setup: Setup): number {
  const { won, streak } = readLog(store, setup);
  const dayBefore = dayOf(new Date(Date.parse(setup.daily!) - DAY_MS));
  return won >= dayBefore ? streak : 0;
}

export function noteDailyWin(store: Store, setup: Setup): void {
  if (readLog(store, setup).won >= setup.daily!) return;
  changeLog(store, setup, { won: setup.daily!, streak: dailyStreak(store, setup) + 1 });
}
