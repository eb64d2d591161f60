import type { Setup } from '../engine/setup.js';
import { clearBestTimes, readBestTimes, type StoredTime } from '../storage/best-times.js';
import { noteAttempt, noteDailyWin, wasAttempted } from '../storage/daily.js';
import { Results, UNRANKED, type Standing } from '../storage/results.js';
import type { Store } from '../storage/store.js';
import type { Session } from './session.js';

/** Enters the games of one table in the store: their results, and which daily boards were seen. */
export class Scorebook {
  readonly store: Store;
  readonly #today: () => string;
  readonly #results = new Results();
  #best: { key: string; ms: number | null } | undefined;

  constructor(store: Store, today: () => string) {
    this.store = store;
    this.#today = today;
  }

  bestTimes(key: string): StoredTime[] {
    return readBestTimes(this.store, key);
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
    this.refresh();
    if (!game.ranked) return UNRANKED;
    const won = game.status === 'won';
    if (won && game.setup.daily) noteDailyWin(this.store, game.setup);
    return this.#results.add(this.store, game.key, won, game.elapsedMs);
  }

  clearBestTimes(key: string): void {
    clearBestTimes(this.store, key);
    this.#results.forget();
    this.refresh();
  }

  /** Another tab wrote this key of storage, or with `null` cleared it all. */
  hearOtherTab(key: string | null, isRemoved: boolean): void {
    if (key !== null && !key.startsWith(`${this.store.root}best:`)) return;
    if (isRemoved) this.#results.forget();
    else this.#results.repair(this.store);
    this.refresh();
  }

  /** Call when the mines of a board come in front of the player. */
  noteSeen(setup: Setup): void {
    // A code may carry any date, and one in the future must not use up the days before it.
    if (setup.daily && setup.daily <= this.#today()) noteAttempt(this.store, setup);
  }

  /** Tells a daily game that has yet to be dealt whether its board has been seen. */
  checkDaily({ setup, field, ranking }: Session): void {
    if (setup.daily && !field.layout && wasAttempted(this.store, setup)) {
      ranking.tell({ type: 'daily-seen' });
    }
  }
}
