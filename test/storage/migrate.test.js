import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { dailyStreak, readDay, resultOfDay } from '../../src/storage/daily.ts';
import { stageMigration } from '../../src/storage/migrate.ts';
import { saveSettings } from '../../src/storage/settings.ts';
import { countGame, readHistories, readTotals } from '../../src/storage/totals.ts';
import { exportData, importData } from '../../src/data/transfer.ts';
import { clearTotals, playedConfigurations } from '../../src/storage/configurations.ts';
import { createStore, MemoryBackend } from '../support/memory-backend.js';

const KEY = '9x9x10:opening';
const DAILY_KEY = '9x9x10:opening:no-guess:daily';
const TOTALS = { games: 4, wins: 2, streak: 2, bestStreak: 2, recent: [5000, 6000] };
const OTHERS = { id: 'other', games: 2, wins: 1, streak: 0, bestStreak: 1, recent: [7000] };
const LOG = { attempted: '2030-03-02', won: '2030-03-01', streak: 70 };
const OLD = {
  [`totals:${KEY}`]: TOTALS,
  [`totals:${DAILY_KEY}`]: { ...TOTALS, recent: [800, 900] },
  'daily:9x9x10': LOG,
};

const on = (daily) => ({ rows: 9, cols: 9, mines: 10, daily });
const open = (backend) => stageMigration(createStore(backend).store);
const write = (store) => saveSettings(store, { theme: 'dark' });
const oldKeysOf = ({ items }) => [...items.keys()].filter((key) => /v1:(totals|daily):/.test(key));

function backendWith(values) {
  const backend = new MemoryBackend();
  for (const [name, value] of Object.entries(values))
    backend.setItem(`p:v1:${name}`, JSON.stringify(value));
  return backend;
}

function assertWhole(store) {
  assert.deepEqual(playedConfigurations(store).sort(), [KEY, DAILY_KEY]);
  assert.deepEqual(readTotals(store, KEY), TOTALS);
  assert.equal(readTotals(store, DAILY_KEY).games, 4);
  assert.equal(dailyStreak(store, on(LOG.attempted)), 70);
  assert.deepEqual(resultOfDay(store, on(LOG.won)), { won: true, elapsedMs: 900, ranked: true });
  assert.ok(readDay(store, on(LOG.attempted)));
  assert.equal(resultOfDay(store, on(LOG.attempted)), undefined);
}

test('reading sees the migrated values, and writes nothing', () => {
  const backend = backendWith(OLD);
  const before = [...backend.items];
  const store = open(backend);
  assertWhole(store);
  store.catchUp();
  store.hearOtherTab('p:v1:settings', false);
  assert.deepEqual([[...backend.items], store.isUpToDate], [before, true]);
});

test('the first write moves everything, and no later one brings an old key back', () => {
  const backend = backendWith(OLD);
  const store = open(backend);
  write(store);
  assertWhole(createStore(backend).store);
  countGame(store, KEY, true, 1);
  assert.deepEqual(oldKeysOf(backend), []);
});

test('a browser with no old values gets no more keys than it writes', () => {
  const backend = new MemoryBackend();
  write(open(backend));
  assert.deepEqual([...backend.items.keys()], ['p:v1:settings', 'p:v1:changed']);
});

test('storage that is full at any step loses nothing, and is migrated once it has room', () => {
  for (let spare = 0; spare < 500; spare += 5) {
    const backend = backendWith(OLD);
    backend.room = backend.used + spare;
    const tabs = [open(backend), open(backend)];
    tabs.forEach(write);
    [...tabs, open(backend)].forEach(assertWhole);
    backend.room = Infinity;
    for (const store of tabs.toReversed()) store.write('draft', {});
    assertWhole(createStore(backend).store);
    assert.deepEqual(oldKeysOf(backend), []);
  }
});

test('two tabs that both migrate count each game once', () => {
  const backend = backendWith(OLD);
  const tabs = [open(backend), open(backend)];
  tabs.forEach(assertWhole);
  for (const store of tabs) countGame(store, KEY, false, 1);
  for (const store of [...tabs, open(backend)]) assert.equal(readTotals(store, KEY).games, 6);
});

test('a migration that ended before it deleted the old keys can be made again', () => {
  const backend = backendWith(OLD);
  write(open(backend));
  const once = new Map(backend.items);
  for (const [key, text] of backendWith(OLD).items) backend.setItem(key, text);
  assertWhole(open(backend));
  open(backend).writeStaged();
  assert.deepEqual(backend.items, once);
});

describe('cleared statistics do not come back', () => {
  for (const isFull of [false, true]) {
    test(`in any tab, when storage ${isFull ? 'is full' : 'has room'}`, () => {
      const backend = backendWith(OLD);
      const [here, there] = [open(backend), open(backend)];
      if (isFull) backend.room = 0;
      clearTotals(here, KEY);
      backend.room = Infinity;
      for (const store of [there, here, open(backend)]) {
        assert.deepEqual(playedConfigurations(store), [DAILY_KEY]);
        store.write('draft', {});
        assert.equal(readTotals(store, KEY).games, 0);
      }
    });
  }

  test('after the page has cleared storage', () => {
    const backend = backendWith(OLD);
    const store = open(backend);
    backend.items.clear();
    write(store);
    assert.deepEqual([playedConfigurations(store), store.names('days:')], [[], []]);
  });
});

test('a damaged old value is never deleted, and the rest is migrated', () => {
  const backend = backendWith({ ...OLD, 'totals:3x3x1:safe': 'damaged' });
  backend.room = 0;
  const store = open(backend);
  backend.room = Infinity;
  write(store);
  assertWhole(store);
  assert.deepEqual(oldKeysOf(backend), ['p:v1:totals:3x3x1:safe']);
});

describe('migrated totals', () => {
  test('keep the id under which they were exported', () => {
    const store = open(backendWith({ ...OLD, browser: 'abc' }));
    assert.deepEqual(readHistories(store, KEY), [{ id: 'v1-abc', ...TOTALS }]);
  });

  test('count once from a file that was exported before any other write', () => {
    const backend = backendWith({ [`totals:${KEY}`]: { ...TOTALS, wins: 0, recent: [] } });
    const file = exportData(open(backend));
    const later = open(backend);
    importData(later, file);
    assert.equal(readTotals(later, KEY).games, 4);
  });

  const sum = { games: 6, wins: 3, streak: 2, bestStreak: 2, recent: [7000, 5000, 6000] };
  const fileWith = (...histories) =>
    exportData(open(backendWith({ [`imported:${KEY}`]: histories })));

  test('give the streak and the latest wins, beside an earlier import', () => {
    const store = open(backendWith({ ...OLD, [`imported:${KEY}`]: [OTHERS] }));
    write(store);
    assert.deepEqual(readTotals(store, KEY), sum);
  });

  test('give the streak and the latest wins, beside a later import', () => {
    const store = open(backendWith(OLD));
    importData(store, fileWith(OTHERS));
    assert.deepEqual(readTotals(store, KEY), sum);
  });

  test('come before the games played since, when a file restores both', () => {
    const store = open(backendWith(OLD));
    countGame(store, KEY, true, 8000);
    const [before, file] = [readTotals(store, KEY), exportData(store)];
    clearTotals(store, KEY);
    importData(store, file);
    assert.deepEqual(readTotals(store, KEY), before);
  });
});

describe('a log that was written beside `days`', () => {
  const played = { [`played:${DAILY_KEY}`]: { ...OTHERS, counted: {} } };
  const daysWith = (seen) => ({ 'days:9x9x10': { seen, streaks: [[LOG.won, 70]] } });
  const resultIn = (values) => resultOfDay(open(backendWith({ ...OLD, ...values })), on(LOG.won));

  test('leaves the result that `days` has', () => {
    const result = { won: true, elapsedMs: 7000, ranked: true };
    assert.deepEqual(resultIn(daysWith({ [LOG.won]: { result } })), result);
  });

  test('gives a time to a win that was copied into `days` without one', () => {
    assert.equal(resultIn(daysWith({ [LOG.won]: {} })).elapsedMs, 900);
  });

  test('gives no old time to a later win that `days` has forgotten', () => {
    assert.equal(resultIn({ ...daysWith({}), ...played }), undefined);
  });
});
