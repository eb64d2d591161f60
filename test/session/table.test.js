import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Minefield } from '../../src/engine/minefield.ts';
import { Autosave } from '../../src/features/saves/autosave.ts';
import { Locks } from '../../src/features/saves/locks.ts';
import { Numbering } from '../../src/features/shared/numbering.ts';
import { encode } from '../../src/replay/encode.ts';
import { Tier } from '../../src/session/scene.ts';
import { readBestTimes } from '../../src/storage/best-times.ts';
import { dailyStreak } from '../../src/storage/daily.ts';
import { UNRANKED } from '../../src/storage/results.ts';
import { readTotals } from '../../src/storage/totals.ts';
import { begin, createTable, createWorld, replayOf, settled, WALL, win } from '../support/table.js';

const typesOf = (table) => table.heard.splice(0).map(({ type }) => type);
const timesOf = ({ store, game }) => readBestTimes(store, game.key).map((time) => time.elapsedMs);

test('these tests have no DOM', () => assert.equal(globalThis.document, undefined));

test('a ranked game is played, timed and stored', () => {
  const table = createTable({ layout: WALL });
  typesOf(table);
  table.move('reveal', 0);
  table.move('reveal', 0);
  table.world.time += 500;
  table.apply('pause');
  table.world.time += 60_000;
  table.apply('resume');
  table.world.time += 250;
  table.move('reveal', 6);

  assert.deepEqual(typesOf(table), ['move', 'idle', 'pause', 'resume', 'move', 'end']);
  const { outcome, isBest, targets } = table.picture;
  assert.deepEqual([outcome.won, isBest, targets.bestMs], [true, true, 750]);
  assert.equal(readTotals(table.store, table.game.key).wins, 1);
});

test('a best time from another widget of the page shows once a game begins', () => {
  const table = createTable({ layout: WALL });
  assert.equal(table.picture.targets.bestMs, null);
  win(createTable({ layout: WALL }, table.world));
  table.move('reveal', 0);
  assert.equal(table.picture.targets.bestMs, 2000);
});

test('a daily begins on its marked cell, is dealt later, and builds a streak', async () => {
  const world = createWorld();
  for (const [day, streak] of [
    ['2030-03-01', 1],
    ['2030-03-02', 2],
  ]) {
    const table = createTable({ daily: true }, Object.assign(world, { day }));
    const { start } = table.game;
    assert.equal(table.move('reveal', (start + 1) % 81), false);
    assert.equal(table.move('reveal', start), true);
    assert.deepEqual([table.shown.status, table.move('mark', 0)], ['preparing', false]);
    await settled();
    win(table);
    assert.deepEqual([table.game.status, table.game.ranked], ['won', true]);
    assert.equal(dailyStreak(table.store, table.game.setup), streak);
  }
});

test('a save is resumed by the next table: paused, with its time, and ranked', () => {
  const world = createWorld();
  const arrive = () => {
    const table = createTable({ layout: WALL, autosave: true }, world);
    const autosave = new Autosave({
      ...table.context,
      host: { id: '' },
      locks: new Locks(),
      update() {},
      memory: { recall: () => null, remember() {} },
      numbering: new Numbering(),
      showMessage: assert.fail,
    });
    table.changes.listen((change) => autosave.onChange(change));
    table.changes.emit({ type: 'update' });
    return table;
  };
  const left = arrive();
  left.move('reveal', 0);
  world.time += 400;
  left.setConnected(false);
  world.time += 60_000;

  const table = arrive();
  assert.deepEqual([table.shown.status, table.shown.elapsedMs], ['paused', 400]);
  table.apply('resume');
  assert.deepEqual(timesOf(win(table)), [2400]);
  assert.deepEqual(table.store.names('save:'), []);
});

describe('the signal', () => {
  const openings = {
    'a new game': (table) => table.newGame(),
    'a retry': (table) => table.retry(),
    'another board': (table) => table.configure({ rows: 4 }),
    'a code': (table) => table.load(encode(table.game.record)),
    'another scene': (table) => table.show(replayOf(table)),
  };
  for (const [name, open] of Object.entries(openings)) {
    test(`aborts for ${name}`, async () => {
      const table = createTable({ layout: WALL });
      const signal = table.signal();
      await open(table);
      assert.deepEqual([signal.aborted, table.signal().aborted], [true, false]);
    });
  }

  test('outlasts play and other attributes, unless it was asked not to', () => {
    const table = createTable({ layout: WALL });
    const signals = [table.signal(), table.signal('move')];
    table.configure({ layout: WALL, theme: 'dark' });
    table.dismiss();
    table.move('reveal', 0);
    assert.deepEqual(
      signals.map(({ aborted }) => aborted),
      [false, true],
    );
  });

  test('keeps a board that was dealt too late off the table', async () => {
    const table = createTable({ noGuess: true });
    table.move('reveal', 40);
    table.newGame();
    await settled();
    assert.deepEqual([table.shown.status, table.game.field.layout], ['ready', null]);
  });
});

test('a board that is dealt while the player is away waits, paused', async () => {
  const table = createTable({ noGuess: true, level: 'expert' });
  table.world.hidden = true;
  assert.equal((await begin(table)).shown.status, 'paused');
});

test('a game whose mines are elsewhere takes moves, and answers them later', async () => {
  const server = createTable({ layout: WALL });
  const table = await begin(createTable({ level: 'expert' }));
  const field = new Minefield(server.game.setup, null);
  const sent = [];
  const move = (action, index) => sent.push({ action, index }) > 0;
  let notify;
  const onOpen = (given) => (notify = given);
  const { setup } = server.game;
  table.show({ tier: Tier.live, setup, status: 'playing', field, start: -1, move, onOpen });
  typesOf(table);

  assert.deepEqual([table.move('reveal', 0), table.move('reveal', 6)], [true, true]);
  assert.deepEqual(typesOf(table), []);
  server.changes.listen((change) => {
    field.looks.set(server.game.field.looks);
    notify(change.type === 'end' ? { ...change, standing: UNRANKED } : change);
  });
  for (let next; (next = sent.shift());) server.move(next.action, next.index);

  assert.equal(table.heard.at(-1).standing.ranked, false);
  assert.deepEqual(typesOf(table), ['move', 'move', 'end']);
  table.close(Tier.live, 'player');
  assert.deepEqual([table.shown.status, table.game.ranked], ['playing', true]);

  typesOf(table);
  notify({ type: 'move', action: 'reveal', index: 0, changed: [0], opened: 1 });
  assert.deepEqual(typesOf(table), []);
});

test('every listener hears the same order, whatever one of them does', () => {
  const table = createTable({ layout: WALL });
  const later = [];
  table.changes.listen(({ type }) => type === 'move' && table.apply('pause'));
  table.changes.listen(({ type }) => later.push(type));
  table.move('reveal', 0);
  assert.deepEqual(later, ['move', 'pause']);
});

test('a start is safe on the ordinary board that stands in for a no-guess one', async () => {
  const world = Object.assign(createWorld(), { deal: async () => undefined });
  for (let game = 0; game < 20; game++) {
    const table = createTable(
      { rows: 5, cols: 5, mines: 18, noGuess: true, firstClick: 'any', start: '2,2' },
      world,
    );
    (await begin(table)).apply('give-up-waiting');
    assert.notEqual(table.game.status, 'lost');
  }
});

test('a daily board that was seen as a diagram is not ranked afterwards', async () => {
  const table = await begin(createTable({ daily: true, readonly: true }));
  table.configure({ daily: true });
  table.newGame();
  assert.equal((await begin(table)).game.ranked, false);
});
