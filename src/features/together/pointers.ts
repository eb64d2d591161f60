import { NO_CELL } from '../../engine/grid.js';
import type { FeatureScreen } from '../feature.js';
import type { RoomScene } from './scene.js';

const INTERVAL_MS = 100;

/** In co-op: sends the cell that the player points at, by mouse, finger or keys, and keeps the others'. */
export class Pointers {
  /** Each teammate's cell, by seat. */
  readonly cells = new Map<number, number>();
  readonly #game: RoomScene;
  #cell = NO_CELL;
  #sent = NO_CELL;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: RoomScene, { board }: FeatureScreen, signal: AbortSignal) {
    this.#game = game;
    if (game.state.mode !== 'coop') return;
    const follow = ({ target }: Event) => this.#point(board.indexOf(target as Element));
    for (const type of ['pointermove', 'pointerdown', 'focusin'])
      board.grid.addEventListener(type, follow, { signal });
    // A finger leaves with each tap, and its cell stays.
    const onLeave = ({ pointerType }: PointerEvent) =>
      pointerType === 'mouse' && this.#point(NO_CELL);
    board.grid.addEventListener('pointerleave', onLeave, { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  #point(cell: number): void {
    this.#cell = cell;
    if (!this.#timer) this.#send();
  }

  #send(): void {
    this.#timer = undefined;
    if (this.#cell === this.#sent || this.#game.status !== 'playing') return;
    this.#game.client.point((this.#sent = this.#cell));
    this.#timer = setTimeout(() => this.#send(), INTERVAL_MS);
  }
}
