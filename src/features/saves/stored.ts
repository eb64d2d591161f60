import type { Store } from '../../storage/store.js';
import { isCount, isObject } from '../../storage/values.js';

/** The most characters that all saves may take together. */
export const SAVE_BUDGET = 1_500_000;

/** An unfinished game, under `save:PLACE:GAME`. The first format has only the first four fields. */
export interface Save {
  code: string;
  /** When it was written. 0 marks an outdated save where storage had no room for `behind`. */
  savedAt: number;
  /** Whether a page had the game open at that time. */
  isHeld: boolean;
  /** Whether the player picked the board in the level menu. */
  isChosen: boolean;
  /** Names the widget that wrote it last, and the lock that shows whether that is still there. */
  holder?: string;
  /** Whether the game was played without help. Its code only says whether it is ranked. */
  isFair?: boolean;
  /** Whether it is the first attempt at a daily board. */
  isFirstAttempt?: boolean;
  flagMode?: boolean;
  /** Whether the player opened it from a link or a code. */
  isShared?: boolean;
  /** 1 if a later move could not be written, else 0. Changing a digit needs no room in a full storage. */
  behind?: number;
}

export interface NamedSave extends Save {
  name: string;
}

export function isSave(value: unknown): value is Save {
  return isObject(value) && typeof value.code === 'string' && isCount(value.savedAt);
}

export function saveName(place: string, game: string): string {
  return `save:${place}:${game}`;
}

/** The saves of one place, or without one all of them, newest first. */
export function readSaves(store: Store, place?: string): NamedSave[] {
  return store
    .names(place ? saveName(place, '') : 'save:')
    .flatMap((name) => {
      const save = store.read(name, isSave);
      return save ? [{ ...save, name }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** How many characters a save takes, with its key. */
export function sizeOfSave(store: Store, save: NamedSave): number {
  return store.root.length + JSON.stringify({ ...save, code: '' }).length + save.code.length;
}
