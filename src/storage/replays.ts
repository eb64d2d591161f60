import { EXPENDABLE, type Store } from './store.js';
import { isCount } from './values.js';

/** The most characters that all replays may take together: about a fifth of a site's storage. */
export const REPLAY_BUDGET = 500_000;

/** Over budget, replays are deleted down to this size, so that the next win need not delete more. */
const LOW_WATER = REPLAY_BUDGET * 0.9;

/** Names the stored size of all replays, which spares a win from reading them. It may be too high. */
const TALLY = 'replays';

/** The game's code, and when it was stored. */
type StoredReplay = [code: string, storedAt: number];

function isReplay(value: unknown): value is StoredReplay {
  return Array.isArray(value) && typeof value[0] === 'string' && typeof value[1] === 'number';
}

/** The replay code of the best time with this id, unless it was deleted to make room. */
export function readReplay(store: Store, id: string): string | undefined {
  return store.read(EXPENDABLE + id, isReplay)?.[0];
}

/** Stores a best time's replay, in place of the oldest if need be. Returns whether it is kept. */
export function keepReplay(store: Store, id: string, code: string): boolean {
  if (code.length > REPLAY_BUDGET) return false;
  if (!store.write(EXPENDABLE + id, [code, Date.now()])) return false;
  const used = (store.read(TALLY, isCount) ?? Infinity) + code.length;
  store.write(TALLY, used > REPLAY_BUDGET ? dropOldest(store, EXPENDABLE + id) : used);
  return true;
}

/** Deletes the oldest replays if over budget. Returns how many characters the rest take. */
function dropOldest(store: Store, newest: string): number {
  const replays = store.names(EXPENDABLE).map((name) => {
    const [code, storedAt] = store.read(name, isReplay) ?? ['', 0];
    return { name, size: code.length, storedAt };
  });
  let used = replays.reduce((sum, { size }) => sum + size, 0);
  for (const { name, size } of replays.sort((a, b) => a.storedAt - b.storedAt)) {
    if (name === newest) continue;
    if (used <= REPLAY_BUDGET && used - size < LOW_WATER) break;
    store.remove(name);
    used -= size;
  }
  return used;
}
