import { isCount, isObject } from './values.js';

/** How the first attempt at a daily board ended. */
export interface DayResult {
  won: boolean;
  elapsedMs: number;
  ranked: boolean;
}

/** A day whose board the player has had in front of them. */
export interface Day {
  /** Whether they have seen more of it than their first attempt showed. */
  isExposed?: boolean;
  result?: DayResult;
}

type Streak = [lastDay: string, length: number];

/** How the daily boards of one size have gone. A day is `YYYY-MM-DD`. */
export interface Days {
  /** The days last seen, in the order of seeing them: a device's date may be wrong for a while. */
  seen: Record<string, Day>;
  /** Every run of ranked wins, oldest first. */
  streaks: Streak[];
}

/** The first format, which knew only the latest attempt and win. Never is empty text. */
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

/** All that either knows. Where they differ on a day's result, the first stands. */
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

/** How many days in a row were won up to this one, or 0 if it was not. */
export function streakUpTo({ streaks }: Days, day: number): number {
  for (const [last, length] of streaks) {
    const after = dayNumber(last) - day;
    if (after >= 0 && after < length) return length - after;
  }
  return 0;
}
