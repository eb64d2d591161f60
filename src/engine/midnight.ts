/* When the day turns in a zone. It is apart from `daily.ts`, so that only features load it. */
import { dayIn, MINUTE_MS } from './daily.js';

const DAY_MINUTES = 1440;

/**
 * The first moment at which the date in a zone passes a test, which must come true within a day of
 * `near`, a UTC midnight. Searching needs no rule for days of 23 or 25 hours, nor for a midnight
 * that the clocks skip. Every zone's offset is a whole number of minutes.
 */
function firstMoment(zone: string, near: number, isReached: (day: string) => boolean): number {
  let [before, after] = [-DAY_MINUTES, DAY_MINUTES];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (isReached(dayIn(zone, near + middle * MINUTE_MS))) after = middle;
    else before = middle;
  }
  return near + after * MINUTE_MS;
}

/** The moment at which a date, as `YYYY-MM-DD`, gives way to the next in a zone. */
export function endOfDay(zone: string, day: string): number {
  return firstMoment(zone, Date.parse(day) + DAY_MINUTES * MINUTE_MS, (each) => each > day);
}

/** The milliseconds since the day turned in a zone. */
export function msSinceMidnight(zone: string, now = Date.now()): number {
  const today = dayIn(zone, now);
  return now - firstMoment(zone, Date.parse(today), (each) => each >= today);
}
