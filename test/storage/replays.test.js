import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepReplay, readReplay, REPLAY_BUDGET } from '../../src/storage/replays.ts';
import { addResult } from '../../src/storage/results.ts';
import { Store } from '../../src/storage/store.ts';
import { createStore } from '../support/memory-backend.js';

const THIRD = 'x'.repeat(REPLAY_BUDGET / 3);

function keptOf(store, ids) {
  return ids.filter((id) => readReplay(store, id));
}

test('the oldest replays are dropped to keep the budget', ({ mock }) => {
  const store = new Store('test', null, assert.fail);
  const ids = ['d', 'c', 'b', 'a'];
  let now = 0;
  mock.method(Date, 'now', () => now++);
  for (const id of ids) keepReplay(store, id, THIRD);
  assert.deepEqual(keptOf(store, ids), ['c', 'b', 'a']);
});

test('a replay above the whole budget displaces none', () => {
  const store = new Store('test', null, assert.fail);
  keepReplay(store, 'small', THIRD);
  keepReplay(store, 'huge', 'x'.repeat(REPLAY_BUDGET + 1));
  assert.deepEqual(keptOf(store, ['small', 'huge']), ['small']);
});

test('a win reads no more with two thousand replays stored than with a hundred', ({ mock }) => {
  const { store, backend } = createStore();
  const calls = [mock.method(backend, 'getItem').mock, mock.method(backend, 'key').mock];
  const costs = [];
  for (let win = 1; win <= 2000; win++) {
    for (const each of calls) each.resetCalls();
    const { entry } = addResult(store, `seed-${win}`, true, 1);
    keepReplay(store, entry.id, 'x'.repeat(100));
    if (win === 100 || win === 2000) costs.push(calls.map((each) => each.callCount()));
  }
  assert.deepEqual(costs[1], costs[0]);
});
