import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../src/engine/index.ts';
import { createSession } from '../support/sessions.js';
import { NaiveGame } from './naive-game.js';

const CLICK_NAMES = { reveal: 'left', mark: 'right', chord: 'chord' };

/** Blind moves lose at once, so most steps peek at the mines. Each is an action and its targets. */
const STEPS = [
  { weight: 1, value: ['reveal', () => true] },
  { weight: 3, value: ['mark', () => true] },
  { weight: 1, value: ['chord', () => true] },
  { weight: 4, value: ['reveal', (cell) => !cell.isMine && cell.state !== 'open'] },
  { weight: 5, value: ['mark', (cell) => cell.isMine && cell.state !== 'flag'] },
  { weight: 2, value: ['mark', (cell) => !cell.isMine && cell.state === 'flag'] },
  { weight: 4, value: ['chord', (cell) => cell.state === 'open' && cell.count > 0] },
];
const step = fc.oneof(
  ...STEPS.map(({ weight, value }) => ({ weight, arbitrary: fc.constant(value) })),
);
const steps = fc.array(fc.tuple(step, fc.nat()), { minLength: 10, maxLength: 60, size: 'max' });

const boards = fc
  .record({
    rows: fc.integer({ min: 1, max: 7 }),
    cols: fc.integer({ min: 1, max: 7 }),
    percent: fc.constantFrom(10, 15, 20, 25, 30, 50, 0, 99),
    seed: fc.nat(),
    firstClick: fc.constantFrom('opening', 'safe', 'any'),
  })
  .map(({ percent, ...board }) => ({
    ...board,
    mines: Math.floor((board.rows * board.cols * percent) / 100),
  }));

/** Plays the same moves on a `Game`, a `Session` and the model, and notes what came up. */
function playAlike(options, plan, seen) {
  const game = new Game(options);
  const { session, time } = createSession(options);
  const model = new NaiveGame(options);
  const clicks = { left: 0, right: 0, chord: 0 };

  for (const [[action, isTarget], pick] of plan) {
    const targets = model.cells.filter(isTarget);
    if (!targets.length) continue;
    const cell = targets[pick % targets.length];
    const before = model.visible;
    if (!model.isOver) clicks[CLICK_NAMES[action]]++;

    time.now += 250;
    const changed = game[action](cell.row, cell.col);
    assert.deepEqual(
      session.move(action, model.cells.indexOf(cell), options.questionMarks),
      changed,
    );
    if (session.field.layout) model.placeMines(session.field.layout.isMine);
    model.play(action, cell);

    const after = model.visible;
    assert.deepEqual(
      model.cells.map(({ row, col }) => game.cellAt(row, col)),
      after,
    );
    assert.deepEqual([game.status, game.minesLeft], [model.status, model.minesLeft]);
    assert.deepEqual(
      [...game.view.cells],
      after.map(({ count }) => count ?? -1),
    );
    assert.deepEqual(
      changed.toSorted((a, b) => a - b),
      [...after.keys()].filter((index) => after[index].state !== before[index].state),
    );
    if (changed.length) seen.add(action);
    if (game.minesLeft < 0) seen.add('too many flags');
    for (const { state } of after) seen.add(state);
  }

  seen.add(model.wonByFlags ? 'won by flags' : model.status);
  if (!model.isOver) return;
  const { measures } = model;
  const seconds = session.elapsedMs / 1000;
  assert.deepEqual(session.stats, {
    ...measures,
    ...clicks,
    bbbvPerSecond: seconds && measures.bbbvSolved / seconds,
    efficiency: measures.bbbvSolved / (clicks.left + clicks.right + clicks.chord),
  });
}

for (const questionMarks of [true, false]) {
  for (const flagLimit of [true, false]) {
    for (const winByFlags of [true, false]) {
      const switches = { questionMarks, flagLimit, winByFlags };
      test(`the engine agrees with a naive model: ${JSON.stringify(switches)}`, () => {
        const seen = new Set();
        fc.assert(
          fc.property(boards, steps, (board, plan) =>
            playAlike({ ...board, ...switches }, plan, seen),
          ),
          { seed: 1, numRuns: 120 },
        );
        for (const event of ['won', 'lost', 'chord', 'wrong-flag'])
          assert.ok(seen.has(event), event);
        assert.equal(seen.has('question'), questionMarks);
        assert.equal(seen.has('too many flags'), !flagLimit);
        assert.equal(seen.has('won by flags'), winByFlags);
      });
    }
  }
}
