import { formatLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { sizeKey } from '../engine/levels.js';
import { fingerprint } from '../engine/random.js';
import type { Setup } from '../engine/setup.js';

/**
 * Names all that changes a board's difficulty, such as `16x30x99:opening:no-guess`. It is part of
 * stored keys: changing its text orphans every best time and total.
 */
export function configurationKey(setup: Setup, layout: Layout | null): string {
  return [
    sizeKey(setup),
    setup.firstClick,
    setup.noGuess && 'no-guess',
    setup.winByFlags && 'win-by-flags',
    setup.daily && 'daily',
    setup.seed && `seed-${fingerprint(setup.seed)}`,
    setup.fixed && layout && `layout-${fingerprint(formatLayout(layout))}`,
    setup.start !== undefined && `start-${setup.start}`,
  ]
    .filter(Boolean)
    .join(':');
}
