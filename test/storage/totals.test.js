import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readBestTimes } from '../../src/storage/best-times.ts';
import { stageMigration } from '../../src/storage/migrate.ts';
import { addResult } from '../../src/storage/results.ts';
import { readTotals } from '../../src/storage/totals.ts';
import { exportData, importData } from '../../src/data/transfer.ts';
import { clearTotals } from '../../src/storage/configurations.ts';
import { createStore, MemoryBackend } from '../support/memory-backend.js';

const KEY = '9x9x10:opening';
const gamesOf = (store) => readTotals(store, KEY).games;
const carry = (from, to) => importData(to, exportData(from));

/** A time is a win, and `null` a loss. */
function play(store, ...games) {
  for (const time of games) addResult(store, KEY, time !== null, time ?? 1);
  return store;
}

const browser = (...games) => play(createStore().store, ...games);

/** What the first format has after these games. `name` makes the ids of its best times. */
function firstFormat(name, games) {
  const recent = games.filter((time) => time !== null);
  const date = '2026-01-01T00:00:00.000Z';
  return {
    best: recent.map((elapsedMs, at) => ({ elapsedMs, date, id: name + at })),
    totals: { games: games.length, wins: recent.length, streak: 0, bestStreak: 1, recent },
  };
}

function oldBrowser(name, ...games) {
  const { store } = createStore();
  for (const [kind, value] of Object.entries(firstFormat(name, games)))
    store.write(`${kind}:${KEY}`, value);
  return stageMigration(store);
}

function oldFile(name, ...games) {
  const { best, totals } = firstFormat(name, games);
  const sections = { best: { [KEY]: best }, totals: { [KEY]: totals }, daily: {}, settings: {} };
  return JSON.stringify({ format: 'mine-sweeper-data', version: 1, ...sections });
}

test('each game counts once, however often files go back and forth', () => {
  const [a, b, c] = [browser(0, 0, null), browser(0, 0), browser(null)];
  carry(a, b);
  carry(a, b);
  assert.deepEqual([gamesOf(a), gamesOf(b)], [3, 5]);
  const stale = exportData(b);
  carry(play(b, 5), play(a, null));
  carry(a, c);
  carry(c, b);
  importData(b, stale);
  carry(b, a);
  assert.deepEqual([a, b, c].map(gamesOf), [8, 8, 8]);
});

test('an export restores what was cleared since, beside newer games', () => {
  const store = browser(1, 2);
  const file = exportData(store);
  clearTotals(store, KEY);
  importData(play(store, null), file);
  assert.equal(gamesOf(store), 3);
});

describe('totals of the first format', () => {
  test('are added to', () => {
    const { store } = createStore();
    store.write(`totals:${KEY}`, { ...firstFormat('a', [5000]).totals, streak: 1 });
    play(stageMigration(store), 6000);
    assert.deepEqual(readTotals(store, KEY), {
      games: 2,
      wins: 2,
      streak: 2,
      bestStreak: 2,
      recent: [5000, 6000],
    });
  });

  const FILES = {
    'another browser with the very same times': [
      [0, 0],
      [
        ['a', 0, 0, 0],
        ['a', 0, 0, 0],
      ],
      5,
    ],
    'an earlier and a later file of another': [
      [7000],
      [
        ['a', 1, null],
        ['a', 1, null, 2],
        ['a', 1],
      ],
      4,
    ],
    'this browser’s own earlier file': [[1, null, 2], [['b', 1, null]], 3],
    'this browser’s own losses': [[null, null], [['b', null, null]], 2],
    'the losses of another, twice': [
      [null],
      [
        ['a', null, null],
        ['a', null, null, null],
      ],
      4,
    ],
    'a copy that was played on in both': [[4001, null, 5002], [['a', 4001, null, 6003, 7004]], 5],
  };
  for (const [name, [own, files, expected]] of Object.entries(FILES)) {
    test(`count once from ${name}`, () => {
      const store = oldBrowser('b', ...own);
      for (const file of files) importData(store, oldFile(...file));
      assert.equal(gamesOf(store), expected);
    });
  }

  test('count once when they come in files of both versions', () => {
    const [a, b] = [oldBrowser('a', 4001, null), oldBrowser('b', 5002)];
    importData(b, oldFile('a', 4001, null));
    carry(a, b);
    carry(b, a);
    assert.deepEqual([a, b].map(gamesOf), [3, 3]);
  });
});

test('two tabs that overwrite each other put their games back', () => {
  const backend = new MemoryBackend();
  const tabs = [createStore(backend).store, createStore(backend).store];
  play(tabs[0], 50);
  const unseen = new Map(backend.items);
  play(tabs[0], 10, null);
  backend.items = unseen;
  play(tabs[1], 20, 30);
  for (const store of [...tabs, ...tabs]) {
    for (const key of [...backend.items.keys()]) store.hearOtherTab(key, false);
  }
  const { store } = createStore(backend);
  assert.deepEqual([gamesOf(store), readBestTimes(store, KEY).length], [5, 4]);
});

test('a game that another tab has cleared does not come back', () => {
  const { store, backend } = createStore();
  play(store, 10);
  const keys = [...backend.items.keys()];
  backend.items.clear();
  for (const isRemoved of [true, false]) for (const key of keys) store.hearOtherTab(key, isRemoved);
  assert.equal(backend.length, 0);
});

describe('a file of version 1 and a later export of its browser', () => {
  for (const games of [
    [0, 1, 2],
    [null, null, null],
  ]) {
    test(`count ${games.map(String)} once, in both browsers`, () => {
      const [a, b] = [oldBrowser('a', ...games), browser()];
      importData(b, oldFile('a', ...games));
      for (const [from, to] of [
        [b, a],
        [a, b],
        [b, a],
      ])
        carry(from, to);
      importData(b, oldFile('a', ...games));
      assert.deepEqual([a, b].map(gamesOf), [3, 3]);
    });
  }
});

test('a game that was overwritten is put back by the next, before any word of it has come', () => {
  const backend = new MemoryBackend();
  const [here, there] = [createStore(backend).store, createStore(backend).store];
  play(there, null);
  const unseen = new Map(backend.items);
  play(here, null);
  backend.items = unseen;
  play(there, null);
  assert.equal(gamesOf(play(here, null)), 4);
});

test('a result is stored once there is room for it, though a larger value still has none', () => {
  const { store, backend } = createStore(new MemoryBackend(0));
  store.edit('large', Boolean, () => 'x'.repeat(5000));
  play(store, 10);
  backend.room = 1000;
  store.catchUp();
  assert.equal(gamesOf(createStore(backend).store), 1);
});
