import { droppedGames, type Left, type Seats } from './seats.js';

/** Remembers what the player last dropped, so that a slip can be undone. */
export class WayBack {
  #left: Left | null = null;

  /** A step that drops no game under way, such as a second slip, leaves the way as it is. */
  noteStep(from: Left, to: Seats): void {
    if (droppedGames(from, to).length) this.#left = from;
  }

  close(): void {
    this.#left = null;
  }

  /** What to return to from these seats. `null` if there is nothing, or it would drop a game. */
  from(seats: Seats): Left | null {
    return this.#left && !droppedGames(seats, this.#left).length ? this.#left : null;
  }
}
