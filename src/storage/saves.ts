import type { Store } from './store.js';
import { isCount, isCounts, isObject, unlessSame } from './values.js';

/** The most characters that all saves may take together. */
export const SAVE_BUDGET = 1_500_000;

/** What the name of every save starts with. */
export const SAVE = 'save:';

/** So many ends of exported games are remembered. An older game could come back from another device. */
const ENDS_KEPT = 1000;

/** An unfinished game, under `save:PLACE:GAME`. The first format has only the first four fields. */
export interface Save {
  code: string;
  /** When the game last changed. 0 marks an outdated save where storage had no room for `behind`. */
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
  /** Whether it is a daily board that comes back only where `daily` names its date. */
  isDated?: boolean;
  /** Whether it is a link's game that has ended. It is kept for a reload of its tab alone. */
  isOver?: boolean;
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
  return `${SAVE}${place}:${game}`;
}

/** The saves of one place, or without one all of them, newest first. */
export function readSaves(store: Store, place?: string): NamedSave[] {
  return store
    .names(place ? saveName(place, '') : SAVE)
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

/** The games that other devices may have, by their names less `save:`: when each ended, or else 0. */
export function readExported(store: Store): Record<string, number> {
  return store.read('exported', isCounts) ?? {};
}

export function noteExported(store: Store, games: Record<string, number>): void {
  if (!Object.keys(games).length) return;
  store.add('exported', isCounts, (known) => {
    const all = Object.entries({ ...known, ...games }).map(
      ([key, at]) => [key, Math.max(at, known?.[key] ?? 0)] as const,
    );
    const ends = all.filter(([, at]) => at).sort((a, b) => b[1] - a[1]);
    const oldest = ends[ENDS_KEPT - 1]?.[1] ?? 0;
    return unlessSame(known, Object.fromEntries(all.filter(([, at]) => !at || at >= oldest)));
  });
}

/** Whether an exported game is known to have ended, here or on another device. */
export function hasEnded(store: Store, name: string): boolean {
  return readExported(store)[name.slice(SAVE.length)] > 0;
}

/** Removes the save of a game that is finished or replaced, so that other devices learn of it too. */
export function endSave(store: Store, name: string): void {
  const key = name.slice(SAVE.length);
  if (readExported(store)[key] === 0) noteExported(store, { [key]: Date.now() });
  store.remove(name);
}
