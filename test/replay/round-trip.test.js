import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isOpen } from '../../src/engine/cell.ts';
import { NO_CELL } from '../../src/engine/grid.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { createRandom } from '../../src/engine/random.ts';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { MAX_SEED_LENGTH } from '../../src/engine/random.ts';
import {
  drawnRecord,
  finish,
  fixedRecord,
  games,
  recordAfter,
  startGame,
  stateOf,
  takeStep,
} from './games.js';

const reload = (record) => startGame(decode(encode(record))).session;
const assertSurvives = (record) => assert.deepEqual(decode(encode(record)), record);

test('saving and loading restores any game at any point, under every rule', () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, ([record, steps]) => {
      const game = startGame(record);
      assertSurvives(record);
      for (const step of steps) {
        takeStep(game, step);
        const { session } = game;
        assert.match(encode(session.record), /^ms3-[\w-]+[\da-f]{8}$/);
        assertSurvives(session.record);
        assert.deepEqual(stateOf(reload(session.record)), stateOf(session));
        seen.add(session.status);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  assert.deepEqual([...seen].sort(), ['lost', 'paused', 'playing', 'ready', 'won']);
});

test('undo restores each earlier state of a loaded game, back to the start', () => {
  const boardOf = ({ field }) => [[...field.looks], field.status, field.minesLeft, field.hit];
  fc.assert(
    fc.property(games, ([record, steps]) => {
      const game = startGame(record);
      const earlier = [];
      for (const step of steps.filter(({ kind }) => kind !== 'undo')) {
        const before = boardOf(game.session);
        takeStep(game, step);
        if (String(boardOf(game.session)) !== String(before)) earlier.push(before);
      }
      const loaded = reload(game.session.record);
      loaded.resume();
      while (earlier.length) {
        assert.ok(loaded.undo());
        assert.deepEqual(boardOf(loaded), earlier.pop());
        assertSurvives(loaded.record);
      }
      assert.ok(!loaded.undo());
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('a seed keeps every character, up to the limit', () => {
  for (const seed of ['0', ' a/b#c ', '地雷💣', '\0', '\ud83d', 'x'.repeat(MAX_SEED_LENGTH)]) {
    assertSurvives(drawnRecord({ seed }));
  }
});

test('a challenge keeps its start and its time to beat', () => {
  for (const timeToBeat of [0, 61_234]) {
    assertSurvives({ ...fixedRecord('s../..*', { fixed: false }), ranked: false, timeToBeat });
  }
});

test('a clock that outgrew 32 bits survives', () => {
  const clicks = [
    ['reveal', 0],
    ['reveal', 2, 2 ** 40 - 1],
  ];
  assertSurvives(recordAfter(fixedRecord('.*.'), clicks));
});

test('a slow Expert game of 500 moves leaves 150 characters of a URL for the address', () => {
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const random = createRandom(seed);
    const { session, click } = startGame(drawnRecord({ ...LEVELS.expert, seed }));
    const think = () => 300 + random(random(10) ? 3000 : 20_000);
    click('reveal', 255);
    const { looks, layout } = session.field;
    const todo = [...looks.keys()].filter((index) => !isOpen(looks[index]));
    let at = 255;
    const distance = (index) =>
      Math.hypot((index % 30) - (at % 30), Math.floor(index / 30) - Math.floor(at / 30));
    // The player works along the edge of the open area, and now and then looks elsewhere.
    while (!session.field.isOver) {
      todo.sort((a, b) => distance(a) - distance(b));
      [at] = todo.splice(random(random(8) ? Math.min(4, todo.length) : todo.length), 1);
      if (!isOpen(looks[at])) click(layout.isMine[at] ? 'mark' : 'reveal', at);
    }
    const { record } = session;
    // Idle chords make up the 500, and each click follows a long think.
    const moves = [...record.moves];
    while (moves.length < 500) moves.splice(1, 0, { ...moves[0], action: 'chord', index: NO_CELL });
    let time = 0;
    const timed = moves.map((move, count) => ({ ...move, time: count && (time += think()) }));
    const slow = { ...record, moves: timed, elapsedMs: time };
    assertSurvives(slow);
    assert.ok(time > 15 * 60_000);
    assert.ok(encode(slow).length <= 1850, `${encode(slow).length} characters`);
  }
});

test('a 1000×1000 game played to its end saves, loads and undoes', () => {
  const game = startGame(drawnRecord({ rows: 1000, cols: 1000, mines: 150_000, seed: 'large' }));
  game.click('reveal', 500_500);
  finish(game, 7);
  const loaded = reload(game.session.record);
  assert.equal(loaded.status, 'won');
  assert.deepEqual(loaded.field.looks, game.session.field.looks);
  assert.deepEqual(loaded.stats, game.session.stats);
  assert.equal(loaded.elapsedMs, game.session.elapsedMs);
  assert.ok(loaded.undo());
  assert.equal(loaded.status, 'playing');
  assert.equal(loaded.record.moves.length, game.session.record.moves.length - 1);
});

test('many near wins by flags on a huge board load without scanning it each time', () => {
  const lines = Array(1000).fill('.'.repeat(1000));
  const layout = lines.with(0, `o*${'.'.repeat(998)}`).join('/');
  const { session, click } = startGame(fixedRecord(layout, { winByFlags: true }));
  // With a scan after each flag, this would take 10¹¹ steps and never finish.
  for (let count = 0; count < 200_000; count++) click('mark', 999_999, 0, false);
  click('mark', 1);
  assert.equal(reload(session.record).status, 'won');
});
