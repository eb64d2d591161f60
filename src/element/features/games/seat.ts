import { fingerprint, randomSeed } from '../../../engine/random.js';
import { availableSaves, saveName, type NamedSave, type Save } from '../../../storage/saves.js';
import type { Store } from '../../../storage/store.js';
import type { HostBoard } from '../../host-board.js';

/** The seats of this page's widgets, so that those with the same board and id get a number each. */
const taken = new Set<string>();

/** Part of a stored key: changing this list, or its order, orphans every saved game. */
export function boardKey(board: HostBoard, id: string): string {
  const { rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily } = board;
  const rules = [rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily];
  const source = [board.seed, board.layout, board.game, board.isSet];
  return fingerprint(JSON.stringify([...rules, ...source, id]));
}

/**
 * Where one widget keeps its game. The same widget has the same seat after a reload and in every
 * tab, but a slot of its own within it, so that no write can destroy another's game.
 */
export class Seat {
  readonly store: Store;
  readonly board: string;
  readonly #name: string;
  readonly #slot: string;
  readonly #listening = new AbortController();
  /** Remembered, because a closing page may still pause its game after `pagehide`. */
  #isHeld = true;

  /** `save` is called when the page goes or comes back, and should `write` any game. */
  constructor(store: Store, board: string, save: () => void) {
    this.store = store;
    this.board = board;
    let number = 0;
    while (taken.has(`${store.root}${board}:${number}`)) number++;
    this.#name = `${board}:${number}`;
    this.#slot = saveName(this.#name, fingerprint(randomSeed()));
    taken.add(store.root + this.#name);

    const onTransition = ({ type }: Event) => {
      this.#isHeld = type === 'pageshow';
      save();
    };
    for (const type of ['pagehide', 'pageshow']) {
      addEventListener(type, onTransition, { signal: this.#listening.signal });
    }
  }

  /** The saves that may be taken over, best first. */
  get saves(): NamedSave[] {
    return availableSaves(this.store, this.#name, this.#tabNote());
  }

  write({ code, isChosen }: Pick<Save, 'code' | 'isChosen'>): void {
    const save: Save = { code, savedAt: Date.now(), isHeld: this.#isHeld, isChosen };
    this.store.write(this.#slot, save);
    this.#tabNote(this.#slot);
  }

  clear(): void {
    this.store.remove(this.#slot);
  }

  /** Gives the seat up. A game written from now on is free for the next widget that sits here. */
  leave(): void {
    this.#isHeld = false;
    this.#listening.abort();
    taken.delete(this.store.root + this.#name);
  }

  /** This tab's note of the slot that it wrote last. Without it, a reload takes the newest. */
  #tabNote(slot?: string): string | null {
    try {
      const key = `${this.store.root}tab:${this.#name}`;
      if (slot) sessionStorage.setItem(key, slot);
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  }
}
