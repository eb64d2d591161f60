import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Session } from '../../src/session/session.ts';
import { createSession } from '../support/sessions.js';

/** Cells 0, 2 and 4 are safe, and each needs a click of its own. */
const BOARD = { layout: '.*.*.' };

/** A game whose first cell was opened when the time source read 1000. */
function started() {
  const { session, time } = createSession(BOARD);
  time.now = 1000;
  session.move('reveal', 0, true);
  return { session, time };
}

describe('the clock', () => {
  test('stays at 0 until a cell is opened', () => {
    const { session, time } = createSession(BOARD);
    session.move('mark', 1, true);
    session.move('reveal', 1, true);
    time.now = 5000;
    assert.deepEqual([session.status, session.elapsedMs], ['ready', 0]);
  });

  test('keeps whole milliseconds, and goes past 999 seconds', () => {
    const { session, time } = started();
    time.now += 1_234_567.4;
    assert.equal(session.elapsedMs, 1_234_567);
  });

  for (const [status, index] of [
    ['won', 4],
    ['lost', 3],
  ]) {
    test(`stops when the game is ${status}`, () => {
      const { session, time } = started();
      session.move('reveal', 2, true);
      time.now += 750;
      session.move('reveal', index, true);
      time.now += 9000;
      assert.deepEqual([session.status, session.elapsedMs], [status, 750]);
    });
  }

  test('shows no time for a win on the first click', () => {
    const { session, time } = createSession({ layout: '..*' });
    time.now = 1e12;
    session.move('reveal', 0, true);
    assert.deepEqual(
      [session.status, session.elapsedMs, session.stats.bbbvPerSecond],
      ['won', 0, 0],
    );
  });
});

describe('pausing', () => {
  test('leaves the paused time out', () => {
    const { session, time } = started();
    time.now += 300;
    assert.equal(session.pause(), true);
    time.now += 60_000;
    assert.deepEqual([session.status, session.elapsedMs], ['paused', 300]);
    assert.equal(session.resume(), true);
    time.now += 200;
    assert.deepEqual([session.status, session.elapsedMs, session.ranked], ['playing', 500, true]);
  });

  test('stops moves, their count and undo', () => {
    const { session } = started();
    session.pause();
    assert.deepEqual(session.move('reveal', 2, true), []);
    assert.deepEqual([session.stats.left, session.undo()], [1, false]);
  });

  test('works only on a running game, and resuming only on a paused one', () => {
    assert.equal(createSession(BOARD).session.pause(), false);
    const { session } = started();
    assert.deepEqual([session.resume(), session.pause(), session.pause()], [false, true, false]);
    session.resume();
    session.move('reveal', 1, true);
    assert.deepEqual([session.pause(), session.resume()], [false, false]);
  });
});

describe('statistics', () => {
  test('count idle clicks, and hide the board until the end', () => {
    const { session, time } = started();
    session.move('reveal', NO_CELL, true);
    session.move('chord', 0, true);
    session.move('mark', 1, true);
    const clicks = { left: 2, right: 1, chord: 1 };
    const hidden = ['bbbv', 'bbbvSolved', 'openings', 'islands', 'bbbvPerSecond', 'efficiency'];
    assert.deepEqual(session.stats, {
      ...clicks,
      ...Object.fromEntries(hidden.map((name) => [name, null])),
    });

    time.now += 2000;
    session.move('reveal', 3, true);
    assert.deepEqual(session.stats, {
      ...{ bbbv: 3, bbbvSolved: 1, openings: 0, islands: 3, left: 3, right: 1, chord: 1 },
      ...{ bbbvPerSecond: 0.5, efficiency: 0.2 },
    });
  });
});

describe('the record', () => {
  test('is a snapshot', () => {
    const { session } = started();
    const { record } = session;
    session.move('reveal', 2, true);
    assert.deepEqual(record.moves, [{ action: 'reveal', index: 0, time: 0, toQuestion: false }]);
  });

  test('of a game under way opens paused, and goes on from its time', () => {
    const { session, time } = started();
    session.move('mark', 1, true);
    session.move('mark', 1, true);
    time.now += 400;
    const copy = new Session(session.record, () => time.now);
    time.now += 5000;
    assert.deepEqual([copy.status, copy.field.looks], ['paused', session.field.looks]);
    copy.resume();
    time.now += 100;
    assert.equal(copy.elapsedMs, 500);
  });

  test('of a finished game opens finished', () => {
    const { session, time } = started();
    time.now += 400;
    session.move('reveal', 1, true);
    const copy = new Session(session.record, () => time.now);
    assert.deepEqual([copy.status, copy.elapsedMs, copy.stats], ['lost', 400, session.stats]);
  });
});

describe('a no-guess game', () => {
  test('needs its board for the first real reveal only', () => {
    const { session } = createSession({}, { noGuess: true });
    session.move('mark', 0, true);
    assert.deepEqual(
      [0, NO_CELL, 1].map((index) => session.obstacleAt('reveal', index) === 'board'),
      [false, false, true],
    );
    assert.equal(createSession({}).session.obstacleAt('reveal', 1), null);
    assert.equal(createSession(BOARD, { noGuess: true }).session.obstacleAt('reveal', 0), null);
  });

  test('takes no move while it is preparing', () => {
    const { session } = createSession({}, { noGuess: true });
    session.move('mark', 0, true);
    session.awaited = { for: 'board' };
    assert.deepEqual(
      [session.status, session.move('mark', 1, true), session.undo()],
      ['preparing', [], false],
    );
  });
});
