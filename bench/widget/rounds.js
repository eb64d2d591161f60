import { formatMs, percentile } from '../solver/measure.js';

const WARM_UPS = 2;

/** Runs the entrants in turn, round after round, so that a noisy moment falls on all alike. */
export async function interleave(rounds, entrants) {
  const times = entrants.map(() => []);
  for (let round = -WARM_UPS; round < rounds; round++) {
    for (const [at, run] of entrants.entries()) {
      const ms = await run(round + WARM_UPS);
      if (round >= 0) times[at].push(ms);
    }
  }
  return times;
}

const median = (times) => percentile(times, 0.5);
export const ratio = (slower, faster, decimals = 1) =>
  `${(median(slower) / median(faster)).toFixed(decimals)}×`;

export function spread(times) {
  const [low, high] = [0.25, 0.75].map((share) => Number(percentile(times, share).toPrecision(3)));
  return `${formatMs(median(times))} (${low}–${high})`;
}
