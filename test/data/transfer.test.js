import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { addBestTimes, readBestTimes } from '../../src/storage/best-times.ts';
import { stageMigration } from '../../src/storage/migrate.ts';
import { readSettings, saveSettings } from '../../src/storage/settings.ts';
import { Store } from '../../src/storage/store.ts';
import { countGame, readTotals } from '../../src/storage/totals.ts';
import { ImportError, MAX_IMPORT_LENGTH } from '../../src/data/format.ts';
import { dailyStreak } from '../../src/storage/daily.ts';
import { exportData, importData } from '../../src/data/transfer.ts';

/** Every later release must open these files. Add one for a new version, and never change these. */
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/exports/${name}.json`, import.meta.url), 'utf8');
const [V1, V2, V3] = ['v1', 'v2', 'v3'].map(fixture);

const EXPERT = { rows: 16, cols: 30, mines: 99 };
const BEGINNER = '9x9x10:opening';
const [GAME] = Object.keys(JSON.parse(V3).games);
const OWN_TIME = { elapsedMs: 9000, date: '2026-04-01T12:00:00.000Z', id: 'own' };

const emptyStore = () => new Store('test', null, assert.fail);

function playedStore() {
  const store = emptyStore();
  addBestTimes(store, BEGINNER, [OWN_TIME]);
  for (const time of [9000, 9500, 9900]) countGame(store, BEGINNER, true, time);
  saveSettings(store, { theme: 'dark' });
  return store;
}

const contentsOf = (store) => store.names('').map((name) => [name, store.read(name, Boolean)]);

/** Gives the error, if any, after checking what holds for every file. */
function tryImport(text) {
  const store = playedStore();
  const before = structuredClone(contentsOf(store));
  try {
    importData(store, text);
  } catch (error) {
    assert.ok(error instanceof ImportError, error);
    assert.deepEqual(contentsOf(store), before);
    return error;
  }
  const times = readBestTimes(store, BEGINNER);
  assert.ok(times.some(({ id }) => id === 'own'));
  // Whatever was let in can be exported and read again.
  importData(emptyStore(), exportData(store));
  return undefined;
}

function pathsOf(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsOf(child, [...path, key])]);
}

function changed(path, value, text = V1) {
  const data = JSON.parse(text);
  path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value;
  return JSON.stringify(data);
}

test('the file of version 1 opens with nothing lost', () => {
  const store = emptyStore();
  const { best, totals, settings } = JSON.parse(V1);
  importData(store, V1);
  assert.deepEqual(readSettings(store), settings);
  for (const key of Object.keys(best)) {
    assert.deepEqual([readBestTimes(store, key), readTotals(store, key)], [best[key], totals[key]]);
  }
  assert.equal(dailyStreak(store, { ...EXPERT, daily: '2026-03-04' }), 1);
});

for (const name of ['v2', 'v2-all-fields']) {
  test(`the file ${name} opens with nothing lost`, () => {
    const store = emptyStore();
    importData(store, fixture(name));
    const added = { version: 3, changedAt: {}, games: {}, ended: {} };
    const withoutDates = (key, value) => (key === 'playedAt' ? undefined : value);
    assert.deepEqual(JSON.parse(JSON.stringify(exportData(store), withoutDates)), {
      ...JSON.parse(fixture(name)),
      ...added,
    });
  });
}

test('the file of version 3 opens with nothing lost', () => {
  const store = emptyStore();
  importData(store, V3);
  assert.deepEqual(JSON.parse(JSON.stringify(exportData(store))), JSON.parse(V3));
});

test('the settings of an older file are taken only by a player who has none, and no results', () => {
  const [withResults, withSettings] = [emptyStore(), emptyStore()];
  countGame(withResults, BEGINNER, false, 1);
  saveSettings(withSettings, { sound: false });
  for (const store of [withResults, withSettings]) {
    const before = readSettings(store);
    assert.deepEqual(
      [importData(store, V1).hasTakenSettings, readSettings(store)],
      [false, before],
    );
  }
});

test('ten thousand and one boards are exported and read again', () => {
  const [store, other] = [emptyStore(), emptyStore()];
  for (let mines = 0; mines <= 10_000; mines++) countGame(store, `200x200x${mines}`, true, 1);
  importData(other, exportData(store));
  assert.equal(readTotals(other, '200x200x10000').wins, 1);
});

test('a byte order mark and Windows line ends are fine', () => {
  assert.equal(tryImport(`\ufeff${V1.replaceAll('\n', '\r\n')}`), undefined);
});

test('import merges, and a second import changes nothing', () => {
  const store = playedStore();
  const laterDay = { attempted: '2026-04-02', won: '2026-04-01', streak: 7 };
  store.write('daily:16x30x99', laterDay);
  stageMigration(store);
  importData(store, V1);
  const times = readBestTimes(store, BEGINNER).map(({ elapsedMs }) => elapsedMs);
  assert.deepEqual(times, [8412, 9000, 11950]);
  const totals = {
    games: 8,
    wins: 5,
    streak: 3,
    bestStreak: 3,
    recent: [11950, 8412, 9000, 9500, 9900],
  };
  assert.deepEqual(readTotals(store, BEGINNER), totals);
  const once = exportData(store);
  assert.equal(dailyStreak(store, { ...EXPERT, daily: '2026-04-02' }), 7);
  importData(store, V1);
  assert.deepEqual(exportData(store), once);
});

test('a refused file says why and where', () => {
  for (const [text, problem, place = ''] of [
    ['', 'foreign'],
    ['[1]', 'foreign'],
    ['['.repeat(100_000), 'foreign'],
    [V1.slice(0, 200), 'cut-short'],
    [changed(['version'], 4), 'newer'],
    [changed(['version'], '1'), 'damaged', 'version'],
    [changed(['best', BEGINNER, 0, 'elapsedMs'], -1), 'damaged', `best.${BEGINNER}`],
    [changed(['best', BEGINNER, 0, 'date'], '<b>May 2026'), 'damaged', `best.${BEGINNER}`],
    [changed(['totals', BEGINNER, 'wins'], 6), 'damaged', `totals.${BEGINNER}`],
    [changed(['daily', '16x30x99', 'won'], '9999-99-99'), 'damaged', 'daily.16x30x99'],
    [V1.replace(BEGINNER, '__proto__'), 'damaged', 'best.__proto__'],
    [changed(['settings', 'sound'], 'loud'), 'damaged', 'settings.sound'],
    [changed(['games', GAME, 'code'], 'ms2.x', V3), 'damaged', `games.${GAME}`],
    [changed(['ended', GAME], 'today', V3), 'damaged', `ended.${GAME}`],
    [V1.padEnd(MAX_IMPORT_LENGTH + 1), 'too-large'],
  ]) {
    const error = tryImport(text);
    assert.deepEqual([error?.problem, error?.place], [problem, place], text.slice(0, 60));
  }
});

test('a file cut short anywhere is refused', () => {
  const whole = V1.trim();
  for (let length = 0; length < whole.length; length++)
    assert.ok(tryImport(whole.slice(0, length)));
});

test('altered text is merged or refused whole', () => {
  const alter = (at, length, text) => V1.slice(0, at) + text + V1.slice(at + length);
  const insertion = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('e999', '-', '.5', '9'));
  const property = fc.property(fc.nat(V1.length), fc.nat(3), insertion, (...edit) => {
    tryImport(alter(...edit));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('any value in any place is merged or refused whole', () => {
  for (const text of [V1, V2, V3]) {
    const paths = fc.constantFrom(...pathsOf(JSON.parse(text)));
    const property = fc.property(
      paths,
      fc.option(fc.jsonValue(), { nil: undefined }),
      (...edit) => {
        tryImport(changed(...edit, text));
      },
    );
    fc.assert(property, { seed: 2, numRuns: 1500 });
  }
});

test('a stored value that no file may hold is left out of an export', () => {
  const store = playedStore();
  addBestTimes(store, BEGINNER, [{ elapsedMs: 1, date: 'May 2026', id: 'odd' }]);
  store.write(`totals:${BEGINNER}`, { games: 0, wins: 1, streak: 0, bestStreak: 0, recent: [] });
  stageMigration(store);
  const other = emptyStore();
  importData(other, exportData(store));
  assert.deepEqual(readBestTimes(other, BEGINNER), [OWN_TIME]);
});
