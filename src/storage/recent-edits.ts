import type { Check, Edit } from './values.js';

/** For this long after a write, another tab may still overwrite it without having seen it. */
const RACE_MS = 10_000;

/** Edits of one value, oldest first. */
export interface Edits {
  check: Check<unknown>;
  edits: Edit<unknown>[];
}

/**
 * `localStorage` has no lock, so of two tabs that write at once the later overwrites the earlier.
 * This class keeps a tab's own edits of a value until no tab has written that value for `RACE_MS`,
 * so that the store can make them again. Only a tab that closes in that very instant loses an edit.
 */
export class RecentEdits {
  /** The edits by the name of their value. The value written longest ago comes first. */
  readonly #busy = new Map<string, Edits & { at: number }>();

  /** Records an edit, and returns all recent edits of its value, this one included. */
  note(name: string, check: Check<unknown>, edit: Edit<unknown>): Edits {
    const recent = { check, edits: this.touch(name)?.edits ?? [], at: Date.now() };
    recent.edits.push(edit);
    this.#busy.set(name, recent);
    return recent;
  }

  /** Records that a value has just been written, and returns this tab's recent edits of it. */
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

  /** Drops the edits of a deleted value, or without a name of all, so that it does not come back. */
  forget(name?: string): void {
    if (name === undefined) this.#busy.clear();
    else this.#busy.delete(name);
  }
}
