import { isCount, isObject, type Store } from './store.js';

/** An unfinished game, under `save:SEAT:SLOT`. Each widget writes only to a slot of its own. */
export interface Save {
  code: string;
  savedAt: number;
  /** Whether a page still had the game open. */
  isHeld: boolean;
  /** Whether the player picked the board in the level menu. */
  isChosen: boolean;
}

export interface NamedSave extends Save {
  name: string;
}

/** A held save this old belongs to a page that ended without notice, or that will save again. */
const ABANDONED_MS = 30 * 60_000;

function isSave(value: unknown): value is Save {
  return isObject(value) && typeof value.code === 'string' && isCount(value.savedAt);
}

function readSaves(store: Store, start: string): NamedSave[] {
  return store.names(start).flatMap((name) => {
    const save = store.read(name, isSave);
    return save ? [{ ...save, name }] : [];
  });
}

export function saveName(seat: string, slot: string): string {
  return `save:${seat}:${slot}`;
}

/**
 * The saves that a widget in this seat may take over, best first: the one that this tab wrote last,
 * then those that no open page is playing, newest first.
 */
export function availableSaves(store: Store, seat: string, ownName: string | null): NamedSave[] {
  const isOwn = ({ name }: NamedSave) => Number(name === ownName);
  return readSaves(store, saveName(seat, ''))
    .filter((save) => isOwn(save) || !save.isHeld || Date.now() - save.savedAt > ABANDONED_MS)
    .sort((a, b) => isOwn(b) - isOwn(a) || b.savedAt - a.savedAt);
}
