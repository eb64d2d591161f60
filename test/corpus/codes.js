// Recorded games from the competitive clones survive a round trip through a code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import { encode } from '../../src/replay/encode.ts';
import { verify } from '../../src/replay/verify.ts';
import { playRecordedGame, readRecordedGames } from '../support/recorded-games.js';

for (const game of readRecordedGames()) {
  test(`${game.name} keeps its outcome, time and clicks through a code`, () => {
    const { record } = playRecordedGame(game).session;
    const code = encode(record);
    assert.deepEqual(decode(code), record);

    const { expected } = game;
    const { status, elapsedMs, stats } = verify(code);
    const isOver = status === 'won' || status === 'lost';
    assert.equal(isOver ? status : 'unfinished', expected.outcome);
    assert.equal(elapsedMs, expected.timeMs);
    for (const key of ['left', 'right', 'chord']) assert.equal(stats[key], expected[key], key);
    for (const key of ['bbbv', 'bbbvSolved', 'openings', 'islands']) {
      assert.equal(stats[key], isOver ? expected[key] : null, key);
    }
    if (game.rows * game.cols <= 16 * 30)
      assert.ok(code.length <= 1850, `${code.length} characters`);
  });
}
