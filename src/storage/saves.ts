import { isCount, isObject, type Store } from './store.js';

/** An unfinished game, under `save:SEAT:SLOT`. Each widget writes only to a slot of its own. */
export interface Save {
  code: string;
  savedAt: number;
  /** Whether a page had the game open when it was saved. */
  isHeld: boolean;
  /** Whether the player picked the board in the level menu. */
  isChosen: boolean;
}

/** A held save this old belongs to a page that ended without notice, or that will save again. */
const ABANDONED_MS = 30 * 60_000;

function isSave(value: unknown): value is Save {
  return isObject(value) && typeof value.code === 'string' && isCount(value.savedAt);
}

export function saveName(seat: string, slot: string): string {
  return `save:${seat}:${slot}`;
}

/**
 * The saves that a widget in this seat may take over, best first: the one that this tab wrote last,
 * then those that no open page is playing, newest first.
 */
export function availableSaves(store: Store, seat: string, ownName: string | null, now: number) {
  return store
    .names(saveName(seat, ''))
    .flatMap((name) => {
      const save = store.read(name, isSave);
      const isFree =
        save && (name === ownName || !save.isHeld || now - save.savedAt > ABANDONED_MS);
      return isFree ? [{ name, ...save }] : [];
    })
    .sort(
      (a, b) => Number(b.name === ownName) - Number(a.name === ownName) || b.savedAt - a.savedAt,
    );
}
