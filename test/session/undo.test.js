import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createSession } from '../support/sessions.js';

function snapshot({ status, field, stats }) {
  const { looks, minesLeft, opened, hit } = field;
  return { status, looks: [...looks], minesLeft, opened, hit, stats };
}

test('undo restores each earlier state, whatever the rules', () => {
  const options = fc.record({
    mines: fc.integer({ min: 0, max: 6 }),
    seed: fc.nat(),
    firstClick: fc.constantFrom('opening', 'safe', 'any'),
    flagLimit: fc.boolean(),
    winByFlags: fc.boolean(),
  });
  // The last is `questionMarks`, which a player may switch between any two moves.
  const click = fc.tuple(
    fc.constantFrom('reveal', 'mark', 'mark', 'chord', 'undo'),
    fc.integer({ min: -1, max: 19 }),
    fc.boolean(),
  );
  const undone = new Set();

  const property = fc.property(
    options,
    fc.array(click, { maxLength: 60, size: 'max' }),
    (rules, clicks) => {
      const { session } = createSession({ rows: 4, cols: 5, ...rules });
      const history = [];
      const undo = () => {
        undone.add(session.status);
        assert.equal(session.undo(), history.length > 0);
        if (history.length) assert.deepEqual(snapshot(session), history.pop());
      };
      for (const [action, index, questionMarks] of clicks) {
        const before = snapshot(session);
        if (action === 'undo') undo();
        else if (session.move(action, index, questionMarks).length) history.push(before);
      }
      while (history.length) undo();
      assert.equal(session.canUndo, false);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
  assert.deepEqual([...undone].sort(), ['lost', 'playing', 'ready', 'won']);
});

test('undoing a loss restarts the clock where it stopped, and the game is unranked', () => {
  const { session, time } = createSession({ layout: '.*.' });
  session.move('reveal', 0, true);
  time.now = 800;
  session.move('reveal', 1, true);
  assert.equal(session.stats.bbbvSolved, 1);
  time.now = 5000;
  session.undo();
  time.now = 5100;
  session.move('reveal', 2, true);
  assert.deepEqual([session.status, session.elapsedMs, session.ranked], ['won', 900, false]);
  assert.equal(session.stats.bbbvSolved, 2);
});

test('undoing the first reveal resets the clock and keeps the mines', () => {
  const { session, time } = createSession({ rows: 16, cols: 30, mines: 99 });
  const opened = session.move('reveal', 0, true);
  time.now = 800;
  session.undo();
  time.now = 900;
  assert.deepEqual([session.status, session.elapsedMs], ['ready', 0]);
  const { layout } = session.field;
  assert.deepEqual(session.move('reveal', 0, true), opened);
  assert.equal(session.field.layout, layout);
});

test('an undo with nothing to take back leaves the game ranked', () => {
  const { session } = createSession({});
  session.move('chord', 0, true);
  assert.deepEqual([session.undo(), session.ranked], [false, true]);
});
