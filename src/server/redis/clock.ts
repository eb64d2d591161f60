/** Two clocks that differ by more than this have not merely drifted. */
const JUMP_MS = 1000;

/**
 * The clock that all the processes of one Redis share. Each runs its own steady clock, and keeps it
 * in step with Redis's date plus a skew that is stored there. When that date is set, the first
 * process to notice changes the skew by as much, so the shared clock does not move.
 */
export class SharedClock {
  #offset = performance.timeOrigin;
  #hasBeenSet = false;
  /** The skew as it last was on this connection. */
  #skew: number | undefined;

  now(): number {
    return Math.floor(performance.now() + this.#offset);
  }

  /** A Redis that has restarted may have an old skew, which is no other process's doing. */
  forgetSkew(): void {
    this.#skew = undefined;
  }

  /** Takes a reading that was asked for at `askedAt`, by this clock. Returns a skew to store, if any. */
  follow(date: number, skew: number, askedAt: number): number | undefined {
    const now = this.now();
    const shared = date + skew;
    // The reading was taken at some time between asking and now.
    const error = shared - Math.min(Math.max(shared, askedAt), now);
    const isAgreed = !this.#hasBeenSet || (this.#skew !== undefined && skew !== this.#skew);
    this.#hasBeenSet = true;
    if (Math.abs(error) >= JUMP_MS && !isAgreed) return (this.#skew = now - date);
    this.#offset += error;
    this.#skew = skew;
    return undefined;
  }
}
