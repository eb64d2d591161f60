import type { Store } from '../../storage/store.js';

/** The player's own game and a guest are saved apart. */
export type Seat = 'own' | 'guest';

/** The places of this page's widgets, so that those with the same board and id get a number each. */
export type TakenPlaces = Set<string>;

/** Where one widget's games are saved. The same widget has the same place after a reload. */
export class SavePlace {
  readonly store: Store;
  readonly board: string;
  readonly #name: string;
  readonly #taken: TakenPlaces;

  constructor(store: Store, board: string, taken: TakenPlaces) {
    this.store = store;
    this.board = board;
    this.#taken = taken;
    let number = 0;
    while (taken.has(`${store.root}${board}:${number}`)) number++;
    this.#name = `${board}:${number}`;
    taken.add(store.root + this.#name);
  }

  nameOf(seat: Seat): string {
    return seat === 'own' ? this.#name : `${this.#name}-guest`;
  }

  /** The key under which a tab remembers the save that it wrote last. */
  tabKeyOf(seat: Seat): string {
    return `${this.store.root}tab:${this.nameOf(seat)}`;
  }

  /** Frees the place for the next widget with this board. */
  leave(): void {
    this.#taken.delete(this.store.root + this.#name);
  }
}
