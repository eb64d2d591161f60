import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { GAME_FLAGS } from '../../src/data/format.ts';
import { mergeData } from '../../src/data/index.ts';
import { exportData, importData } from '../../src/data/transfer.ts';
import { createStore } from '../support/memory-backend.js';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/exports/${name}.json`, import.meta.url), 'utf8');

/* Every value comes from a small range, so that the copies often collide. */
const { constantFrom: oneOf } = fc;
const small = fc.nat(3);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const keyed = (keys, value) => some(Object.fromEntries(keys.map((key) => [key, value])));
const BOARDS = ['9x9x10:opening', '16x16x40:opening'];
const DAYS = ['2030-03-01', '2030-03-02', '2030-03-03', '2030-03-05'];
const GAMES = ['a:0:x', 'a:0:y', 'b:1-guest:z'];

const time = fc.nat(14).map((n) => ({
  elapsedMs: 1000 + (n % 5),
  date: `2030-03-0${1 + (n % 2)}T00:00:00.000Z`,
  id: `time-${n}`,
}));

const history = (dates) =>
  fc
    .record({ id: oneOf('a', 'b', 'v1-c'), wins: small, losses: small, streak: small, ...dates })
    .map(({ losses, ...rest }) => ({
      ...rest,
      games: rest.wins + losses,
      bestStreak: 3,
      recent: Array(rest.wins).fill(900),
    }));

const days = fc.record({
  seen: keyed(
    DAYS,
    some({
      isExposed: fc.constant(true),
      isLate: fc.constant(true),
      result: fc.record({ won: fc.boolean(), elapsedMs: small, ranked: fc.boolean() }),
    }),
  ),
  streaks: fc.array(fc.tuple(oneOf(...DAYS), oneOf(1, 2, 3)), { maxLength: 2 }),
});

const game = fc.record({
  code: oneOf(...Object.values(JSON.parse(fixture('v3')).games).map(({ code }) => code)),
  elapsedMs: small,
  savedAt: small,
  ...Object.fromEntries(GAME_FLAGS.map((flag) => [flag, fc.boolean()])),
});

const SETTINGS = { theme: oneOf('dark', 'light'), sound: fc.boolean(), rows: small, mines: small };

const dataOf = (version, dates, more) =>
  fc.record({
    format: fc.constant('mine-sweeper-data'),
    version: fc.constant(version),
    best: keyed(BOARDS, fc.array(time, { maxLength: 10 })),
    totals: keyed(BOARDS, fc.uniqueArray(history(dates), { selector: ({ id }) => id })),
    daily: keyed(['9x9x10', '16x30x99'], days),
    settings: some(SETTINGS),
    ...more,
  });

const data = fc.oneof(
  dataOf(2),
  dataOf(
    3,
    { playedAt: small },
    {
      changedAt: keyed(Object.keys(SETTINGS), small),
      games: keyed(GAMES, game),
      ended: keyed(GAMES.slice(1), oneOf(1, 2)),
    },
  ),
);

/** Asserts that all the ways to merge three copies give the very same text. */
function assertAgree(ways) {
  const property = fc.property(data, data, data, (...copies) => {
    const [first, ...rest] = ways(...copies).map((merged) => JSON.stringify(merged));
    for (const text of rest) assert.equal(text, first);
  });
  fc.assert(property, { seed: 3, numRuns: 600 });
}

test('order makes no difference', () => assertAgree((a, b) => [mergeData(a, b), mergeData(b, a)]));

test('grouping makes no difference', () =>
  assertAgree((a, b, c) => [
    mergeData(mergeData(a, b), c),
    mergeData(a, mergeData(b, c)),
    mergeData(mergeData(a, c), b),
  ]));

test('repeating makes no difference', () =>
  assertAgree((a, b) => {
    const once = mergeData(a, b);
    return [once, mergeData(once, a), mergeData(b, once), mergeData(once, once), mergeData(once)];
  }));

test('text is as good as an object, and the arguments are left as they were', () =>
  assertAgree((a, b) => {
    const [textA, textB] = [a, b].map((each) => JSON.stringify(each));
    const merged = mergeData(a, b);
    assert.deepEqual([JSON.stringify(a), JSON.stringify(b)], [textA, textB]);
    return [merged, mergeData(textA, textB)];
  }));

test('nothing that either copy has is lost', () => {
  const property = fc.property(data, data, (a, b) => {
    const merged = mergeData(a, b);
    for (const [key, histories] of Object.entries(a.totals))
      for (const { id, games } of histories.filter((each) => each.games))
        assert.ok(merged.totals[key].some((each) => each.id === id && each.games >= games));
    for (const [key, times] of Object.entries(a.best))
      for (const { elapsedMs } of times) assert.ok(merged.best[key][0].elapsedMs <= elapsedMs);
    for (const [series, { seen }] of Object.entries(a.daily))
      for (const day of Object.keys(seen)) assert.ok(merged.daily[series].seen[day]);
    for (const key of Object.keys(a.games ?? {}))
      assert.notEqual(key in merged.games, key in merged.ended);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

for (const name of ['v1', 'v2', 'v2-all-fields', 'v3']) {
  test(`the file ${name} opens the same after a merge with nothing`, () => {
    const [direct, merged] = [fixture(name), mergeData(null, fixture(name))].map((given) => {
      const { store } = createStore();
      importData(store, given);
      return exportData(store);
    });
    assert.deepEqual(merged, direct);
  });
}

test('bad data is refused with its cause', () => {
  assert.throws(() => mergeData(fixture('v3'), { hello: 1 }), /not exported from this game/);
  assert.throws(() => mergeData(null, fixture('v3').replace('ms1-', 'ms9-')), /damaged at games/);
  assert.throws(() => mergeData(fixture('v3').slice(0, 90), null), /incomplete/);
});
