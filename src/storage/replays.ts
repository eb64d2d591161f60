import { EXPENDABLE, type Store } from './store.js';

/** The most characters that all replays may take together: about a fifth of a site's storage. */
export const REPLAY_BUDGET = 500_000;

/** The game's code, and when it was stored. */
type StoredReplay = [code: string, storedAt: number];

function isReplay(value: unknown): value is StoredReplay {
  return Array.isArray(value) && typeof value[0] === 'string' && typeof value[1] === 'number';
}

/** The code of the best time with this id, unless it was dropped to make room. */
export function readReplay(store: Store, id: string): string | undefined {
  return store.read(EXPENDABLE + id, isReplay)?.[0];
}

/** Stores a best time's replay, and drops the oldest others that no longer fit the budget. */
export function keepReplay(store: Store, id: string, code: string): void {
  let room = REPLAY_BUDGET - code.length;
  if (room < 0) return;
  const newestFirst = store
    .names(EXPENDABLE)
    .map((name) => ({ name, replay: store.read(name, isReplay) ?? (['', 0] as StoredReplay) }))
    .sort((a, b) => b.replay[1] - a.replay[1]);
  for (const { name, replay } of newestFirst) {
    room -= replay[0].length;
    if (room < 0) store.remove(name);
  }
  store.write(EXPENDABLE + id, [code, Date.now()]);
}
