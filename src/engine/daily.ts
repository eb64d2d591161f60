import { sizeKey } from './levels.js';
import { createRandom } from './random.js';
import type { Setup } from './setup.js';

export const MINUTE_MS = 60_000;

/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The UTC date of a moment, as `YYYY-MM-DD`. */
export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}

/** Whether a text is `YYYY-MM-DD`. Writing it again exposes days such as 30 February. */
export function isRealDay(text: string): boolean {
  return /^\d{4}-/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

/**
 * The date of a moment in `UTC`, `local` or an IANA zone, as `YYYY-MM-DD`. Only the last needs
 * `Intl`, whose first use is slow. An unknown zone throws.
 */
export function dayIn(timeZone: string, moment = Date.now()): string {
  const date = new Date(moment);
  if (timeZone === 'UTC') return dayOf(date);
  if (timeZone === 'local') return dayOf(new Date(moment - date.getTimezoneOffset() * MINUTE_MS));
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formats.set(timeZone, format);
  const [month, day, year] = format.format(date).split('/').map(Number);
  return dayOf(new Date(Date.UTC(year, month - 1, day)));
}

/**
 * Everyone with the same date, size, mine count and `seed` shares this seed. Changing its text
 * changes the board of every past day.
 */
export function dailySeed(setup: Setup): string {
  return `daily:${setup.daily}:${sizeKey(setup)}${setup.seed ? `:${setup.seed}` : ''}`;
}

/** The cell on which a daily board must be started. */
export function dailyStart(setup: Setup): number {
  return createRandom(`start:${dailySeed(setup)}`)(setup.rows * setup.cols);
}
