import { NO_CELL } from '../engine/grid.js';

export interface Point {
  x: number;
  y: number;
}

/** What fingers and pens play on. */
export interface TouchTarget {
  tap(index: number): void;
  hold(index: number): void;
  /** `factor` is how much the distance between two fingers grew since the last call. */
  pinch(factor: number, centre: Point): void;
  /** Calls back after the hold time. Returns a function that calls it off. */
  startHoldTimer(callback: () => void): () => void;
}

/** How far a finger may drift, in CSS pixels, before its press becomes a pan. */
const SLOP = 10;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Tells taps, holds and pinches apart. A press ends in at most one of them. */
export class Touch {
  readonly #target: TouchTarget;
  readonly #fingers = new Map<number, Point>();
  #press: { index: number; origin: Point; stopTimer: () => void } | null = null;

  constructor(target: TouchTarget) {
    this.#target = target;
  }

  /** The cell under a finger that may still tap or hold. */
  get pressed(): number {
    return this.#press?.index ?? NO_CELL;
  }

  down(finger: number, index: number, origin: Point): void {
    this.#endPress();
    this.#fingers.set(finger, origin);
    if (this.#fingers.size > 1 || index === NO_CELL) return;
    const stopTimer = this.#target.startHoldTimer(() => {
      this.#endPress();
      this.#target.hold(index);
    });
    this.#press = { index, origin, stopTimer };
  }

  move(finger: number, point: Point): void {
    const previous = this.#fingers.get(finger);
    if (!previous) return;
    if (this.#press && distance(point, this.#press.origin) > SLOP) this.#endPress();

    const other = [...this.#fingers].find(([each]) => each !== finger)?.[1];
    this.#fingers.set(finger, point);
    if (other && this.#fingers.size === 2 && distance(previous, other) > SLOP) {
      const centre = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      this.#target.pinch(distance(point, other) / distance(previous, other), centre);
    }
  }

  /** `wasLong` goes by the events' own times, because a busy page may not have run the timer. */
  up(finger: number, wasLong = false): void {
    if (!this.#fingers.delete(finger)) return;
    const index = this.pressed;
    this.#endPress();
    if (index === NO_CELL) return;
    if (wasLong) this.#target.hold(index);
    else this.#target.tap(index);
  }

  cancel(): void {
    this.#fingers.clear();
    this.#endPress();
  }

  #endPress(): void {
    this.#press?.stopTimer();
    this.#press = null;
  }
}
