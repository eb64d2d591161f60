import type { Scene } from './scene.js';
import type { Table } from './table.js';

/** Up to this many seconds that were missed while the page was busy are emitted late, not skipped. */
const MAX_OWED = 10;

/** Emits a `tick` for each whole second of play. It holds no timer unless a game is running. */
export class Ticker {
  readonly #table: Table;
  #running: Scene | null = null;
  #latest: Scene | undefined;
  #seconds = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: Table) {
    this.#table = table;
    table.changes.listen(() => {
      const { shown, isConnected, config } = table;
      this.#follow(shown.status === 'playing' && isConnected && !config.readonly ? shown : null);
    });
  }

  #follow(game: Scene | null): void {
    if (game === this.#running) return;
    clearTimeout(this.#timer);
    this.#running = game;
    if (!game) return;
    const seconds = Math.floor(game.elapsedMs / 1000);
    // After a pause, a second that was due before it is still owed.
    this.#seconds = game === this.#latest ? Math.min(seconds, this.#seconds) : seconds;
    this.#latest = game;
    this.#watchClock();
    this.#schedule(game);
  }

  /** If the device has slept since the last second, this pauses the game. */
  #watchClock(): void {
    const { game, config } = this.#table;
    game.watchClock(config.autoPause);
    if (game.hasSlept) this.#table.apply('pause');
  }

  #schedule(game: Scene): void {
    const untilNext = () => (this.#seconds + 1) * 1000 - game.elapsedMs;
    this.#timer = setTimeout(() => {
      this.#watchClock();
      if (game !== this.#running) return;
      const seconds = Math.floor(game.elapsedMs / 1000);
      if (seconds - this.#seconds > MAX_OWED) this.#seconds = seconds - 1;
      const isDue = untilNext() <= 0;
      if (isDue) this.#seconds++;
      this.#schedule(game);
      if (isDue) this.#table.changes.emit({ type: 'tick', seconds: this.#seconds });
    }, untilNext());
  }
}
