import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkOptions } from '../../src/engine/game-options.ts';
import { readBestTimes } from '../../src/storage/best-times.ts';
import { configurationKey } from '../../src/storage/configuration-key.ts';
import { addResult } from '../../src/storage/results.ts';
import { readTotals } from '../../src/storage/totals.ts';
import { createStore, MemoryBackend } from '../support/memory-backend.js';

const times = (store) => readBestTimes(store, 'k').map(({ elapsedMs }) => elapsedMs);

test('a loss counts as a game, breaks the streak and is no best time', () => {
  const { store } = createStore();
  for (const [won, ms] of [
    [true, 30],
    [true, 20],
    [false, 1],
    [true, 40],
  ])
    addResult(store, 'k', won, ms);
  assert.deepEqual(times(store), [20, 30, 40]);
  assert.deepEqual(readTotals(store, 'k'), {
    games: 4,
    wins: 3,
    streak: 1,
    bestStreak: 2,
    recent: [30, 20, 40],
  });
});

test('a time kept in memory reaches storage with the next write, beside those of other tabs', () => {
  const backend = new MemoryBackend(0);
  const [here, there] = [createStore(backend).store, createStore(backend).store];
  addResult(here, 'k', true, 10);
  backend.room = Infinity;
  addResult(there, 'k', true, 20);
  addResult(here, 'k', true, 30);
  assert.deepEqual(times(there), [10, 20, 30]);
});

test('the keys of configurations never change', () => {
  const keyOf = (options, more) => {
    const { rules, layout } = checkOptions(options);
    return configurationKey({ ...rules, fixed: Boolean(layout), ...more }, layout);
  };
  assert.equal(keyOf({}), '9x9x10:opening');
  assert.equal(
    keyOf({ winByFlags: true }, { noGuess: true, daily: '2030-01-01' }),
    '9x9x10:opening:no-guess:win-by-flags:daily',
  );
  assert.equal(keyOf({ seed: 'Tide', firstClick: 'safe' }), '9x9x10:safe:seed-7qp8r2-171r5g7');
  assert.equal(keyOf({ layout: '*o/s.', firstClick: 'any' }), '2x2x1:any:layout-1u2v1su-5j0db1');
});
