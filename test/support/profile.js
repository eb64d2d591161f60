import dataFeature from '../../src/features/data/index.ts';
import { Autosave } from '../../src/features/saves/autosave.ts';
import { Locks } from '../../src/features/saves/locks.ts';
import { Numbering } from '../../src/features/shared/numbering.ts';
import { MemoryBackend } from './memory-backend.js';
import { createTable, createWorld, settled } from './table.js';

/** One browser without a DOM: its storage, its locks and its tabs. */
export class Profile {
  tabs = new Set();
  #locks = new Map();
  /** Storage events that have yet to be delivered. */
  #events = [];

  constructor({ backend = new MemoryBackend(), hasLocks = true } = {}) {
    Object.assign(this, { backend, hasLocks, world: createWorld(backend) });
  }

  /**
   * A table with autosave in a new tab, or with `session` in one that was reloaded. `told` fills with
   * what autosave tells the player.
   */
  async open(given, session = new Map()) {
    const storage = this.#storageFor(session);
    const world = new Proxy(this.world, {
      get: (shared, name) => (name === 'storage' ? () => storage : shared[name]),
    });
    const tab = createTable({ autosave: true, ...given }, world);
    Object.assign(tab, { given, session, told: [] });
    tab.autosave = new Autosave({
      ...tab.context,
      host: { id: '', isConnected: true },
      memory: {
        recall: (key) => session.get(key) ?? null,
        remember: (key, value) => session.set(key, value),
        isFromThisVisit: () => true,
      },
      isPlayerActing: () => Boolean(tab.isPlayerActing),
      locks: new Locks(this.hasLocks ? this.#locksFor(tab) : undefined),
      numbering: new Numbering(),
      update() {},
      showMessage: (message) => tab.told.push(message),
    });
    const saves = { flush: () => tab.autosave.flush(), lookAgain: () => tab.autosave.lookAgain() };
    const data = dataFeature({ ...tab.context, widgets: () => [], use: async () => saves });
    // What is exported travels as text.
    tab.exportData = async () => JSON.stringify(await data.exportFrom(tab.store));
    tab.importData = (given) => data.importInto(tab.store, given);
    this.tabs.add(tab);
    tab.changes.listen((change) => this.tabs.has(tab) && tab.autosave.onChange(change));
    tab.changes.emit({ type: 'update' });
    await this.settle();
    return tab;
  }

  /** Ends a tab without notice. */
  kill(tab) {
    this.tabs.delete(tab);
    for (const [name, owner] of this.#locks) if (owner === tab) this.#locks.delete(name);
  }

  close(tab) {
    tab.setPageShown(false);
    this.kill(tab);
  }

  reload(tab) {
    this.close(tab);
    return this.open(tab.given, tab.session);
  }

  /** Delivers storage events until there are none. Tabs that answer each other for ever fail. */
  async settle() {
    await settled();
    for (let count = 0, event; (event = this.#events.shift()); count++) {
      if (count > 10_000) throw new Error('The tabs never stop writing.');
      const [writer, ...change] = event;
      for (const tab of this.tabs)
        if (tab.session !== writer) tab.configuration.hearOtherTab(...change);
    }
    await settled();
  }

  #storageFor(writer) {
    const { backend } = this;
    const watch = (method) => (key, text) => {
      const before = backend.getItem(key);
      backend[method](key, text);
      const after = backend.getItem(key);
      if (after !== before) this.#events.push([writer, key, after === null]);
    };
    return {
      get length() {
        return backend.length;
      },
      key: (position) => backend.key(position),
      getItem: (key) => backend.getItem(key),
      setItem: watch('setItem'),
      removeItem: watch('removeItem'),
    };
  }

  #locksFor(tab) {
    return {
      request: async (name, _options, work) => {
        this.#locks.set(name, tab);
        await work();
        this.#locks.delete(name);
      },
      query: async () => ({ held: [...this.#locks.keys()].map((name) => ({ name })) }),
    };
  }
}
