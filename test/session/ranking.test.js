import assert from 'node:assert/strict';
import { test } from 'node:test';
import { challengeFrom } from '../../src/features/shared/challenge.ts';
import { isBoardSpent } from '../../src/features/shared/game-facts.ts';
import { challengeOf } from '../../src/replay/challenge.ts';
import { encode } from '../../src/replay/encode.ts';
import { decode } from '../../src/replay/decode.ts';
import { verify } from '../../src/replay/verify.ts';
import { readBestTimes } from '../../src/storage/best-times.ts';
import { begin, createTable, createWorld, lose, replayOf, WALL, win } from '../support/table.js';

const RANDOM = { level: 'expert' };
const SEEDED = { level: 'expert', seed: 'a' };
const FIXED = { layout: WALL };
const DAILY = { daily: true, level: 'intermediate' };

const other = (given) => begin(createTable(given));
const watch = (table, source) => (table.show(replayOf(source)), table.dismiss());

/** Steps that come after the first reveal. */
const midGame = (step) => async (table) => step(await begin(table));
const told = (type) => midGame((table) => table.informRanking({ type }));

/** The board, what happens before it is won, whether that win is ranked, and sets a time to beat. */
const RULES = {
  'a plain game': [RANDOM, () => {}, true, true],
  'a no-guess game': [{ ...RANDOM, noGuess: true }, () => {}, true, true],
  'a pause': [RANDOM, midGame((table) => table.apply('pause')), true, true],
  'a new game after help': [
    RANDOM,
    async (table) => (await told('hint')(table), table.newGame()),
    true,
    true,
  ],
  'a seed played again': [SEEDED, midGame((table) => lose(table).newGame()), true, true],
  'a layout played again': [FIXED, midGame((table) => lose(table).newGame()), true, true],

  'a layout that one click clears': [
    { layout: '*../.../...' },
    (table) => table.move('reveal', 8),
    true,
    true,
  ],

  'a dealt board that its first click clears': [
    { seed: 's42088' },
    (table) => table.move('reveal', 40),
    false,
    false,
  ],
  'a hint': [RANDOM, told('hint'), false, false],
  'probabilities, however briefly': [
    RANDOM,
    midGame((table) => [true, false].forEach((isOn) => table.setMode('showProbabilities', isOn))),
    false,
    false,
  ],
  'probabilities left on from the game before': [
    RANDOM,
    (table) => (table.setMode('showProbabilities', true), table.newGame()),
    false,
    false,
  ],
  'probabilities on the open cells of a new layout': [
    { layout: 'o*..' },
    (table) => {
      table.setMode('showProbabilities', true);
      table.newGame();
      table.setMode('showProbabilities', false);
    },
    false,
    false,
  ],
  'an undo': [RANDOM, midGame((table) => lose(table).apply('undo')), false, false],
  'a retry': [RANDOM, midGame((table) => lose(table).retry()), false, false],
  'sharing before the end': [RANDOM, told('share'), false, false],
  'a copy in another tab': [RANDOM, told('copy'), false, false],
  'a win by flags before the clock starts': [
    { layout: '*o./ooo', winByFlags: true },
    (table) => table.move('mark', 0),
    false,
    false,
  ],

  'a replay of the game itself': [RANDOM, midGame((table) => watch(table, table)), false, false],
  'a replay of the same seed in mid-game': [
    SEEDED,
    midGame(async (table) => watch(table, await other(SEEDED))),
    false,
    false,
  ],
  'a replay of the same layout beforehand': [
    FIXED,
    async (table) => watch(table, await other(FIXED)),
    true,
    true,
  ],
  'a replay of another board': [
    RANDOM,
    midGame(async (table) => watch(table, await other(RANDOM))),
    true,
    true,
  ],

  'a save of a ranked game': [RANDOM, midGame((table) => table.resumeFrom('save')), true, true],
  'a save of a game with help': [
    RANDOM,
    async (table) => (await told('hint')(table), table.resumeFrom('save')),
    false,
    false,
  ],
  'a code of a game under way': [
    RANDOM,
    midGame((table) => table.load(encode(table.game.record))),
    false,
    false,
  ],
  'a code of a ranked win': [
    RANDOM,
    async (table) => table.load(encode(win(await other(RANDOM)).game.record)),
    false,
    true,
  ],
  'a challenge': [
    RANDOM,
    async (table) => table.load(encode(challengeOf(win(await other(RANDOM)).game.record, true))),
    false,
    true,
  ],
  'a challenge that is opened again': [
    RANDOM,
    async (table) => {
      const code = encode(challengeOf(win(await other(RANDOM)).game.record, true));
      await table.load(code);
      await lose(await begin(table)).load(code);
    },
    false,
    false,
  ],
  'a challenge of the game itself, and then the game': [
    RANDOM,
    midGame(async (table) => {
      await table.load(encode(challengeOf(table.game.record, false)));
      table.apply('back');
    }),
    false,
    false,
  ],
  'a save that lacks the last moves': [
    RANDOM,
    midGame((table) => table.resumeFrom('outdated-save')),
    false,
    false,
  ],
  'a board from the editor': [FIXED, (table) => table.test(table.game.record), false, true],

  'the first attempt at a daily': [DAILY, () => {}, true, true],
  'a second attempt': [DAILY, midGame((table) => table.newGame()), false, false],
  'an attempt in another widget, after this one was opened': [
    DAILY,
    (table) => begin(createTable(DAILY, table.world)),
    false,
    false,
  ],
  'a replay of the daily, and then a new game': [
    DAILY,
    async (table) => (table.show(replayOf(await other(DAILY))), table.newGame()),
    false,
    false,
  ],
  'a replay of the daily on another page': [
    DAILY,
    async (table) => watch(createTable(RANDOM, table.world), await other(DAILY)),
    false,
    false,
  ],
  'a code of the daily': [
    DAILY,
    async (table) => (await table.load(encode((await other(DAILY)).game.record)), table.newGame()),
    false,
    false,
  ],
  'a second attempt elsewhere that has only its first reveal': [
    DAILY,
    midGame((table) => begin(createTable(DAILY, table.world))),
    true,
    true,
  ],
  'a second attempt elsewhere that goes further': [
    DAILY,
    midGame(async (table) => lose(await begin(createTable(DAILY, table.world)))),
    false,
    false,
  ],
  'a replay of the daily on another page, in mid-game': [
    DAILY,
    midGame(async (table) => watch(createTable(RANDOM, table.world), await other(DAILY))),
    false,
    false,
  ],
  'a replay of tomorrow’s daily': [
    DAILY,
    async (table) => {
      watch(
        table,
        await begin(createTable(DAILY, { ...createWorld(), today: () => '2030-03-02' })),
      );
      table.world.day = '2030-03-02';
      table.newGame();
    },
    false,
    false,
  ],
  'an attempt on the day before': [
    DAILY,
    midGame((table) => ((table.world.day = '2030-03-02'), table.newGame())),
    true,
    true,
  ],
};

for (const [name, [given, steps, ranked, setsTime]] of Object.entries(RULES)) {
  test(`${name}: ${ranked ? 'ranked' : 'not ranked'}, ${setsTime ? 'a' : 'no'} time to beat`, async () => {
    const table = createTable(given);
    await steps(table);
    table.apply('resume');
    const { game, store } = win(await begin(table));
    assert.deepEqual(
      [
        game.status,
        game.ranked,
        game.ranking.setsTimeToBeat,
        readBestTimes(store, game.key).length,
      ],
      ['won', ranked, setsTime, Number(ranked)],
    );
  });
}

test('a game that has ended keeps its standing', async () => {
  const table = win(await other(RANDOM));
  for (const type of ['share', 'probabilities']) table.informRanking({ type });
  watch(table, table);
  assert.deepEqual([table.game.ranked, table.game.ranking.setsTimeToBeat], [true, true]);
});

test('a board is spent only once it is over and cannot come again', async () => {
  const isSpent = (table) => isBoardSpent(table.game);
  assert.equal(isSpent(await other(RANDOM)), false);
  for (const given of [RANDOM, SEEDED, FIXED, DAILY]) {
    assert.equal(isSpent(lose(await other(given))), given === RANDOM);
  }
});

test('a first-click win that an older release called ranked sets no time', async () => {
  const code = 'ms1-znUIAdrLPpy4ePEIalxOo1V22whCML87b60b34d';
  assert.deepEqual([decode(code).ranked, verify(code).ranked], [true, false]);
  assert.equal(challengeFrom(decode(code)).timeToBeat, null);
  const table = createTable({});
  await table.load(code);
  assert.deepEqual([table.game.status, table.game.ranking.setsTimeToBeat], ['won', false]);
});
