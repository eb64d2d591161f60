import type { Store } from './store.js';

/** The two stored values whose sum is a configuration's totals. */
export const TOTALS_KINDS = ['played', 'imported'];

export const CONFIGURATION_KEY = /^\d{1,4}x\d{1,4}x\d{1,6}(:[\w-]{1,40}){0,10}$/;

/** The configurations, or series of daily boards, that have a stored value of any of these kinds. */
export function keysOf(store: Store, kinds: string[]): string[] {
  const keys = store.names('').flatMap((name) => {
    const [kind] = name.split(':');
    return kinds.includes(kind) ? [name.slice(kind.length + 1)] : [];
  });
  return [...new Set(keys)].filter((key) => CONFIGURATION_KEY.test(key));
}

/** Every configuration that has a best time or a counted game. */
export function playedConfigurations(store: Store): string[] {
  return keysOf(store, ['best', ...TOTALS_KINDS]);
}

export function clearTotals(store: Store, key: string): void {
  for (const kind of TOTALS_KINDS) store.remove(`${kind}:${key}`);
}
