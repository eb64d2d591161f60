import { Store } from '../../src/storage/store.ts';

/** Stands in for `localStorage`, with room for this many characters. */
export class MemoryBackend {
  items = new Map();

  constructor(room = Infinity) {
    this.room = room;
  }

  get length() {
    return this.items.size;
  }

  #keys = [];

  /** Keys are always asked for in order, so they are listed once. */
  key(position) {
    if (!position) this.#keys = [...this.items.keys()];
    return this.#keys[position] ?? null;
  }

  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => void this.items.delete(key);

  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  /** As in a browser, a value that does not grow is taken even when storage is over its quota. */
  setItem(key, text) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    const isTooMuch = growth > 0 && this.room < Infinity && this.used + growth > this.room;
    if (isTooMuch) throw new Error('The quota is exceeded.');
    this.items.set(key, text);
  }
}

/** A store with the prefix `p`. `reports` fills with what it reports. */
export function createStore(backend = new MemoryBackend()) {
  const reports = [];
  return {
    store: new Store(
      'p',
      () => backend,
      (text) => reports.push(text),
    ),
    backend,
    reports,
  };
}
