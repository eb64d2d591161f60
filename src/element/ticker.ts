import type { Session } from '../session/session.js';

/** Calls back at each whole second of play. It holds no timer unless a game is running. */
export class Ticker {
  readonly #onSecond: (seconds: number) => void;
  #session: Session | null = null;
  #latest: Session | undefined;
  #seconds = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onSecond: (seconds: number) => void) {
    this.#onSecond = onSecond;
  }

  /** Follows a running game, or with `null` stops. */
  follow(session: Session | null): void {
    if (session === this.#session) return;
    clearTimeout(this.#timer);
    this.#session = session;
    if (!session) return;
    const seconds = Math.floor(session.elapsedMs / 1000);
    // After a pause, a second that was due before it is still owed.
    this.#seconds = session === this.#latest ? Math.min(seconds, this.#seconds) : seconds;
    this.#latest = session;
    this.#schedule(session);
  }

  /** A second that was missed while the page was busy is told late, not skipped. */
  #schedule(session: Session): void {
    const untilNext = () => (this.#seconds + 1) * 1000 - session.elapsedMs;
    this.#timer = setTimeout(() => {
      const isDue = untilNext() <= 0;
      if (isDue) this.#seconds++;
      this.#schedule(session);
      if (isDue) this.#onSecond(this.#seconds);
    }, untilNext());
  }
}
