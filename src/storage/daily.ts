import type { Setup } from '../engine/setup.js';
import { seriesKey, type Series } from './configuration-key.js';
import {
  dayNumber,
  extendDays,
  isDays,
  NO_DAYS,
  resultOf,
  streakUpTo,
  type Day,
  type DayResult,
  type Days,
} from './days.js';
import type { Store } from './store.js';
import { unlessSame } from './values.js';

/** How the player's daily boards of one size and seed have gone. A date is `YYYY-MM-DD`. */
export interface DailyHistory {
  /** The date in `daily-zone`. */
  today: string;
  /** The days won in a row up to today, or up to yesterday while today is not won. */
  streak: number;
  bestStreak: number;
  /** The result of each date that was played to its end. */
  results: Record<string, { won: boolean; elapsedMs: number; ranked: boolean }>;
}

/** The store's own object, which may hold years, and must not be changed. */
function storedDays(store: Store, series: Series): Days {
  return store.read(`days:${seriesKey(series)}`, isDays) ?? NO_DAYS;
}

/** What is known of a daily board's day, or `undefined` if the player has not seen the board. */
export function readDay(store: Store, setup: Setup): Day | undefined {
  const days = storedDays(store, setup);
  return days.seen[setup.daily!] ?? (streakUpTo(days, dayNumber(setup.daily!)) ? {} : undefined);
}

/** How the first attempt at this daily board ended. */
export function resultOfDay(store: Store, setup: Setup): DayResult | undefined {
  return readDay(store, setup)?.result;
}

/** A streak ends only after a whole day with no win. */
function streakOn(days: Days, day: string): number {
  return streakUpTo(days, dayNumber(day)) || streakUpTo(days, dayNumber(day) - 1);
}

/** The days of this board's series that were won in a row, up to a day or else the board's own. */
export function dailyStreak(store: Store, setup: Setup, day = setup.daily!): number {
  return streakOn(storedDays(store, setup), day);
}

export function dailyHistory(store: Store, series: Series, today: string): DailyHistory {
  const days = storedDays(store, series);
  const results: DailyHistory['results'] = {};
  for (const [day, known] of Object.entries(days.seen)) {
    const result = resultOf(known);
    if (result) results[day] = { ...result };
  }
  const bestStreak = Math.max(0, ...days.streaks.map(([, length]) => length));
  return { today, streak: streakOn(days, today), bestStreak, results };
}

/** Records that the player has seen a daily board, and what else is not yet known of its day. */
export function noteDay(store: Store, setup: Setup, known: Day = {}, addsToStreak = false): void {
  const day = setup.daily!;
  const more: Days = { seen: { [day]: known }, streaks: addsToStreak ? [[day, 1]] : [] };
  store.add(`days:${seriesKey(setup)}`, isDays, (days) =>
    unlessSame(days, extendDays(days ?? NO_DAYS, more)),
  );
}
