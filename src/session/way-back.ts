import type { BoardChoice } from '../storage/settings.js';
import { gamesOf, Tier, type Scene } from './scene.js';

/** A stack that the player has left, and the board that they had picked then. */
interface Left {
  readonly scenes: readonly Scene[];
  readonly choice: BoardChoice | null;
}

function dropsGame(from: readonly Scene[], to: readonly Scene[]): boolean {
  return gamesOf(from).some((game) => game.isUnderWay && !gamesOf(to).includes(game));
}

/** Remembers the last unfinished game that the player dropped, so that a slip can be undone. */
export class WayBack {
  #left: Left | null = null;

  /** A step that drops no unfinished game, such as a second slip, changes nothing here. */
  remember({ scenes, choice }: Left, to: readonly Scene[]): void {
    if (!dropsGame(scenes, to)) return;
    // The scenes above the games have been closed for good.
    this.#left = { scenes: scenes.filter(({ tier }) => tier <= Tier.guest), choice };
  }

  close(): void {
    this.#left = null;
  }

  /** What undo returns to from this stack. `null` if there is nothing, or it would drop a game. */
  from(scenes: readonly Scene[]): Left | null {
    return this.#left && !dropsGame(scenes, this.#left.scenes) ? this.#left : null;
  }
}
