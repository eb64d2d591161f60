import { randomId } from '../../engine/random.js';
import { readSave, type Save } from '../../storage/saves.js';
import type { Store } from '../../storage/store.js';

/**
 * One widget's hold on one save. A game keeps its key for life, and whoever resumes it writes their
 * own name in. So the widget that had it before can tell, and one game is never played twice.
 */
export class Claim {
  readonly store: Store;
  readonly name: string;
  readonly #holder = randomId();
  #hasWritten = false;

  constructor(store: Store, name: string) {
    this.store = store;
    this.name = name;
  }

  /** `gone` may mean that the game ended elsewhere, or only that storage was cleared. */
  get state(): 'held' | 'taken' | 'gone' {
    if (!this.#hasWritten) return 'held';
    const save = readSave(this.store, this.name);
    if (!save) return 'gone';
    return save.holder === this.#holder ? 'held' : 'taken';
  }

  write(save: Pick<Save, 'code' | 'isChosen' | 'isHeld'>): void {
    this.store.write(this.name, {
      ...save,
      savedAt: Date.now(),
      holder: this.#holder,
    } satisfies Save);
    this.#hasWritten = true;
  }

  remove(): void {
    if (this.state === 'held') this.store.remove(this.name);
  }
}
