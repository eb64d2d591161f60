import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dayIn } from '../../src/engine/daily.ts';
import { createRandom } from '../../src/engine/random.ts';
import { dailyHistory, noteDay } from '../../src/storage/daily.ts';
import { DAYS_KEPT, isDays, NO_DAYS } from '../../src/storage/days.ts';
import { addDays, joinDays, readDays } from '../../src/storage/merge-days.ts';
import { Store } from '../../src/storage/store.ts';
import { createStore, MemoryBackend } from '../support/memory-backend.js';

const BEGINNER = { rows: 9, cols: 9, mines: 10, seed: null };
const RESULT = { won: true, elapsedMs: 123_456, ranked: true };
const dateOf = (number) => dayIn('UTC', Date.UTC(2030, 1, 20 + number));

/** Days that pass `isDays`, in any order, and with fields that are odd or unknown. */
function randomDays(random) {
  const pick = (...values) => values[random(values.length)];
  const several = (make) => Array.from({ length: random(6) }, make);
  const flag = () => pick(true, false, undefined, 'yes');
  const day = () => ({
    laterWinMs: pick(undefined, 0, 5, 'soon'),
    result: pick(undefined, { ranked: flag(), elapsedMs: random(3), won: flag(), more: 1 }),
    cause: pick(undefined, 'help', 'seen', 'weather'),
    isLate: flag(),
    isExposed: flag(),
    more: random(2),
  });
  return {
    streaks: several(() => [pick(dateOf(random(20)), '2030-02-30'), random(4)]),
    seen: Object.fromEntries(several(() => [dateOf(random(5)), day()])),
  };
}

function runOfDays(from, length) {
  const entries = Array.from({ length }, (_, at) => [dateOf(from + at), { result: RESULT }]);
  return { seen: Object.fromEntries(entries), streaks: [[dateOf(from + length - 1), length]] };
}

function assertLaws(a, b, c) {
  const assertSame = (x, y) => assert.equal(JSON.stringify(x), JSON.stringify(y));
  const joined = joinDays(a, b);
  assertSame(joined, joinDays(b, a));
  assertSame(joinDays(joined, c), joinDays(a, joinDays(b, c)));
  for (const again of [a, b, joined, NO_DAYS]) assertSame(joinDays(joined, again), joined);
  assert.deepEqual(JSON.parse(JSON.stringify(joined)), joined);
  assert.doesNotMatch(JSON.stringify(joined), /more|yes|soon|weather/);
  assert.ok(isDays(joined));
}

test('order, grouping and repeats make no difference to a merge, which changes no input', () => {
  const random = createRandom('days');
  for (let round = 0; round < 2000; round++) {
    const three = [0, 1, 2].map(() => randomDays(random));
    const before = structuredClone(three);
    assert.ok(three.every(isDays));
    assertLaws(...three);
    assert.deepEqual(three, before);
  }
});

test('beyond the budget the earliest dates go, in any order, and no streak does', () => {
  const runs = [runOfDays(0, 3000), runOfDays(4000, 3000), runOfDays(2500, 2000)];
  assertLaws(...runs);
  const { store, backend } = createStore();
  for (const run of runs) addDays(store, '9x9x10', run);
  noteDay(store, { ...BEGINNER, daily: dateOf(7000) }, { result: RESULT }, true);
  const { results, streak } = dailyHistory(store, BEGINNER, dateOf(7000));
  const dates = Object.keys(results);
  assert.deepEqual([dates.length, dates[0], streak], [DAYS_KEPT, dateOf(2001), 7001]);
  assert.ok(backend.used < 450_000);
});

test('of two results of a day the ranked one is kept, then the win, then the shorter', () => {
  const inOrder = [
    { won: true, elapsedMs: 5, ranked: true },
    { won: true, elapsedMs: 6, ranked: true },
    { won: false, elapsedMs: 2, ranked: true },
    { won: true, elapsedMs: 1, ranked: false },
  ].map((result) => ({ seen: { '2030-03-01': { result } }, streaks: [] }));
  inOrder
    .slice(1)
    .forEach((worse, at) => assert.deepEqual(joinDays(worse, inOrder[at]), inOrder[at]));
});

test('in a full storage, a replay makes room for one more day of many', () => {
  const { store, backend } = createStore();
  addDays(store, '9x9x10', runOfDays(0, 400));
  store.write('replay:a', 'x'.repeat(500));
  backend.room = backend.used;
  noteDay(store, { ...BEGINNER, daily: dateOf(400) }, { result: RESULT });
  assert.equal(Object.keys(readDays(createStore(backend).store, '9x9x10').seen).length, 401);
});

test('a stored series with late days, causes and later wins opens', () => {
  const file = new URL('../fixtures/storage/v1-series.json', import.meta.url);
  const backend = new MemoryBackend();
  backend.items = new Map(Object.entries(JSON.parse(readFileSync(file, 'utf8'))));
  const store = new Store('mine-sweeper', () => backend, assert.fail);
  assert.deepEqual(dailyHistory(store, { ...BEGINNER, seed: 'Tide' }, '2026-12-28'), {
    today: '2026-12-28',
    streak: 1,
    bestStreak: 1,
    results: {
      '2026-12-24': { won: true, elapsedMs: 9000, ranked: true },
      '2026-12-25': { won: false, elapsedMs: 4000, ranked: false },
      '2026-12-26': { won: true, elapsedMs: 7000, ranked: false },
      '2026-12-27': { won: true, elapsedMs: 8000, ranked: true },
    },
  });
});
