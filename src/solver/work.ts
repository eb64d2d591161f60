import type { Task } from '../engine/task.js';

const SLICE = 50_000;

/**
 * Counts work in units of very roughly ten nanoseconds. Every limit is set in these units and
 * none by the clock, so that an answer does not depend on the device.
 */
export class Work {
  spent = 0;
  #nextPause = SLICE;
  readonly #expected: number;

  constructor(expected: number) {
    this.#expected = expected;
  }

  get progress(): number {
    return Math.min(1, this.spent / this.#expected);
  }

  /** Returns whether it is time to yield. */
  spend(units: number): boolean {
    this.spent += units;
    if (this.spent < this.#nextPause) return false;
    this.#nextPause = this.spent + SLICE;
    return true;
  }

  /** A loop of `count` steps that cost `units` each. */
  *repeat(count: number, units: number, step: (at: number) => void): Task<void> {
    for (let at = 0; at < count; at++) {
      step(at);
      if (this.spend(units)) yield this.progress;
    }
  }
}
