import type { Store } from '../../storage/store.js';
import type { Tab } from './tab.js';

/** The player's own game and a guest are saved apart. */
export type SaveKind = 'own' | 'guest';

/** Where one widget's games are saved. The same widget has the same place after a reload. */
export interface Place {
  readonly store: Store;
  /** The `boardKey` of the host's board. */
  readonly board: string;
  nameOf(kind: SaveKind): string;
  /** The key under which a tab remembers the save that it wrote last. */
  tabKeyOf(kind: SaveKind): string;
  /** Frees the place for the next widget with this board. */
  release(): void;
}

export function takePlace(
  { configuration: { store }, numbering, host }: Tab,
  board: string,
): Place {
  const { number, release } = numbering.take(store.root + board, host);
  const nameOf = (kind: SaveKind) => `${board}:${number}${kind === 'own' ? '' : '-guest'}`;
  return { store, board, nameOf, tabKeyOf: (kind) => `${store.root}tab:${nameOf(kind)}`, release };
}
