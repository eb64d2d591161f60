/** How long a board may be `preparing` before a message says so. */
const PATIENCE_MS = 1500;

/** Notices when a wait has gone on long enough for the player to be told. */
export class Patience {
  readonly #onRunOut: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasRunOut = false;

  constructor(onRunOut: () => void) {
    this.#onRunOut = onRunOut;
  }

  get hasRunOut(): boolean {
    return this.#hasRunOut;
  }

  watch(isWaiting: boolean): void {
    if (isWaiting) {
      this.#timer ??= setTimeout(() => {
        this.#hasRunOut = true;
        this.#onRunOut();
      }, PATIENCE_MS);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#hasRunOut = false;
  }
}
