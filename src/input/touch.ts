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
  /** Calls back after the hold time, or after `ms`. Returns a function that calls it off. */
  startHoldTimer(callback: () => void, ms?: number): () => void;
}

/** How far a finger may drift, in CSS pixels, before its press becomes a pan. */
const SLOP = 10;

/** A finger that has drifted further by the end of a hold must then rest for a moment. */
const DRIFT = 2;
const REST = { ms: 150, reach: 1 };

interface Pressing {
  index: number;
  origin: Point;
  point: Point;
  /** Whether the hold time is over, and it may yet be a slow pan. */
  isInDoubt: boolean;
  stopTimer(): void;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Distinguishes taps, holds and pinches. A press ends in at most one of them. */
export class Touch {
  readonly #target: TouchTarget;
  readonly #fingers = new Map<number, Point>();
  #press: Pressing | null = null;

  constructor(target: TouchTarget) {
    this.#target = target;
  }

  /** The cell under a finger that may still tap or hold. */
  get pressed(): number {
    return this.#press?.index ?? NO_CELL;
  }

  down(finger: number, index: number, origin: Point): void {
    this.endPress();
    this.#fingers.set(finger, origin);
    if (this.#fingers.size > 1 || index === NO_CELL) return;
    const stopTimer = this.#target.startHoldTimer(() => this.#holdIfWithin(DRIFT, origin));
    this.#press = { index, origin, point: origin, isInDoubt: false, stopTimer };
  }

  move(finger: number, point: Point): void {
    const previous = this.#fingers.get(finger);
    if (!previous) return;
    if (this.#press) this.#press.point = point;
    if (this.#press && distance(point, this.#press.origin) > SLOP) this.endPress();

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
    const press = this.#press;
    this.endPress();
    if (!press || press.isInDoubt) return;
    if (!wasLong) this.#target.tap(press.index);
    else if (distance(press.point, press.origin) <= DRIFT) this.#target.hold(press.index);
  }

  cancel(): void {
    this.#fingers.clear();
    this.endPress();
  }

  /** The finger on the board will make no move. */
  endPress(): void {
    this.#press?.stopTimer();
    this.#press = null;
  }

  #holdIfWithin(reach: number, from: Point): void {
    const press = this.#press!;
    const { index, point } = press;
    if (distance(point, from) > reach) {
      press.isInDoubt = true;
      press.stopTimer = this.#target.startHoldTimer(
        () => this.#holdIfWithin(REST.reach, point),
        REST.ms,
      );
      return;
    }
    this.endPress();
    this.#target.hold(index);
  }
}
