import { isCount, isObject } from './values.js';

/** The ranked games of one configuration that were played to their end. */
export interface Totals {
  games: number;
  wins: number;
  streak: number;
  bestStreak: number;
  /** The latest winning times in milliseconds, oldest first. */
  recent: number[];
}

/**
 * The games that one browser has counted. A history only grows, so of two copies with one `id` the
 * longer holds the shorter, and histories with different ids add up.
 */
export interface History extends Totals {
  id: string;
  /** When its last game ended. Histories of earlier releases may not say. */
  playedAt?: number;
}

export const NO_GAMES: Totals = { games: 0, wins: 0, streak: 0, bestStreak: 0, recent: [] };
export const RECENT_KEPT = 20;

/**
 * Starts the id of a history made from the first release's totals. Those had no id, and an import
 * copied them, so two such histories may hold the same games under different ids.
 */
export const UNNAMED = 'v1-';

/** Equal winning times below this, as of wins by one click, are no sign of being the same game. */
const DISTINCTIVE_MS = 100;

export function isTotals(value: unknown): value is Totals {
  return (
    isObject(value) &&
    Array.isArray(value.recent) &&
    [value.games, value.wins, value.streak, value.bestStreak, ...value.recent].every(isCount)
  );
}

export function isHistory(value: unknown): value is History {
  return isObject(value) && typeof value.id === 'string' && isTotals(value);
}

export function isHistoryList(value: unknown): value is History[] {
  return Array.isArray(value) && value.every(isHistory);
}

/** A history with this id and these totals, and none of their other fields. */
export function historyOf(id: string, totals: Totals, playedAt?: number): History {
  const { games, wins, streak, bestStreak, recent } = totals;
  return { id, games, wins, streak, bestStreak, recent, ...(playedAt && { playedAt }) };
}

/** The longest copy of each history, in the order of their first copies. */
export function longestOfEach(histories: History[]): History[] {
  const longest = new Map<string, History>();
  for (const history of histories) {
    if (history.games > (longest.get(history.id)?.games ?? 0)) longest.set(history.id, history);
  }
  return [...longest.values()];
}

/** The time of the `win`th win, counted from 1, if `recent` still has it. */
export function timeOfWin({ wins, recent }: Totals, win: number): number | undefined {
  return recent[recent.length - 1 - (wins - win)];
}

export function lossesOf({ games, wins }: Totals): number {
  return games - wins;
}

/** How many wins two histories of the first release share, judged by their times to the millisecond. */
function commonWins(a: History, b: History): number {
  if (!a.id.startsWith(UNNAMED) || !b.id.startsWith(UNNAMED)) return 0;
  const firstKnown = Math.max(a.wins - a.recent.length, b.wins - b.recent.length) + 1;
  let common = 0;
  let isDistinctive = false;
  for (let win = firstKnown; win <= Math.min(a.wins, b.wins); win++) {
    const time = timeOfWin(a, win)!;
    if (time !== timeOfWin(b, win)) break;
    isDistinctive ||= time >= DISTINCTIVE_MS;
    common = win;
  }
  return isDistinctive ? common : 0;
}

/** Adds up histories, counting each game once. The last one gives the streak and the latest wins. */
export function sumOf(histories: History[]): Totals {
  const sum = { ...NO_GAMES, streak: histories.at(-1)?.streak ?? 0 };
  for (const [at, history] of histories.entries()) {
    let wins = history.wins;
    let losses = lossesOf(history);
    for (const earlier of histories.slice(0, at)) {
      const common = commonWins(history, earlier);
      if (!common) continue;
      wins = Math.min(wins, history.wins - common);
      // Losses have no times to compare, so any that the two histories may share are left out.
      losses = Math.min(losses, Math.max(0, lossesOf(history) - lossesOf(earlier)));
    }
    sum.games += wins + losses;
    sum.wins += wins;
    sum.bestStreak = Math.max(sum.bestStreak, history.bestStreak);
    sum.recent = [...sum.recent, ...(wins ? history.recent.slice(-wins) : [])].slice(-RECENT_KEPT);
  }
  return sum;
}
