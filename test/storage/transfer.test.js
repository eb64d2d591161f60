import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { addBestTimes, readBestTimes } from '../../src/storage/best-times.ts';
import { saveSettings } from '../../src/storage/settings.ts';
import { Store } from '../../src/storage/store.ts';
import { countGame, readTotals } from '../../src/storage/totals.ts';
import {
  exportData,
  importData,
  ImportError,
  MAX_IMPORT_LENGTH,
} from '../../src/storage/transfer.ts';

/** Every later release must open this file. Add one for a new version, and never change this one. */
const V1 = readFileSync(new URL('../fixtures/exports/v1.json', import.meta.url), 'utf8');

const BEGINNER = '9x9x10:opening';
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
    saveSettings(store, importData(store, text));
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
  const children = typeof value === 'object' ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsOf(child, [...path, key])]);
}

function changed(path, value) {
  const data = JSON.parse(V1);
  path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value;
  return JSON.stringify(data);
}

test('the file of version 1 opens with nothing lost', () => {
  const store = emptyStore();
  saveSettings(store, importData(store, V1));
  assert.deepEqual(JSON.parse(exportData(store)), JSON.parse(V1));
});

test('a byte order mark and Windows line ends are fine', () => {
  assert.equal(tryImport(`\ufeff${V1.replaceAll('\n', '\r\n')}`), undefined);
});

test('import merges, and a second import changes nothing', () => {
  const store = playedStore();
  const laterDay = { attempted: '2026-04-02', won: '2026-04-01', streak: 7 };
  store.write('daily:16x30x99', laterDay);
  importData(store, V1);
  const times = readBestTimes(store, BEGINNER).map(({ elapsedMs }) => elapsedMs);
  assert.deepEqual(times, [8412, 9000, 11950]);
  const totals = { games: 5, wins: 2, streak: 1, bestStreak: 3, recent: [11950, 8412] };
  assert.deepEqual(readTotals(store, BEGINNER), totals);
  const once = exportData(store);
  assert.deepEqual(JSON.parse(once).daily['16x30x99'], laterDay);
  importData(store, V1);
  assert.equal(exportData(store), once);
});

test('a refused file says why and where', () => {
  const manyBoards = Array.from({ length: 10_001 }, (_, mines) => [`200x200x${mines}`, []]);
  for (const [text, problem, place = ''] of [
    ['', 'foreign'],
    ['[1]', 'foreign'],
    ['['.repeat(100_000), 'foreign'],
    [V1.slice(0, 200), 'damaged', 'JSON'],
    [changed(['version'], 2), 'newer'],
    [changed(['version'], '1'), 'damaged', 'version'],
    [changed(['best', BEGINNER, 0, 'elapsedMs'], -1), 'damaged', `best.${BEGINNER}`],
    [changed(['best', BEGINNER, 0, 'date'], '<b>May 2026'), 'damaged', `best.${BEGINNER}`],
    [changed(['totals', BEGINNER, 'wins'], 6), 'damaged', `totals.${BEGINNER}`],
    [changed(['daily', '16x30x99', 'won'], '9999-99-99'), 'damaged', 'daily.16x30x99'],
    [V1.replace(BEGINNER, '__proto__'), 'damaged', 'best.__proto__'],
    [changed(['settings', 'sound'], 'loud'), 'damaged', 'settings.sound'],
    [changed(['best'], Object.fromEntries(manyBoards)), 'too-large'],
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
  const paths = fc.constantFrom(...pathsOf(JSON.parse(V1)));
  const property = fc.property(paths, fc.option(fc.jsonValue(), { nil: undefined }), (...edit) => {
    tryImport(changed(...edit));
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('a stored value that no file may hold is left out of an export', () => {
  const store = playedStore();
  addBestTimes(store, BEGINNER, [{ elapsedMs: 1, date: 'May 2026', id: 'odd' }]);
  store.write(`totals:${BEGINNER}`, { games: 0, wins: 1, streak: 0, bestStreak: 0, recent: [] });
  const other = emptyStore();
  importData(other, exportData(store));
  assert.deepEqual(readBestTimes(other, BEGINNER), [OWN_TIME]);
});
