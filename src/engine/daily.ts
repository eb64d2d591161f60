import { sizeKey } from './levels.js';
import { createRandom } from './random.js';
import type { Setup } from './setup.js';

/** The UTC date of a moment, as `YYYY-MM-DD`. */
export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}

/** Everyone with the same date, size and mine count shares this seed. */
export function dailySeed(setup: Setup): string {
  return `daily:${setup.daily}:${sizeKey(setup)}`;
}

/** The cell on which a daily board must be started. */
export function dailyStart(setup: Setup): number {
  return createRandom(`start:${dailySeed(setup)}`)(setup.rows * setup.cols);
}
