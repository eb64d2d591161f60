import { dayOf } from '../engine/daily.js';
import { isCount, isObject } from './values.js';

/** How the first attempt at a daily board ended. */
export interface DayResult {
  won: boolean;
  elapsedMs: number;
  ranked: boolean;
}

/** Why a first attempt is not ranked. */
export type DayCause = 'help' | 'undo' | 'shared' | 'seen' | 'unsaved' | 'first-click';

/** A day whose daily board the player has seen. */
export interface Day {
  /** Whether the player has seen more of the board than their first attempt showed. */
  isExposed?: boolean;
  /** Whether the first attempt was begun after its day, and so adds to no streak. */
  isLate?: boolean;
  cause?: DayCause;
  result?: DayResult;
  /** The time of a win on a later attempt. */
  laterWinMs?: number;
}

type Streak = [lastDay: string, length: number];

/** How the daily boards of one series have gone. A day is `YYYY-MM-DD`. */
export interface Days {
  seen: Record<string, Day>;
  /** Every run of days won, oldest first. */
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

/** The latest dates of a series that are kept: over 13 years of them. Streaks are never dropped. */
export const DAYS_KEPT = 5000;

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

/** A later win stands in, unranked, for a first attempt that was never finished. */
export function resultOf({ result, laterWinMs }: Day): DayResult | undefined {
  return (
    result ??
    (isCount(laterWinMs) ? { won: true, elapsedMs: laterWinMs, ranked: false } : undefined)
  );
}

/** Adds what has happened on this device. Nothing that is already known of a day is replaced. */
export function extendDays(days: Days, more: Days): Days {
  const seen = { ...days.seen };
  // Fields keep their order, or two tabs that repeat their edits would rewrite each other's text.
  for (const [day, known] of Object.entries(more.seen))
    seen[day] = { ...seen[day], ...known, ...seen[day] };
  return {
    seen: Object.fromEntries(Object.entries(seen).sort().slice(-DAYS_KEPT)),
    streaks: joinStreaks([...days.streaks, ...more.streaks]),
  };
}

/** Sorts streaks, and joins those that overlap or touch. */
export function joinStreaks(streaks: Streak[]): Streak[] {
  const spans = streaks
    .filter(([, length]) => length)
    .map(([last, length]) => ({ before: dayNumber(last) - length, last: dayNumber(last) }))
    .sort((a, b) => a.before - b.before);
  const joined: typeof spans = [];
  for (const span of spans) {
    const previous = joined.at(-1);
    if (!previous || span.before > previous.last) joined.push(span);
    else previous.last = Math.max(previous.last, span.last);
  }
  return joined.map(({ before, last }) => [dayOf(new Date(last * DAY_MS)), last - before]);
}

/** How many days in a row were won up to `day`, a `dayNumber`. It is 0 if that day was not won. */
export function streakUpTo({ streaks }: Days, day: number): number {
  for (const [last, length] of streaks) {
    const after = dayNumber(last) - day;
    if (after >= 0 && after < length) return length - after;
  }
  return 0;
}
