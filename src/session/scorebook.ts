import { hasSameMines, type Layout } from '../engine/layout.js';
import type { Setup } from '../engine/setup.js';
import { readBestTimes } from '../storage/best-times.js';
import { noteDay, readDay } from '../storage/daily.js';
import { addResult, UNRANKED, type Standing } from '../storage/results.js';
import type { Store } from '../storage/store.js';
import { gamesOf, type Scene } from './scene.js';
import type { Session } from './session.js';

/** Enters the games of one table in the store, and keeps track of the boards that its player has seen. */
export class Scorebook {
  readonly #configuration: { readonly store: Store };
  #best: { key: string; ms: number | null } | undefined;
  /** The layouts of the last guest played and the last replay watched. A challenge on one is not fair. */
  #played: Layout | null = null;
  #watched: Layout | null = null;

  constructor(configuration: { readonly store: Store }) {
    this.#configuration = configuration;
  }

  get #store(): Store {
    return this.#configuration.store;
  }

  /** Every render shows the best time, so it is read again only after `refresh`. */
  bestMs(key: string): number | null {
    if (this.#best?.key !== key)
      this.#best = { key, ms: readBestTimes(this.#store, key)[0]?.elapsedMs ?? null };
    return this.#best.ms;
  }

  /** Call when someone else may have written to the store, with the games that this may concern. */
  refresh(games: Session[] = []): void {
    this.#best = undefined;
    for (const game of games) this.checkDaily(game);
  }

  /** Call when the stack has changed. Each game's ranking learns what the player now gets to see. */
  noteScenes(
    before: readonly Scene[],
    scenes: readonly Scene[],
    added: Scene[],
    showsProbabilities: boolean,
  ): void {
    for (const { source, isTouched, field } of gamesOf(before))
      if (source && isTouched) this.#played = field.layout;
    for (const { game, record } of added) {
      if (game && showsProbabilities && game.field.opened)
        game.ranking.consider({ type: 'probabilities' });
      if (!record?.layout) continue;
      if (!game) this.#watched = record.layout;
      else if ([this.#played, this.#watched].some((known) => hasSameMines(record.layout, known)))
        game.ranking.consider({ type: 'met-before' });
      if (!game?.ranking.isResumed) this.noteSeen(record.setup);
    }
    for (const [height, { exposes, record }] of scenes.entries()) {
      for (const { ranking } of gamesOf(scenes.slice(0, height)))
        ranking.consider(exposes ?? { type: 'shown', layout: record?.layout ?? null });
    }
    this.refresh(gamesOf(scenes));
  }

  enter(game: Session): Standing {
    const { setup, ranked, elapsedMs, ranking } = game;
    const won = game.status === 'won';
    this.refresh();
    this.#store.catchUp();
    if (setup.daily && ranking.isFirstAttempt) {
      const addsToStreak = ranking.winsTheDay && !readDay(this.#store, setup)?.isLate;
      noteDay(this.#store, setup, { result: { won, elapsedMs, ranked } }, addsToStreak);
    } else if (setup.daily && won && !game.source) {
      noteDay(this.#store, setup, { laterWinMs: elapsedMs });
    }
    return ranked ? addResult(this.#store, game.key, won, elapsedMs) : UNRANKED;
  }

  /** Call when the mines of a board come in front of the player by a code or a replay. */
  noteSeen(setup: Setup): void {
    if (setup.daily) noteDay(this.#store, setup, { isExposed: true });
  }

  /** Call just before a game gets its mines, with the date on which it was begun. */
  noteDealt(game: Session, today: string): void {
    const { setup } = game;
    this.checkDaily(game);
    if (setup.daily && !readDay(this.#store, setup))
      noteDay(this.#store, setup, setup.daily < today ? { isLate: true } : {});
  }

  /** Call when a game opens more than its first reveal did, which is the same in every attempt. */
  noteProgress({ setup, ranking }: Session): void {
    if (!setup.daily || ranking.isFirstAttempt || readDay(this.#store, setup)?.isExposed) return;
    this.noteSeen(setup);
  }

  /** Passes what has been seen of a daily board to the ranking of its game. */
  checkDaily({ setup, ranking }: Session): void {
    const day = setup.daily && readDay(this.#store, setup);
    // A result that this game has not yet reached is of an attempt elsewhere, which saw the end.
    if (day) ranking.consider({ type: 'daily-seen', isExposed: !!day.isExposed || !!day.result });
  }
}
