import { isCount, isObject, type Store } from './store.js';

/** The ranked games of one configuration that were played to their end. */
export interface Totals {
  games: number;
  wins: number;
  streak: number;
  bestStreak: number;
  /** The latest winning times in milliseconds, oldest first. */
  recent: number[];
}

const RECENT_KEPT = 20;

export function isTotals(value: unknown): value is Totals {
  return (
    isObject(value) &&
    Array.isArray(value.recent) &&
    [value.games, value.wins, value.streak, value.bestStreak, ...value.recent].every(isCount)
  );
}

export function readTotals(store: Store, key: string): Totals {
  const none = { games: 0, wins: 0, streak: 0, bestStreak: 0, recent: [] };
  return store.read(`totals:${key}`, isTotals) ?? none;
}

export function countGame(store: Store, key: string, won: boolean, elapsedMs: number): void {
  const totals = readTotals(store, key);
  const streak = won ? totals.streak + 1 : 0;
  store.write(`totals:${key}`, {
    games: totals.games + 1,
    wins: totals.wins + Number(won),
    streak,
    bestStreak: Math.max(streak, totals.bestStreak),
    recent: won ? [...totals.recent, elapsedMs].slice(-RECENT_KEPT) : totals.recent,
  } satisfies Totals);
}

export function clearTotals(store: Store, key: string): void {
  store.remove(`totals:${key}`);
}
