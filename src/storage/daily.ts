import { sizeKey } from '../engine/levels.js';
import type { Setup } from '../engine/setup.js';
import {
  dayNumber,
  isDays,
  joinDays,
  NO_DAYS,
  streakUpTo,
  type Day,
  type DayResult,
  type Days,
} from './days.js';
import type { Store } from './store.js';
import { unlessSame } from './values.js';

/** How the daily boards of one size, such as `9x9x10`, have gone. */
export function readDays(store: Store, size: string): Days {
  return store.read(`days:${size}`, isDays) ?? NO_DAYS;
}

export function addDays(store: Store, size: string, more: Days): void {
  store.add(`days:${size}`, isDays, (days) => unlessSame(days, joinDays(days ?? NO_DAYS, more)));
}

/** What is known of a daily board's day, or `undefined` if the player has not seen the board. */
export function readDay(store: Store, setup: Setup): Day | undefined {
  const days = readDays(store, sizeKey(setup));
  return days.seen[setup.daily!] ?? (streakUpTo(days, dayNumber(setup.daily!)) ? {} : undefined);
}

/** How the first attempt at this daily board ended. */
export function resultOfDay(store: Store, setup: Setup): DayResult | undefined {
  return readDay(store, setup)?.result;
}

/** The days won in a row up to this board's day. A streak ends only after a whole day with no win. */
export function dailyStreak(store: Store, setup: Setup): number {
  const days = readDays(store, sizeKey(setup));
  const day = dayNumber(setup.daily!);
  return streakUpTo(days, day) || streakUpTo(days, day - 1);
}

/** Records that the player has seen a daily board. A ranked win in `known` adds to the streak. */
export function noteDay(store: Store, setup: Setup, known: Day = {}): void {
  const day = setup.daily!;
  const isWin = known.result?.won && known.result.ranked;
  addDays(store, sizeKey(setup), { seen: { [day]: known }, streaks: isWin ? [[day, 1]] : [] });
}
