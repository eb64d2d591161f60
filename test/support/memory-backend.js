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

  key = (position) => [...this.items.keys()][position] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => void this.items.delete(key);

  setItem(key, text) {
    const after = new Map(this.items).set(key, text);
    if ([...after].flat().join('').length > this.room) throw new Error('The quota is exceeded.');
    this.items = after;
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
