import { randomId } from '../../engine/random.js';
import type { Store } from '../../storage/store.js';
import type { Locks } from './locks.js';
import {
  endSave,
  hasEnded,
  isSave,
  readSaves,
  SAVE_BUDGET,
  sizeOfSave,
  type Save,
} from '../../storage/saves.js';

/** The other saves are measured again only when this one has grown by as many characters. */
const GROWTH_STEP = 2000;

/** Characters kept free of the budget, so that the games of several tabs can grow at once. */
const RESERVE = 10 * GROWTH_STEP;

/** All holders' names have one length, so that one can replace another even when storage is full. */
const HOLDER_LENGTH = 15;

export interface Written {
  isKept: boolean;
  /** Whether an abandoned game was deleted to make room. */
  hasEvicted: boolean;
}

/**
 * One widget's hold on one save. A game keeps its key for life, and whoever resumes it writes their
 * own name in. So the widget that had it before notices, and one game is never played twice.
 */
export class SaveSlot {
  readonly store: Store;
  readonly name: string;
  readonly holder = randomId().padEnd(HOLDER_LENGTH, '-');
  readonly #locks: Locks;
  /** What was in storage when this slot last read or wrote it. */
  #stored: Pick<Save, 'holder' | 'code' | 'savedAt'> | undefined;
  #lock: AbortController | undefined;
  #allowedSize = 0;

  constructor(store: Store, name: string, locks: Locks) {
    this.store = store;
    this.name = name;
    this.#locks = locks;
    this.#stored = store.readShared(name, isSave);
  }

  /** `gone` may mean that the game ended elsewhere, or only that storage was cleared. */
  get state(): 'held' | 'taken' | 'ended' | 'gone' {
    if (!this.#stored) return 'held';
    const save = this.store.readShared(this.name, isSave);
    if (!save) return hasEnded(this.store, this.name) ? 'ended' : 'gone';
    return save.holder === this.#stored.holder ? 'held' : 'taken';
  }

  write(game: Omit<Save, 'savedAt' | 'holder'>): Written {
    const { store, name, holder } = this;
    // A game that has not changed keeps its date, so that it is exported the same each time.
    const savedAt = (game.code === this.#stored?.code && this.#stored.savedAt) || Date.now();
    const save = { behind: 0, ...game, savedAt, holder };
    if (!save.isHeld) this.release();
    else if (!this.#lock) this.#locks.hold(holder, (this.#lock = new AbortController()).signal);

    const size = sizeOfSave(store, { ...save, name });
    const written = {
      isKept: size <= this.#allowedSize && store.write(name, save),
      hasEvicted: false,
    };
    if (!written.isKept) Object.assign(written, this.#writeWithRoom(save, size));
    if (!written.isKept) this.#markOldCopy(save);
    else this.#stored = store.isLasting ? save : undefined;
    return written;
  }

  remove(): void {
    if (this.state === 'held') endSave(this.store, this.name);
    this.release();
  }

  /** Frees the lock. Browsers do not keep a page that holds one for the Back button. */
  release(): void {
    this.#lock?.abort();
    this.#lock = undefined;
  }

  /** Deletes abandoned saves, oldest first, but none unless that can make enough room. */
  #writeWithRoom(save: Save, size: number): Written {
    const { store, name } = this;
    const sizeOf = (saves: typeof all) =>
      saves.reduce((sum, each) => sum + sizeOfSave(store, each), 0);
    const all = readSaves(store);
    const others = all.filter((each) => each.name !== name);
    const spare = others.filter((each) => this.#locks.isAbandoned(each));
    const evict = () => {
      const oldest = spare.pop()!;
      store.remove(oldest.name);
      return sizeOf([oldest]);
    };
    const spareCount = spare.length;

    let excess = sizeOf(others) + size + RESERVE - SAVE_BUDGET;
    if (excess > sizeOf(spare)) return { isKept: false, hasEvicted: false };
    while (excess > 0) excess -= evict();
    this.#allowedSize = size + GROWTH_STEP;

    // The page's own data may have filled storage well within the budget.
    const growth = size - (this.#stored ? sizeOf(all) - sizeOf(others) : 0);
    let isKept = store.write(name, save);
    for (let freed = 0; !isKept && freed < growth && freed + sizeOf(spare) >= growth;) {
      freed += evict();
      isKept = store.write(name, save);
    }
    return { isKept, hasEvicted: spare.length < spareCount };
  }

  /** Marks the stored copy as lacking moves. If even that finds no room, its `savedAt` becomes 0. */
  #markOldCopy({ code, isHeld, holder }: Save): void {
    const old = this.store.readShared(this.name, isSave);
    if (!old) return;
    const behind = old.behind || Number(old.code !== code);
    if (this.store.write(this.name, { ...old, isHeld, holder, behind }))
      this.#stored = { ...old, holder };
    else if (behind) this.store.write(this.name, { ...old, savedAt: 0 });
  }
}
