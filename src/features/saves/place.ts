import type { Store } from '../../storage/store.js';
import type { Tab } from './tab.js';

/** The player's own game and a guest are saved apart. */
export type SaveKind = 'own' | 'guest';

/** What decides which saved games are a widget's. */
export interface Address {
  readonly store: Store;
  /** The `boardKey` of the host's board. */
  readonly board: string;
  /** The date that `daily` names. All days of a series are saved under one name. */
  readonly day: string | null;
}

/** Where one widget's games are saved. The same widget has the same place after a reload. */
export interface Place extends Address {
  matches(address: Address): boolean;
  nameOf(kind: SaveKind): string;
  /** The key under which a tab remembers the save that it wrote last. */
  tabKeyOf(kind: SaveKind): string;
  /** Frees the place for the next widget with this board. */
  release(): void;
}

export function takePlace({ numbering, host }: Tab, address: Address): Place {
  const { store, board, day } = address;
  const { number, release } = numbering.take(`${store.root}${board}:${day}`, host);
  const nameOf = (kind: SaveKind) => `${board}:${number}${kind === 'own' ? '' : '-guest'}`;
  return {
    ...address,
    matches: (other) => other.store === store && other.board === board && other.day === day,
    nameOf,
    tabKeyOf: (kind) => `${store.root}tab:${nameOf(kind)}${day ? `:${day}` : ''}`,
    release,
  };
}
