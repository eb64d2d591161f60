import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';

/** The usual limit of a system's double click. */
export const DOUBLE_MS = 500;

export type MouseButton = 'left' | 'right' | 'middle';

export interface Modifiers {
  shiftKey?: boolean;
  ctrlKey?: boolean;
}

/** What the mouse plays on. `index` is `NO_CELL` off the board. */
export interface MouseTarget {
  /** Counts a click and makes its move. Returns whether the board changed. */
  act(action: Action, index: number): boolean;
  /** Whether a mark here would change the cell. */
  canMark(index: number): boolean;
  /** What a plain left click on this cell stands for. */
  clickAction(index: number): Action;
}

/** What releasing the left button alone will do. */
type LeftRelease = 'click' | 'chord' | 'nothing';

/**
 * The mouse table of the competitive clones. Each action takes the cell under the pointer at that
 * moment, and the button still held after a chord stays live.
 */
export class Mouse {
  readonly #target: MouseTarget;
  readonly #held = new Set<MouseButton>();
  #leftRelease: LeftRelease = 'nothing';
  /** A right press that marked nothing counts as a click only if no chord follows. */
  #idleRight = false;

  constructor(target: MouseTarget) {
    this.#target = target;
  }

  /** The move that a release would make on this cell, which decides the pressed look. */
  pending(index: number): Action | null {
    const held = this.#held;
    if (held.has('middle')) return 'chord';
    if (!held.has('left')) return null;
    if (held.has('right') || this.#leftRelease === 'chord') return 'chord';
    return this.#leftRelease === 'click' ? this.#target.clickAction(index) : null;
  }

  down(button: MouseButton, index: number, { shiftKey, ctrlKey }: Modifiers = {}): void {
    const held = this.#held;
    held.add(button);
    if (button === 'right' && !held.has('left')) {
      this.#idleRight = !this.#target.canMark(index);
      if (!this.#idleRight) this.#target.act('mark', index);
      return;
    }
    this.#idleRight = false;
    if (button !== 'left') return;

    const marks = ctrlKey && !held.has('right');
    this.#leftRelease = marks ? 'nothing' : shiftKey ? 'chord' : 'click';
    if (marks) this.#target.act('mark', index);
  }

  up(button: MouseButton, index: number): void {
    const held = this.#held;
    const action = this.pending(index);
    if (!held.delete(button)) return;

    if (button === 'right' && !held.has('left')) {
      if (this.#idleRight) this.#target.act('mark', NO_CELL);
    } else if (action && (button === 'middle' || !held.has('middle'))) {
      // A chord uses up the left press, so letting go of that button afterwards opens nothing.
      this.#leftRelease = 'nothing';
      this.#target.act(action, index);
    }
  }

  /** Forgets every press, as when the browser takes the pointer away. */
  cancel(): void {
    this.#held.clear();
  }
}
