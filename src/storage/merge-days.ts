/*
 * Merges the days of several devices. Order, grouping and repeats make no difference, because each
 * field is either a union or the first of its values in a fixed order.
 */
import {
  DAYS_KEPT,
  isDays,
  joinStreaks,
  NO_DAYS,
  type Day,
  type DayCause,
  type DayResult,
  type Days,
} from './days.js';
import type { Store } from './store.js';
import { isCount, unlessSame } from './values.js';

const CAUSES: DayCause[] = ['help', 'undo', 'shared', 'seen', 'unsaved', 'first-click'];

/** A ranked result comes first, then a win, and then the shorter time. */
function compareResults(a: DayResult, b: DayResult): number {
  return +b.ranked - +a.ranked || +b.won - +a.won || a.elapsedMs - b.elapsedMs;
}

/** A day that only one device has seen is joined with itself. */
function joinDay(a: Day, b: Day): Day {
  const cause = CAUSES.find((each) => each === a.cause || each === b.cause);
  const [result] = [a.result ?? [], b.result ?? []]
    .flat()
    .map(({ won, elapsedMs, ranked }) => ({ won: !!won, elapsedMs, ranked: !!ranked }))
    .sort(compareResults);
  const laterWins = [a.laterWinMs, b.laterWinMs].filter(isCount);

  const day: Day = {};
  if (a.isExposed || b.isExposed) day.isExposed = true;
  if (a.isLate && b.isLate) day.isLate = true;
  if (cause) day.cause = cause;
  if (result) day.result = result;
  if (laterWins.length) day.laterWinMs = Math.min(...laterWins);
  return day;
}

/** The result is sorted and holds only known fields, so equal data gives equal JSON. */
export function joinDays(first: Days, second: Days): Days {
  const days = Object.keys({ ...first.seen, ...second.seen })
    .sort()
    .slice(-DAYS_KEPT);
  return {
    seen: Object.fromEntries(
      days.map((day) => [
        day,
        joinDay(first.seen[day] ?? second.seen[day], second.seen[day] ?? first.seen[day]),
      ]),
    ),
    streaks: joinStreaks([...first.streaks, ...second.streaks]),
  };
}

/** A copy of the days of one series, such as `9x9x10`, in the form that `joinDays` gives. */
export function readDays(store: Store, series: string): Days {
  return joinDays(store.read(`days:${series}`, isDays) ?? NO_DAYS, NO_DAYS);
}

/** Merges days from elsewhere into the store. */
export function addDays(store: Store, series: string, more: Days): void {
  store.add(`days:${series}`, isDays, (days) => unlessSame(days, joinDays(days ?? NO_DAYS, more)));
}
