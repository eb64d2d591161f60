import type { Setup } from '../engine/setup.js';
import { clearBestTimes, readBestTimes, type StoredTime } from '../storage/best-times.js';
import { noteDay, readDay } from '../storage/daily.js';
import { addResult, UNRANKED, type Standing } from '../storage/results.js';
import type { Store } from '../storage/store.js';
import { readTotals } from '../storage/totals.js';
import type { Session } from './session.js';

/** The ranked games of one configuration. */
export interface GameTotals {
  games: number;
  wins: number;
  /** Wins in a row, up to the last game. */
  streak: number;
  bestStreak: number;
}

/** Enters the games of one table in the store: their results, and which daily boards were seen. */
export class Scorebook {
  readonly store: Store;
  #best: { key: string; ms: number | null } | undefined;

  constructor(store: Store) {
    this.store = store;
  }

  bestTimes(key: string): StoredTime[] {
    return readBestTimes(this.store, key);
  }

  totals(key: string): GameTotals {
    const { games, wins, streak, bestStreak } = readTotals(this.store, key);
    return { games, wins, streak, bestStreak };
  }

  /** Every render shows this, so it is read again only after `refresh`. */
  bestMs(key: string): number | null {
    if (this.#best?.key !== key)
      this.#best = { key, ms: this.bestTimes(key)[0]?.elapsedMs ?? null };
    return this.#best.ms;
  }

  /** Call when someone else may have written. */
  refresh(): void {
    this.#best = undefined;
  }

  enter(game: Session): Standing {
    const { setup, ranked, elapsedMs, ranking } = game;
    const won = game.status === 'won';
    this.refresh();
    this.store.catchUp();
    if (setup.daily && ranking.isFirstAttempt) {
      noteDay(this.store, setup, { result: { won, elapsedMs, ranked } });
    }
    return ranked ? addResult(this.store, game.key, won, elapsedMs) : UNRANKED;
  }

  clearBestTimes(key: string): void {
    clearBestTimes(this.store, key);
    this.refresh();
  }

  /** Call when the mines of a board come in front of the player by a code or a replay. */
  noteSeen(setup: Setup): void {
    if (setup.daily) noteDay(this.store, setup, { isExposed: true });
  }

  /** Call just before a game gets its mines. */
  noteDealt(game: Session): void {
    this.checkDaily(game);
    if (game.setup.daily) noteDay(this.store, game.setup);
  }

  /** Call when a game opens more than its first reveal did, which is the same in every attempt. */
  noteProgress({ setup, ranking }: Session): void {
    if (!setup.daily || ranking.isFirstAttempt || readDay(this.store, setup)?.isExposed) return;
    this.noteSeen(setup);
  }

  /** Tells a daily game what has been seen of its board. */
  checkDaily({ setup, ranking }: Session): void {
    const day = setup.daily && readDay(this.store, setup);
    if (day) ranking.tell({ type: 'daily-seen', isExposed: Boolean(day.isExposed) });
  }
}
