import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Playback } from '../../src/replay/playback.ts';
import { fieldAfter } from '../../src/replay/record.ts';
import { fixedRecord, playedRecords, recordAfter, startGame } from './games.js';

const record = recordAfter(fixedRecord('.*./.../..*'), [
  ['reveal', NO_CELL],
  ['reveal', 0],
  ['chord', 0, 100],
  ['mark', 1, 100],
  ['chord', NO_CELL, 100],
  ['reveal', 8, 100],
]);
const placeOf = ({ position, timeMs, lastMove }) => [position, timeMs, lastMove?.index];

test('steps pass over idle clicks in both directions, and stop at the ends', () => {
  const playback = new Playback(record);
  const places = [
    [0, 0, undefined],
    [2, 0, 0],
    [4, 200, 1],
    [6, 400, 8],
  ];
  playback.step(-1);
  for (const [at, place] of places.entries()) {
    if (at) playback.step(1);
    assert.deepEqual(placeOf(playback), place);
  }
  playback.step(1);
  assert.deepEqual(placeOf(playback), places.at(-1));
  for (const place of places.toReversed().slice(1)) {
    playback.step(-1);
    assert.deepEqual(placeOf(playback), place);
  }
});

test('seeking stays within the game', () => {
  const playback = new Playback(record);
  playback.seek(350);
  assert.deepEqual(placeOf(playback), [5, 350, 1]);
  playback.seek(Infinity);
  assert.equal(playback.timeMs, playback.durationMs);
  for (const ms of [-5, NaN]) {
    playback.seek(ms);
    assert.deepEqual(placeOf(playback), [2, 0, 0]);
  }
});

test('statistics hide the board until the end, and again after a step back', () => {
  const playback = new Playback(record);
  playback.seek(400);
  assert.deepEqual(playback.stats, startGame(record).session.stats);
  playback.step(-1);
  const { bbbv, left, right, chord } = playback.stats;
  assert.deepEqual([bbbv, left, right, chord], [null, 2, 1, 1]);
});

test('any run of seeks shows the game as it stood', () => {
  const shares = fc.array(fc.nat(10), { minLength: 1 });
  fc.assert(
    fc.property(playedRecords, shares, (played, tenths) => {
      const playback = new Playback(played);
      for (const tenth of tenths) {
        const ms = (played.elapsedMs * tenth) / 10;
        playback.seek(ms);
        const moves = played.moves.filter(({ time }) => time <= ms);
        const { looks } = fieldAfter({ ...played, moves });
        assert.deepEqual(playback.field.looks, looks);
        assert.equal(playback.position, moves.length);
      }
    }),
    { seed: 5, numRuns: 200 },
  );
});
