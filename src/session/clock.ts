/** A stopwatch over a monotonic time source. */
export class Clock {
  readonly #now: () => number;
  #banked: number;
  #runningSince: number | null = null;

  constructor(now: () => number, elapsedMs: number) {
    this.#now = now;
    this.#banked = elapsedMs;
  }

  /** Whole milliseconds. */
  get elapsedMs(): number {
    const running = this.#runningSince === null ? 0 : this.#now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  start(): void {
    this.#runningSince ??= this.#now();
  }

  stop(elapsedMs = this.elapsedMs): void {
    this.#banked = elapsedMs;
    this.#runningSince = null;
  }
}
