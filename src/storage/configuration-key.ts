import { formatLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { sizeKey, type BoardSize } from '../engine/levels.js';
import { fingerprint } from '../engine/random.js';
import type { Logic, Setup } from '../engine/setup.js';

/** What sets one series of daily boards apart from another. */
export type Series = BoardSize &
  Pick<Setup, 'seed'> & { readonly logic?: Logic | null | undefined };

function seedTrait({ seed }: Series): string | null {
  return seed && `seed-${fingerprint(seed)}`;
}

/**
 * Names a series of daily boards: its size, and then each trait that is not the default, such as
 * `9x9x10:seed-7qp8r2-171r5g7`. It is part of stored keys: changing its text orphans every streak.
 */
export function seriesKey(series: Series): string {
  return [sizeKey(series), series.logic !== 'any' && series.logic, seedTrait(series)]
    .filter(Boolean)
    .join(':');
}

/**
 * Names all that changes a board's difficulty, such as `16x30x99:opening:no-guess`. It is part of
 * stored keys: changing its text orphans every best time and total.
 */
export function configurationKey(setup: Setup, layout: Layout | null): string {
  return [
    sizeKey(setup),
    setup.firstClick,
    setup.noGuess && 'no-guess',
    setup.logic,
    setup.guessing,
    setup.winByFlags && 'win-by-flags',
    setup.daily && 'daily',
    seedTrait(setup),
    setup.fixed && layout && `layout-${fingerprint(formatLayout(layout))}`,
    setup.start !== undefined && `start-${setup.start}`,
  ]
    .filter(Boolean)
    .join(':');
}
