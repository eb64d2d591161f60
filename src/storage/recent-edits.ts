import type { Check, Edit } from './values.js';

/** How long after a write another tab's may still have been made without seeing it. */
const RACE_MS = 10_000;

/** Edits of one value, oldest first. */
export interface Edits {
  check: Check<unknown>;
  edits: Edit<unknown>[];
}

/**
 * `localStorage` has no lock, so of two tabs that write at once the later overwrites the earlier.
 * This remembers a tab's own edits for as long as their value is busy, to be made again.
 */
export class RecentEdits {
  /** The value that has been quiet for longest comes first. */
  readonly #busy = new Map<string, Edits & { at: number }>();

  /** Gives all the recent edits of the value, this one included. */
  note(name: string, check: Check<unknown>, edit: Edit<unknown>): Edits {
    const recent = { check, edits: this.touch(name)?.edits ?? [], at: Date.now() };
    recent.edits.push(edit);
    this.#busy.set(name, recent);
    return recent;
  }

  /** Notes that the value has just been written, and gives this tab's recent edits of it. */
  touch(name: string): Edits | undefined {
    const now = Date.now();
    for (const [each, { at }] of this.#busy) {
      if (Math.abs(now - at) < RACE_MS) break;
      this.#busy.delete(each);
    }
    const recent = this.#busy.get(name);
    this.#busy.delete(name);
    if (recent) this.#busy.set(name, { ...recent, at: now });
    return recent;
  }

  /** Call when the value was deleted, so that it does not come back. Without a name, all were. */
  forget(name?: string): void {
    if (name === undefined) this.#busy.clear();
    else this.#busy.delete(name);
  }
}
