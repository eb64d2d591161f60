import type { Address } from './address.js';

/** A count for each address. It keeps nothing for one whose count is 0. */
export class Tally {
  readonly #counts = new Map<Address, number>();

  /** Returns the new count. */
  add(address: Address, change: number): number {
    const count = (this.#counts.get(address) ?? 0) + change;
    if (count) this.#counts.set(address, count);
    else this.#counts.delete(address);
    return count;
  }
}
