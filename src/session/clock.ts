/** A timer that is due each second and comes this late shows that the device has slept. */
const LATE_TIMER_MS = 2 * 60_000;

/** A clock that has not been read for this long has slept, even if its timer has not yet come. */
const SILENCE_MS = 30 * 60_000;

/** A stopwatch over a monotonic time source, which on some systems runs on during sleep. */
export class Clock {
  readonly #now: () => number;
  #banked: number;
  #runningSince: number | null = null;
  /** When the running clock was last read, once a timer has begun to `watch` it. */
  #lastRead: number | null = null;
  #wasTimerLate = false;

  constructor(now: () => number, elapsedMs: number) {
    this.#now = now;
    this.#banked = elapsedMs;
  }

  /** Whole milliseconds. After a sleep, the time from before it. */
  get elapsedMs(): number {
    if (this.#runningSince === null) return this.#banked;
    const now = this.hasSlept ? this.#lastRead! : this.#now();
    if (this.#lastRead !== null) this.#lastRead = now;
    return Math.round(this.#banked + now - this.#runningSince);
  }

  get hasSlept(): boolean {
    return this.#wasTimerLate || this.#silenceMs > SILENCE_MS;
  }

  get #silenceMs(): number {
    return this.#lastRead === null ? 0 : this.#now() - this.#lastRead;
  }

  /** Call each second while the clock runs, so that it can notice a sleep. */
  watch(): void {
    this.#wasTimerLate ||= this.#silenceMs > LATE_TIMER_MS;
    if (this.#runningSince !== null && !this.#wasTimerLate) this.#lastRead = this.#now();
  }

  unwatch(): void {
    this.#lastRead = null;
    this.#wasTimerLate = false;
  }

  start(): void {
    this.#runningSince ??= this.#now();
  }

  stop(elapsedMs = this.elapsedMs): void {
    this.#banked = elapsedMs;
    this.#runningSince = null;
    this.unwatch();
  }
}
