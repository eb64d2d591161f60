import { isCount, isObject } from './values.js';

/** How the first attempt at a daily board ended. */
export interface DayResult {
  won: boolean;
  elapsedMs: number;
  ranked: boolean;
}

/** A day whose daily board the player has seen. */
export interface Day {
  /** Whether the player has seen more of the board than their first attempt showed. */
  isExposed?: boolean;
  result?: DayResult;
}

type Streak = [lastDay: string, length: number];

/** How the daily boards of one size have gone. A day is `YYYY-MM-DD`. */
export interface Days {
  /** The last 40 days seen, in the order of seeing and not by date, since a device's date may be wrong. */
  seen: Record<string, Day>;
  /** Every run of ranked wins, oldest first. */
  streaks: Streak[];
}

/** The first release's record of daily boards: the latest day attempted and won, or `''` for none. */
export interface DailyLog {
  attempted: string;
  won: string;
  /** The days won in a row, up to `won`. */
  streak: number;
}

const DAY_MS = 86_400_000;
const SEEN_KEPT = 40;

export const NO_DAYS: Days = { seen: {}, streaks: [] };

/** Days since 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function isDay(value: unknown): value is string {
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && !isNaN(dayNumber(value));
}

export function isDailyLog(value: unknown): value is DailyLog {
  const isDayOrNever = (day: unknown) => day === '' || isDay(day);
  return (
    isObject(value) && [value.attempted, value.won].every(isDayOrNever) && isCount(value.streak)
  );
}

export function isDays(value: unknown): value is Days {
  const isResult = (result: unknown) => isObject(result) && isCount(result.elapsedMs);
  const isSeen = ([day, seen]: [string, unknown]) =>
    isDay(day) && isObject(seen) && (seen.result === undefined || isResult(seen.result));
  const isStreak = (streak: unknown) =>
    Array.isArray(streak) && isDay(streak[0]) && isCount(streak[1]);
  return (
    isObject(value) &&
    isObject(value.seen) &&
    Object.entries(value.seen).every(isSeen) &&
    Array.isArray(value.streaks) &&
    value.streaks.every(isStreak)
  );
}

export function daysOfLog({ attempted, won, streak }: DailyLog): Days {
  return { seen: attempted ? { [attempted]: {} } : {}, streaks: won ? [[won, streak]] : [] };
}

/** Merges two records of days. Where both have a result for a day, that of `first` is kept. */
export function joinDays(first: Days, second: Days): Days {
  const seen = { ...first.seen };
  for (const [day, { isExposed, result }] of Object.entries(second.seen)) {
    const known = seen[day] ?? {};
    seen[day] = {
      isExposed: Boolean(known.isExposed ?? isExposed) || undefined,
      result: known.result ?? result,
    };
  }
  return {
    seen: Object.fromEntries(Object.entries(seen).slice(-SEEN_KEPT)),
    streaks: joinStreaks([...first.streaks, ...second.streaks]),
  };
}

/** Sorts streaks, and joins those that overlap or touch. */
function joinStreaks(streaks: Streak[]): Streak[] {
  const dayBefore = ([last, length]: Streak) => dayNumber(last) - length;
  const joined: Streak[] = [];
  for (const streak of streaks.sort((a, b) => dayBefore(a) - dayBefore(b))) {
    const previous = joined.at(-1);
    if (!previous || dayBefore(streak) > dayNumber(previous[0])) joined.push(streak);
    else if (streak[0] > previous[0]) {
      joined[joined.length - 1] = [streak[0], dayNumber(streak[0]) - dayBefore(previous)];
    }
  }
  return joined;
}

/** How many days in a row were won up to `day`, a `dayNumber`. It is 0 if that day was not won. */
export function streakUpTo({ streaks }: Days, day: number): number {
  for (const [last, length] of streaks) {
    const after = dayNumber(last) - day;
    if (after >= 0 && after < length) return length - after;
  }
  return 0;
}
