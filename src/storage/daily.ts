import { sizeKey } from '../engine/levels.js';
import type { Setup } from '../engine/setup.js';
import {
  dayNumber,
  daysOfLog,
  isDailyLog,
  isDays,
  joinDays,
  NO_DAYS,
  streakUpTo,
  type Day,
  type DayResult,
  type Days,
} from './days.js';
import { isTotals } from './history.js';
import type { Store } from './store.js';
import { unlessSame } from './values.js';

/** The log of the first format counts too, since a tab that runs its release may write it. */
function readLog(store: Store, size: string): Days {
  const log = store.read(`daily:${size}`, isDailyLog);
  return log ? daysOfLog(log) : NO_DAYS;
}

/** `size` is a `sizeKey`. */
export function readDays(store: Store, size: string): Days {
  return joinDays(store.read(`days:${size}`, isDays) ?? NO_DAYS, readLog(store, size));
}

export function addDays(store: Store, size: string, more: Days): void {
  // The log is about to move on, so what it knows is kept too.
  const known = joinDays(readLog(store, size), more);
  store.add(`days:${size}`, isDays, (days) => unlessSame(days, joinDays(days ?? NO_DAYS, known)));
}

/** `undefined` if the player has not seen this daily board. */
export function readDay(store: Store, setup: Setup): Day | undefined {
  const days = readDays(store, sizeKey(setup));
  return days.seen[setup.daily!] ?? (streakUpTo(days, dayNumber(setup.daily!)) ? {} : undefined);
}

/** How the first attempt at this board ended. `key` is its configuration. */
export function resultOfDay(store: Store, setup: Setup, key: string): DayResult | undefined {
  const result = readDay(store, setup)?.result;
  if (result || store.read(`daily:${sizeKey(setup)}`, isDailyLog)?.won !== setup.daily)
    return result;
  // The first format kept no result, but a day that it won is the latest win of its totals.
  const elapsedMs = store.read(`totals:${key}`, isTotals)?.recent.at(-1);
  return elapsedMs === undefined ? undefined : { won: true, elapsedMs, ranked: true };
}

/** A streak lives on until a whole day has passed without a win. */
export function dailyStreak(store: Store, setup: Setup): number {
  const days = readDays(store, sizeKey(setup));
  const day = dayNumber(setup.daily!);
  return streakUpTo(days, day) || streakUpTo(days, day - 1);
}

/** Notes that a daily board was seen, with whatever else is known of its day. */
export function noteDay(store: Store, setup: Setup, today: string, known: Day = {}): void {
  const day = setup.daily!;
  const isWin = isRankedWin(known.result);
  addDays(store, sizeKey(setup), { seen: { [day]: known }, streaks: isWin ? [[day, 1]] : [] });
  // The first format takes every day before its latest for played, so the future stays out of it.
  if (day > today) return;

  const streak = dailyStreak(store, setup);
  const isLatest = (logged: string) => logged < day || logged > today;
  store.edit(`daily:${sizeKey(setup)}`, isDailyLog, (log) => {
    const next = { attempted: '', won: '', streak: 0, ...log };
    if (isLatest(next.attempted)) next.attempted = day;
    if (isWin && isLatest(next.won)) Object.assign(next, { won: day, streak });
    return unlessSame(log, next);
  });
}

function isRankedWin(result: DayResult | undefined): boolean {
  return Boolean(result?.won && result.ranked);
}
