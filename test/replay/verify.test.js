import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from '../../src/replay/encode.ts';
import * as entry from '../../src/replay/index.ts';
import { review } from '../../src/review/index.ts';
import { drawnRecord, finish, fixedRecord, recordAfter, startGame } from './games.js';

const { verify } = entry;
const isRanked = (record) => verify(encode(record)).ranked;

function wonGame(setup) {
  const game = startGame(drawnRecord(setup));
  game.click('reveal', 40);
  finish(game, 250);
  return game.session;
}

test('the entry exports only verify, which throws on a bad code', () => {
  assert.deepEqual(Object.keys(entry), ['verify']);
  assert.throws(() => verify('nonsense'), { name: 'CodeError', reason: 'not-a-code' });
});

test('a win comes back with its time, statistics and configuration', () => {
  const { record, elapsedMs, stats } = wonGame({ seed: 'cup' });
  assert.deepEqual(verify(encode(record)), {
    status: 'won',
    elapsedMs,
    stats,
    ranked: true,
    config: {
      rows: 9,
      cols: 9,
      mines: 10,
      level: 'beginner',
      firstClick: 'opening',
      seed: 'cup',
      layout: null,
      noGuess: false,
      daily: null,
      guessing: 'luck',
      logic: 'any',
      flagLimit: false,
      winByFlags: false,
    },
  });
});

test('an unfinished game tells nothing about covered cells', () => {
  const record = recordAfter(drawnRecord({ seed: 'cup' }), [['reveal', 40]]);
  const { status, stats } = verify(encode(record));
  assert.equal(status, 'playing');
  const known = Object.entries(stats).filter(([, value]) => value !== null);
  assert.deepEqual(Object.fromEntries(known), { left: 1, right: 0, chord: 0 });
});

test('a fixed board names its layout, and has no first-click rule', () => {
  const result = verify(encode(recordAfter(fixedRecord('s*./o..'), [['reveal', 1]])));
  assert.deepEqual([result.status, result.ranked, result.config.layout], ['lost', true, 's*./o..']);
});

test('an unranked game or a challenge is not ranked', () => {
  const { record } = wonGame({ seed: 'cup' });
  assert.equal(isRanked({ ...record, ranked: false }), false);
  assert.equal(isRanked({ ...record, timeToBeat: 9000 }), false);
});

test('a layout that is not its seed’s is not ranked', () => {
  const { record } = wonGame({ seed: 'cup' });
  const claiming = (changes) => ({ ...record, setup: { ...record.setup, ...changes } });
  assert.equal(isRanked(claiming({ seed: 'other' })), false);
  assert.equal(isRanked(claiming({ seed: null })), true);
  assert.equal(isRanked(claiming({ seed: 'other', noGuess: true })), true);
});

test('a first reveal that breaks its rule is not ranked', () => {
  const opensAt = (index, setup) =>
    isRanked(
      recordAfter(fixedRecord('*..s./.....', { fixed: false, ...setup }), [['reveal', index]]),
    );
  const onMineNumberZero = (firstClick) => [0, 1, 3].map((index) => opensAt(index, { firstClick }));
  assert.deepEqual(onMineNumberZero('opening'), [false, false, true]);
  assert.deepEqual(onMineNumberZero('safe'), [false, true, true]);
  assert.deepEqual(onMineNumberZero('any'), [true, true, true]);

  const daily = { daily: '2027-01-01', noGuess: true };
  assert.deepEqual([opensAt(3, daily), opensAt(4, daily)], [true, false]);
});

test('a board over `maxCells` is refused, by `verify` and by `review`', () => {
  const code = encode(wonGame({ seed: 'cup' }).record);
  for (const read of [verify, review]) {
    assert.deepEqual(read(code, { maxCells: 81 }), read(code));
    assert.throws(() => read(code, { maxCells: 80 }), { name: 'CodeError', reason: 'too-large' });
    for (const maxCells of [NaN, 0, '81'])
      assert.throws(() => read(code, { maxCells }), RangeError);
  }
});

test('one click on a million cells is verified and reviewed', () => {
  const code = 'ms1-B_AP4jCELCEIRhhCEYb0I_867e329b';
  assert.deepEqual([verify(code).status, verify(code).stats.bbbv], ['won', 1]);
  assert.equal(review(code).moves[0].risk.toPrecision(3), '0.00000100');
});
