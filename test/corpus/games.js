import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureBoard } from '../../src/engine/statistics.ts';
import { playRecordedGame, readRecordedGames } from '../support/recorded-games.js';

const games = readRecordedGames();
assert.ok(games.length, 'The corpus has no games.');

for (const game of games) {
  test(`recorded game ${game.name} gives every expected figure`, () => {
    const { session, flags } = playRecordedGame(game);
    const { field, stats, elapsedMs } = session;
    const { left, right, chord } = stats;
    // A session keeps the measures of an unfinished board to itself.
    const measures = field.isOver ? stats : measureBoard(field);
    const { bbbv, bbbvSolved, openings, islands } = measures;
    const outcome = field.isOver ? session.status : 'unfinished';
    assert.deepEqual(
      {
        outcome,
        timeMs: elapsedMs,
        bbbv,
        bbbvSolved,
        openings,
        islands,
        left,
        right,
        chord,
        flags,
      },
      game.expected,
    );
  });
}
