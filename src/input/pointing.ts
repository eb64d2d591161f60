import type { Surface } from './surface.js';
import type { Point } from './touch.js';

/**
 * Knows whether the mouse is what the player last aimed with. Then the board shows no cursor, and
 * its keys act on the cell under the mouse.
 */
export class Pointing {
  readonly #surface: Surface;
  #point: Point | null = null;
  #lastSeen: Point | undefined;
  #under: Element | null = null;
  #restingOn: Element | null = null;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** The cell under the mouse, `NO_CELL` off the board, or `undefined` while the keys aim. */
  get index(): number | undefined {
    return this.#point ? this.#surface.indexAtPoint(this.#point.x, this.#point.y) : undefined;
  }

  /** `root` holds the board and all that is around it. */
  listen(root: EventTarget): void {
    const { grid } = this.#surface;
    const follow = ({ type, target, pointerType, clientX: x, clientY: y }: PointerEvent) => {
      const hasMoved = x !== this.#lastSeen?.x || y !== this.#lastSeen.y;
      this.#lastSeen = { x, y };
      if (pointerType !== 'mouse') return this.stop();
      // A mouse that crosses the buttons takes nothing from someone who is using the keys.
      const isResting = this.#restingOn !== null && this.#restingOn.contains(target as Node);
      if (!isResting) this.#restingOn = null;
      const isOnBoard = hasMoved && !isResting && grid.contains(target as Node);
      this.#under = (target as Element).closest('[role=gridcell]');
      if (this.#point || isOnBoard || type === 'pointerdown') this.#aim({ x, y });
    };
    for (const type of ['pointerdown', 'pointermove'])
      root.addEventListener(type, follow as EventListener, true);
    grid.addEventListener('pointerleave', () => this.#point && this.#aim({ x: -1, y: -1 }));
    // Focus that shows has come by a key, or by a script after one.
    root.addEventListener('focusin', ({ target }) => {
      if ((target as Element).matches(':focus-visible')) this.stop();
    });
  }

  /** Brings the cursor back. */
  stop(): void {
    this.#aim(null);
  }

  /** Brings it back for a cell that was pointed out. A mouse that trembles on its own cell leaves it there. */
  yieldToCursor(): void {
    this.stop();
    this.#restingOn = this.#under;
  }

  /** Does something that moves the focus, and goes on pointing. */
  during(work: () => void): void {
    const point = this.#point;
    work();
    this.#aim(point);
  }

  #aim(point: Point | null): void {
    this.#point = point;
    this.#surface.grid.classList.toggle('is-pointed', point !== null);
  }
}
