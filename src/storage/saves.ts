import { isCount, isObject, type Store } from './store.js';

/** An unfinished game, under `save:PLACE:GAME`. */
export interface Save {
  code: string;
  savedAt: number;
  /** Whether a page still had the game open. */
  isHeld: boolean;
  /** Whether the player picked the board in the level menu. */
  isChosen: boolean;
  /** Names the widget that wrote it last. */
  holder?: string;
}

export interface NamedSave extends Save {
  name: string;
}

/** A held save this old belongs to a page that ended without notice, or that will save again. */
const ABANDONED_MS = 30 * 60_000;

function isSave(value: unknown): value is Save {
  return isObject(value) && typeof value.code === 'string' && isCount(value.savedAt);
}

export function readSave(store: Store, name: string): Save | undefined {
  return store.read(name, isSave);
}

function readSaves(store: Store, start: string): NamedSave[] {
  return store.names(start).flatMap((name) => {
    const save = readSave(store, name);
    return save ? [{ ...save, name }] : [];
  });
}

export function saveName(place: string, game: string): string {
  return `save:${place}:${game}`;
}

/**
 * The saves that a widget in this place may take over, best first: the one that this tab wrote last,
 * then those that no open page is playing, newest first.
 */
export function availableSaves(store: Store, place: string, ownName: string | null): NamedSave[] {
  const isOwn = ({ name }: NamedSave) => Number(name === ownName);
  return readSaves(store, saveName(place, ''))
    .filter((save) => isOwn(save) || !save.isHeld || Date.now() - save.savedAt > ABANDONED_MS)
    .sort((a, b) => isOwn(b) - isOwn(a) || b.savedAt - a.savedAt);
}
