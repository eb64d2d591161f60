/*
 * A configuration's totals are the sum of two stored values: `played`, the history in which this
 * browser counts its games, and `imported`, a list of histories that came from elsewhere.
 */
import { randomId } from '../engine/random.js';
import {
  historyOf,
  isHistory,
  isHistoryList,
  longestOfEach,
  NO_GAMES,
  RECENT_KEPT,
  sumOf,
  type History,
  type Totals,
} from './history.js';
import type { Store } from './store.js';
import { isCount, isObject } from './values.js';

export interface Played extends History {
  /**
   * For each widget that lately counted a game in this history, that game's serial number and time.
   * An edit that is made again, after another tab's write, sees here that its game is counted.
   */
  counted: Record<string, [serial: number, at: number]>;
}

/** How long an entry stays in `counted`: far longer than a widget goes on repeating its edits. */
const COUNTED_KEPT_MS = 86_400_000;

const counters = new WeakMap<Store, { id: string; serial: number }>();

export function isPlayed(value: unknown): value is Played {
  const isEntry = (entry: unknown) => Array.isArray(entry) && entry.every(isCount);
  return (
    isObject(value) &&
    isObject(value.counted) &&
    Object.values(value.counted).every(isEntry) &&
    isHistory(value)
  );
}

function lastPlayed({ counted, playedAt = 0 }: Played): number {
  return Math.max(playedAt, ...Object.values(counted).map(([, at]) => at));
}

/** A configuration's histories. The one that was played last, on whichever device, comes last. */
export function readHistories(store: Store, key: string): History[] {
  const played = store.read(`played:${key}`, isPlayed);
  return longestOfEach([
    ...(store.read(`imported:${key}`, isHistoryList) ?? []),
    ...(played ? [historyOf(played.id, played, lastPlayed(played))] : []),
  ]).sort((a, b) => (a.playedAt ?? 0) - (b.playedAt ?? 0));
}

export function readTotals(store: Store, key: string): Totals {
  return sumOf(readHistories(store, key));
}

/** Adds a finished game to this browser's history. Returns whether storage took it. */
export function countGame(store: Store, key: string, won: boolean, elapsedMs: number): boolean {
  const counter = counters.get(store) ?? { id: randomId(), serial: 0 };
  counters.set(store, counter);
  const serial = ++counter.serial;
  const latest = readHistories(store, key).at(-1);
  // This game is the latest, even if another device's clock is ahead.
  const now = Math.max(Date.now(), (latest?.playedAt ?? 0) + 1);
  const first: Played = { ...NO_GAMES, id: randomId(), counted: {} };

  return store.add(`played:${key}`, isPlayed, (played = first) => {
    if (played.counted[counter.id]?.[0] >= serial) return played;
    // A streak goes on from the device that was played last.
    const isAhead =
      latest && latest.id !== played.id && (latest.playedAt ?? 0) >= lastPlayed(played);
    const streak = won ? (isAhead ? latest : played).streak + 1 : 0;
    const lately = Object.entries(played.counted).filter(
      ([, [, at]]) => now - at < COUNTED_KEPT_MS,
    );
    return {
      id: played.id,
      games: played.games + 1,
      wins: played.wins + Number(won),
      streak,
      bestStreak: Math.max(streak, played.bestStreak),
      recent: won ? [...played.recent, elapsedMs].slice(-RECENT_KEPT) : played.recent,
      counted: { ...Object.fromEntries(lately), [counter.id]: [serial, now] },
    } satisfies Played;
  });
}
