import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { challengeOf } from '../../src/replay/challenge.ts';
import { encode } from '../../src/replay/encode.ts';
import { begin, createTable, lose, WALL, win } from '../support/table.js';

const EXPERT = { level: 'expert', controls: 'all' };
const SMALL = { rows: 4, cols: 4, mines: 2, noGuess: false };
const CHALLENGE = encode(challengeOf(win(await begin(createTable(EXPERT))).game.record, true));

describe('undo brings a dropped game back, paused and unranked,', () => {
  const SLIPS = {
    'after the face': (table) => table.pressFace(),
    'after the face twice': (table) => (table.pressFace(), table.pressFace()),
    'after the face and a retry': (table) => (table.pressFace(), table.retry()),
    'after another level': (table) => table.choose(SMALL),
    'once the moves of the new game are undone': async (table) => {
      table.pressFace();
      (await begin(table)).apply('undo');
    },
  };
  for (const [name, slip] of Object.entries(SLIPS)) {
    test(name, async () => {
      const table = await begin(createTable(EXPERT));
      const { game } = table;
      await slip(table);
      assert.deepEqual([table.picture.canUndo, table.apply('undo')], [true, true]);
      assert.deepEqual([table.game === game, game.status, game.ranked], [true, 'paused', false]);
      table.newGame();
      assert.equal(table.game.setup.cols, 30);
    });
  }
});

describe('undo brings nothing back', () => {
  const ENDS = {
    'after the host’s new game': (table) => table.newGame(),
    'after the host’s new game that follows a slip': (table) => (
      table.pressFace(),
      table.newGame()
    ),
    'after other attributes': (table) => (table.pressFace(), table.configure({ rows: 5 })),
    'of a game that was over': (table) => lose(table).pressFace(),
    'over a paused game': async (table) => (table.pressFace(), (await begin(table)).apply('pause')),
  };
  for (const [name, end] of Object.entries(ENDS)) {
    test(name, async () => {
      const table = await begin(createTable(EXPERT));
      await end(table);
      assert.deepEqual([table.picture.canUndo, table.apply('undo')], [false, false]);
    });
  }
});

test('the face goes from a link’s game back to the player’s own, which is still ranked', async () => {
  const table = await begin(createTable(EXPERT));
  const { game } = table;
  await table.load(CHALLENGE, 'player');
  lose(await begin(table)).retry();
  assert.deepEqual([table.faceAction, table.picture.behind], ['back', { isUnderWay: true }]);
  table.pressFace();
  assert.deepEqual([table.game === game, game.status, game.ranked], [true, 'paused', true]);
});

test('the face starts a test of a drawing again', async () => {
  const table = createTable(EXPERT);
  table.test(createTable({ layout: WALL }).game.record);
  lose(await begin(table)).pressFace();
  assert.deepEqual(
    [table.game.status, table.game.setup.cols, table.guest.source],
    ['ready', 7, 'editor'],
  );
});

test('an earlier state of the game itself, loaded by the host, replaces it', async () => {
  const table = await begin(createTable(EXPERT));
  await table.load(encode(table.game.record));
  assert.deepEqual([table.guest, table.faceAction], [null, 'new-game']);
});

test('a challenge begins on its marked cell alone, and a layout’s mark is advice', async () => {
  const table = createTable({ layout: 's*../....' });
  assert.deepEqual([table.picture.mustUseStart, table.move('reveal', 2)], [false, true]);
  await table.load(CHALLENGE);
  assert.deepEqual([table.picture.mustUseStart, table.move('reveal', 200)], [true, false]);
  assert.equal(table.move('reveal', table.game.start), true);
});

test('probabilities that were switched on for a link’s game do not show on the player’s own', async () => {
  const table = await begin(createTable(EXPERT));
  await table.load(CHALLENGE, 'player');
  table.setMode('showProbabilities', true);
  table.pressFace();
  assert.deepEqual([table.modes.showProbabilities, table.game.ranked], [false, true]);
});
