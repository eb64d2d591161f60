import type { BoardSize } from '../engine/levels.js';
import type { Dealing } from '../engine/setup.js';
import type { Store } from './store.js';
import { isCounts, isObject, unlessSame } from './values.js';

/** What a player can choose. An attribute that the host sets wins over the setting of that name. */
export interface Settings {
  theme: 'auto' | 'light' | 'dark' | 'classic';
  questionMarks: boolean;
  chording: 'click' | 'classic';
  sound: boolean;
  easyFlags: boolean;
  dimSolved: boolean;
  hideClock: boolean;
  orientation: 'auto' | 'fixed';
  /** How long a touch must be held to count as a long press. */
  holdMs: number;
  /** The side of a cell in CSS pixels. 0 fits the board to its container. */
  cellSize: number;
  /** Keys for the cell in focus, in lower case. An empty one is none. */
  openKey: string;
  flagKey: string;
  chordKey: string;
}

export const THEMES: readonly Settings['theme'][] = ['auto', 'light', 'dark', 'classic'];
export const CHORDINGS: readonly Settings['chording'][] = ['click', 'classic'];
export const ORIENTATIONS: readonly Settings['orientation'][] = ['auto', 'fixed'];
export const USUAL_KEYS = { openKey: ' ', flagKey: 'f', chordKey: '' };
export const HOLD_MS = { min: 150, max: 1000, usual: 350 };
export const CELL_SIZE = { min: 24, max: 72 };

/** A board picked in the level menu. */
export interface BoardChoice extends BoardSize, Dealing {}

/** The fields that hold the last custom size, which the level menu offers again. */
type CustomSize = 'customRows' | 'customCols' | 'customMines';

/** Settings as stored, with the last board picked. Each value is checked when it is used. */
export type SavedSettings = Partial<
  Record<keyof Settings | keyof BoardChoice | CustomSize | 'playerName' | 'showFigures', unknown>
>;

export function readSettings(store: Store): SavedSettings {
  return store.read('settings', isObject) ?? {};
}

/** When each setting was last changed, so that of two devices' values the later can win. */
export function readChangeDates(store: Store): Record<string, number> {
  return store.read('changed', isCounts) ?? {};
}

/** A change made now comes after every known one, even if another device's clock is ahead. */
function datesFor(store: Store, change: SavedSettings): Record<string, number> {
  const now = Math.max(Date.now() - 1, ...Object.values(readChangeDates(store))) + 1;
  return Object.fromEntries(Object.keys(change).map((name) => [name, now]));
}

/** Merges a change into the stored settings, keeping what another tab or a later release saved. */
export function saveSettings(
  store: Store,
  change: SavedSettings,
  dates = datesFor(store, change),
): void {
  store.edit('settings', isObject, (saved) => unlessSame(saved, { ...saved, ...change }));
  store.edit('changed', isCounts, (known) => unlessSame(known, { ...known, ...dates }));
}
