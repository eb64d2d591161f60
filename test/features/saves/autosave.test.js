import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { challengeOf } from '../../../src/replay/challenge.ts';
import { encode } from '../../../src/replay/encode.ts';
import { readBestTimes } from '../../../src/storage/best-times.ts';
import { dailyStreak, resultOfDay } from '../../../src/storage/daily.ts';
import { SAVE_BUDGET } from '../../../src/storage/saves.ts';
import { Profile } from '../../support/profile.js';
import { begin, createTable, lose, replayOf, WALL, win } from '../../support/table.js';

const BOARD = { layout: WALL };
const CHALLENGE = encode(
  challengeOf(win(await begin(createTable({ level: 'expert' }))).game.record, true),
);

const started = async (profile, given = BOARD) => begin(await profile.open(given));
/** A large board is first written when its clock ticks. */
const ticked = (tab) => (tab.changes.emit({ type: 'tick', seconds: 1 }), tab);
const savesOf = ({ backend }) => [...backend.items].filter(([key]) => key.includes(':save:'));

test('the game of a tab that ended without notice comes back, and that of a live one does not', async () => {
  const profile = new Profile();
  const first = await started(profile);
  assert.equal((await profile.open(BOARD)).game.status, 'ready');
  profile.kill(first);
  const { game } = await profile.open(BOARD);
  assert.deepEqual([game.status, game.ranked], ['paused', true]);
});

test('without locks a game is resumed, and a tab that still has it lets it go', async () => {
  const profile = new Profile({ hasLocks: false });
  const first = await started(profile, { game: CHALLENGE });
  await begin(first);
  const second = await profile.open({ game: CHALLENGE });
  assert.deepEqual(
    [second.game.status, first.game.status, first.told],
    ['paused', 'ready', ['gameMoved']],
  );
  assert.equal(first.game.timeToBeat, second.game.timeToBeat);
});

test('today’s attempt comes back from a killed tab to one that has played another date', async () => {
  const profile = new Profile();
  const tab = await started(profile, { daily: '2030-02-01' });
  profile.kill(await started(profile, { daily: true }));
  tab.configure({ autosave: true, daily: true });
  await profile.settle();
  assert.deepEqual([tab.game.status, tab.game.setup.daily], ['paused', '2030-03-01']);
});

test('flag mode comes back with the game', async () => {
  const profile = new Profile();
  const tab = await started(profile);
  tab.setMode('flagMode', true);
  assert.equal((await profile.reload(tab)).modes.flagMode, true);
});

describe('the saved game waits', () => {
  const VISITS = {
    'a link that is played': async (tab) => (await tab.load(CHALLENGE, 'player'), begin(tab)),
    'a code from the host': (tab) => tab.load(CHALLENGE),
    'a test in the editor': (tab) =>
      begin((tab.test(createTable({ layout: '.*../....' }).game.record), tab)),
    'a replay that is left by the face': (tab) => (
      tab.show(replayOf(createTable({}))),
      tab.pressFace()
    ),
  };
  for (const [name, visit] of Object.entries(VISITS)) {
    test(`during ${name}`, async () => {
      const profile = new Profile();
      const tab = await started(profile);
      await visit(tab);
      const { own } = await profile.reload(tab);
      assert.deepEqual([own.status, own.setup.rows, own.ranked], ['paused', 3, true]);
    });
  }
});

test('a shared game comes back in its tab, is offered in another, and can still set a time', async () => {
  const profile = new Profile();
  let tab = await profile.open(BOARD);
  await tab.load(CHALLENGE, 'player');
  tab = await profile.reload(await begin(tab));
  assert.deepEqual([tab.guest.source, tab.game.status], ['shared', 'paused']);

  profile.close(tab);
  tab = await profile.open(BOARD);
  assert.deepEqual([tab.guest, tab.autosave.offer.kind], [null, 'guest']);
  tab.autosave.acceptOffer();
  tab.apply('resume');
  assert.deepEqual([win(tab).game.ranked, tab.game.ranking.setsTimeToBeat], [false, true]);
});

test('a link that is opened again goes on, in its tab and in a later one', async () => {
  const profile = new Profile();
  const first = await profile.open(BOARD);
  await first.load(CHALLENGE, 'player');
  const looks = (await begin(first)).game.field.looks.join();
  const assertGoesOn = async (tab) => {
    await tab.load(CHALLENGE, 'player');
    const { status, field } = tab.game;
    assert.deepEqual([status, field.looks.join(), savesOf(profile).length], ['paused', looks, 1]);
    profile.close(tab);
  };
  await assertGoesOn(first);
  await assertGoesOn(await profile.open(BOARD));
});

describe('a daily that was begun before midnight', () => {
  async function returnAt(mock, moment) {
    const profile = new Profile();
    profile.close(await started(profile, { daily: true }));
    profile.world.day = moment.slice(0, 10);
    mock.method(Date, 'now', () => Date.parse(moment));
    return profile.open({ daily: true });
  }

  test('is finished after it, and counts for its day', async ({ mock }) => {
    const tab = await returnAt(mock, '2030-03-02T00:01Z');
    tab.apply('resume');
    assert.deepEqual([win(tab).game.setup.daily, tab.game.ranked], ['2030-03-01', true]);
    tab.pressFace();
    assert.equal(dailyStreak(win(await begin(tab)).store, tab.game.setup), 2);
  });

  test('is offered later in the day', async ({ mock }) => {
    const tab = await returnAt(mock, '2030-03-02T18:00Z');
    assert.equal(tab.game.setup.daily, '2030-03-02');
    tab.autosave.acceptOffer();
    assert.deepEqual([tab.game.setup.daily, tab.game.ranked], ['2030-03-01', true]);
  });

  test('expires with a word on the day after', async ({ mock }) => {
    const tab = await returnAt(mock, '2030-03-03T00:01Z');
    assert.deepEqual([tab.game.status, tab.told], ['ready', ['dailyExpired']]);
  });
});

describe('when storage is full', () => {
  async function outgrow() {
    const profile = new Profile();
    const tab = await started(profile);
    profile.backend.room = profile.backend.used;
    for (const index of [3, 10, 17]) tab.move('mark', index);
    assert.deepEqual([tab.autosave.hasFailed, tab.told], [true, ['gameUnsaved']]);
    return { profile, tab };
  }

  test('the old copy stays, and comes back with a word and without its rank', async () => {
    const { profile, tab } = await outgrow();
    const next = await profile.reload(tab);
    assert.deepEqual([next.game.status, next.game.ranked], ['paused', false]);
    assert.ok(next.told.includes('saveOutdated'));
  });

  test('the game is saved whole once there is room', async () => {
    const { profile, tab } = await outgrow();
    profile.backend.room = Infinity;
    const { game } = await profile.reload(tab);
    assert.deepEqual([game.field.minesLeft, game.ranked], [0, true]);
  });

  test('a result is told to be unsaved, and is stored once there is room', async () => {
    const profile = new Profile();
    profile.backend.room = 0;
    const tab = win(await started(profile));
    assert.equal(tab.picture.isUnsaved, true);
    profile.backend.room = Infinity;
    assert.notEqual((await profile.reload(tab)).picture.targets.bestMs, null);
  });
});

test('saves keep to their budget: the oldest abandoned go, never one in play or a best time', async ({
  mock,
}) => {
  let now = 0;
  mock.method(Date, 'now', () => ++now);
  const large = (seed) => ({ rows: 1000, cols: 1000, mines: 200_000, seed });
  const profile = new Profile();
  const winner = win(await started(profile));
  ticked(await started(profile, large('live')));
  profile.kill(ticked(await started(profile, large('killed'))));
  const [live, killed] = savesOf(profile).map(([key]) => key);

  const tab = await profile.open(large('first'));
  for (let seed = 0; seed < 11; seed++) {
    tab.configure({ autosave: true, ...large(seed) });
    ticked(await begin(tab));
    assert.ok(savesOf(profile).flat().join('').length <= SAVE_BUDGET);
  }
  const keys = savesOf(profile).map(([key]) => key);
  assert.deepEqual([keys.includes(live), keys.includes(killed)], [true, false]);
  assert.deepEqual([tab.autosave.hasFailed, tab.told.includes('saveDropped')], [false, true]);
  assert.equal(readBestTimes(winner.store, winner.game.key).length, 1);
});

test('a reload does not make a later attempt at the daily the first', async () => {
  const profile = new Profile();
  const first = await started(profile, { daily: true });
  const second = await profile.reload(await started(profile, { daily: true }));
  second.apply('resume');
  lose(second);
  await profile.settle();
  assert.deepEqual(
    [first.game.ranked, resultOfDay(first.store, first.game.setup)],
    [false, undefined],
  );
});

test('a large game whose last moves find no room does not come back ranked', async () => {
  const profile = new Profile();
  const tab = ticked(await started(profile, { rows: 200, cols: 200, mines: 9000 }));
  profile.backend.room = profile.backend.used;
  for (let index = 30_000; index < 30_020; index++) tab.move('mark', index);
  assert.equal((await profile.reload(tab)).game.origin, 'outdated-save');
});

test('a wish for no guessing from the middle of a game outlasts a reload', async () => {
  const profile = new Profile();
  const left = await started(profile, {});
  left.configuration.choose({ rows: 9, cols: 9, mines: 10, noGuess: true });
  const tab = await profile.reload(left);
  tab.pressFace();
  assert.equal(tab.game.setup.noGuess, true);
});
