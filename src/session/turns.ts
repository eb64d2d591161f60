import type { Changes, ChangeType } from './changes.js';

/**
 * Openings that must wait for something, such as the reader of codes. They happen in the order in
 * which they were asked for, unless someone has started another game meanwhile.
 */
export class Turns {
  readonly #changes: Changes;
  #last: Promise<unknown> | null = null;

  constructor(changes: Changes) {
    this.#changes = changes;
  }

  /** Resolves once all that is waiting now has had its turn. `null` if nothing is. */
  get pending(): Promise<unknown> | null {
    return this.#last;
  }

  /** Rejects if `needed` does. A change of a type in `alsoEndedBy` calls it off too. */
  add<Needed>(
    needed: Promise<Needed>,
    open: (needed: Needed) => void,
    ...alsoEndedBy: ChangeType[]
  ): Promise<void> {
    const signal = this.#changes.until('restart', ...alsoEndedBy);
    const turn = Promise.all([needed, this.#last]).then(([value]) => {
      if (!signal.aborted) open(value);
    });
    const last = Promise.allSettled([this.#last, turn]).then(() => {
      if (this.#last === last) this.#last = null;
    });
    this.#last = last;
    return turn;
  }

  /** Calls off all that waits. */
  clear(): void {
    this.#last = null;
    this.#changes.tell({ type: 'restart' });
  }
}
