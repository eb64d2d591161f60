import type { HostBoard } from '../../config/host-board.js';
import { fingerprint } from '../../engine/random.js';
import type { Store } from '../../storage/store.js';

/** The places of this page's widgets, so that those with the same board and id get a number each. */
const taken = new Set<string>();

/** Part of a stored key: changing this list, or its order, orphans every saved game. */
export function boardKey(board: HostBoard, id: string): string {
  const { rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily } = board;
  const rules = [rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily];
  const source = [board.seed, board.layout, board.game, board.isSet];
  return fingerprint(JSON.stringify([...rules, ...source, id]));
}

/** Where one widget's games are saved. The same widget has the same place after a reload. */
export class SavePlace {
  readonly store: Store;
  readonly board: string;
  readonly name: string;

  constructor(store: Store, board: string) {
    this.store = store;
    this.board = board;
    let number = 0;
    while (taken.has(`${store.root}${board}:${number}`)) number++;
    this.name = `${board}:${number}`;
    taken.add(store.root + this.name);
  }

  /** The key under which a tab notes the save that it wrote last. */
  get noteKey(): string {
    return `${this.store.root}tab:${this.name}`;
  }

  /** Frees the place for the next widget with this board. */
  leave(): void {
    taken.delete(this.store.root + this.name);
  }
}
