/* Games and settings that go from one device to another and back. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { mergeData } from '../../src/data/index.ts';
import { createRandom } from '../../src/engine/random.ts';
import { dailyStreak, resultOfDay } from '../../src/storage/daily.ts';
import { readSettings, saveSettings } from '../../src/storage/settings.ts';
import { readTotals } from '../../src/storage/totals.ts';
import { Profile } from '../support/profile.js';
import { begin, lose, WALL, win } from '../support/table.js';

const BOARD = { layout: WALL };
const DAILY = { daily: true };

const devices = (given) =>
  Promise.all([1, 2].map(() => new Profile().open({ autosave: undefined, ...given })));
const carry = async (from, to) => to.importData(await from.exportData());
const gamesOf = async (tab) => Object.keys(JSON.parse(await tab.exportData()).games);
const resumed = (tab) => (tab.apply('resume'), tab);

test('a daily begun on one device and won on another is ranked, counts once and keeps both streaks', async () => {
  const [phone, laptop] = await devices(DAILY);
  win(await begin(phone));
  for (const tab of [phone, laptop]) {
    tab.world.day = '2030-03-02';
    tab.pressFace();
  }
  await begin(phone);
  phone.world.time += 4000;
  phone.apply('pause');

  await carry(phone, laptop);
  assert.deepEqual([laptop.game.status, laptop.game.elapsedMs], ['paused', 4000]);
  const { setup, key, ranked, elapsedMs } = win(resumed(laptop)).game;
  assert.equal(ranked, true);

  await carry(laptop, phone);
  await carry(phone, laptop);
  assert.deepEqual([phone.game.status, phone.told], ['ready', ['gameMoved']]);
  for (const { store } of [phone, laptop]) {
    assert.deepEqual([dailyStreak(store, setup), readTotals(store, key).games], [2, 2]);
    assert.deepEqual(resultOfDay(store, setup), { won: true, elapsedMs, ranked: true });
  }
  assert.equal(await phone.exportData(), await laptop.exportData());
});

test('the day’s board, asked for after yesterday’s, is the attempt that another device has begun', async () => {
  for (const leave of [win, (tab) => tab.apply('pause')]) {
    const [phone, laptop] = await devices(DAILY);
    leave(await begin(laptop));
    for (const tab of [phone, laptop]) tab.world.day = '2030-03-02';
    phone.pressFace();
    (await begin(phone)).apply('pause');
    await carry(phone, laptop);
    laptop.pressFace();
    const { status, setup, ranked } = laptop.game;
    assert.deepEqual([status, setup.daily, ranked], ['paused', '2030-03-02', true]);
    laptop.pressFace();
    assert.equal(laptop.game.status, 'ready');
  }
});

test('an attempt begun on its day adds to the streak, though another device opened it later', async () => {
  const [phone] = await devices(DAILY);
  await begin(phone);
  const late = new Profile();
  late.world.day = '2030-03-02';
  await carry(await begin(await late.open({ daily: '2030-03-01' })), phone);
  assert.equal(dailyStreak(phone.store, win(phone).game.setup), 1);
});

test('a game that had help stays unranked on the next device', async () => {
  const [phone, laptop] = await devices(BOARD);
  (await begin(phone)).informRanking({ type: 'copy' });
  await carry(phone, laptop);
  assert.deepEqual([laptop.game.status, laptop.game.ranked], ['paused', false]);
});

test('a game leaves alone a board that has been touched, and waits in storage', async () => {
  const [phone, laptop] = await devices(BOARD);
  await begin(phone);
  laptop.move('reveal', 6);
  const { game } = laptop;
  await carry(phone, laptop);
  assert.deepEqual([laptop.game === game, game.status], [true, 'playing']);
  assert.equal((await gamesOf(laptop)).length, 2);
});

test('the copy that was played further takes the place of a paused one', async () => {
  const [phone, laptop] = await devices(BOARD);
  (await begin(phone)).apply('pause');
  await carry(phone, laptop);
  resumed(laptop).world.time += 2000;
  laptop.move('mark', 3);
  await carry(phone, laptop);
  assert.equal(laptop.game.status, 'playing');
  await carry(laptop, phone);
  assert.deepEqual([phone.game.status, phone.game.field.minesLeft], ['paused', 2]);
});

describe('a game is gone from both devices once one has', () => {
  for (const [name, end] of Object.entries({
    'won it': win,
    'lost it': lose,
    'replaced it': (tab) => tab.pressFace(),
  })) {
    for (const ender of [0, 1]) {
      test(`${name}, ${ender ? 'after importing it' : 'after exporting it'}`, async () => {
        const tabs = await devices(BOARD);
        (await begin(tabs[0])).apply('pause');
        const stale = await tabs[0].exportData();
        await tabs[1].importData(stale);
        end(resumed(tabs[ender]));
        const merged = mergeData(stale, await tabs[ender].exportData());
        for (const tab of tabs) {
          await tab.importData(merged);
          await tab.importData(stale);
          assert.deepEqual([tab.game.isUnderWay, await gamesOf(tab)], [false, []]);
        }
      });
    }
  }
});

test('a paused game is exported the same each time', async () => {
  const profile = new Profile();
  const tab = await begin(await profile.open(BOARD));
  tab.apply('pause');
  const first = await tab.exportData();
  assert.equal(await (await profile.reload(tab)).exportData(), first);
});

test('the setting that was changed last wins, even where one clock is ahead', async ({ mock }) => {
  const [phone, laptop] = await devices({});
  const changeAt = (time, tab, change) => {
    mock.method(Date, 'now', () => time);
    saveSettings(tab.store, change);
  };
  changeAt(1000, laptop, { sound: true });
  changeAt(9000, phone, { theme: 'dark', sound: false });
  changeAt(2000, laptop, { holdMs: 500 });
  await carry(phone, laptop);
  changeAt(3000, laptop, { theme: 'classic' });
  await carry(laptop, phone);
  for (const { store } of [phone, laptop])
    assert.deepEqual(readSettings(store), { theme: 'classic', sound: false, holdMs: 500 });
});

test('a board that was picked later takes the place of the whole of an earlier one', async ({
  mock,
}) => {
  const [phone, laptop] = await devices({});
  const later = { rows: 16, cols: 16, mines: 40, noGuess: false };
  mock.method(Date, 'now', () => 1000);
  saveSettings(laptop.store, { ...later, mines: 10, guessing: 'strict', logic: 'hard' });
  mock.method(Date, 'now', () => 2000);
  saveSettings(phone.store, later);
  await carry(phone, laptop);
  assert.equal(await laptop.exportData(), await phone.exportData());
  assert.deepEqual(
    [laptop.config.savedChoice.guessing, laptop.config.savedChoice.mines],
    [null, 40],
  );
});

/* Three devices play in turns, and each syncs with a server before and after its turn. */
for (let seed = 0; seed < 12; seed++) {
  test(`one game follows the player and counts once, with seed ${seed}`, async () => {
    const random = createRandom(`devices ${seed}`);
    const given = { rows: 6, cols: 6, mines: 8, firstClick: 'safe', autosave: undefined };
    const profiles = [1, 2, 3].map(() => new Profile());
    const tabs = await Promise.all(profiles.map((profile) => profile.open(given)));
    let [server, looks, finished] = [null, null, 0];
    const sync = async (tab) =>
      tab.importData((server = mergeData(server, await tab.exportData())));

    for (let turn = 0; turn < 40; turn++) {
      const at = random(3);
      if (!random(3)) tabs[at] = await profiles[at].reload(tabs[at]);
      const tab = tabs[at];
      if (tab.game.field.isOver) tab.pressFace();
      await sync(tab);
      assert.equal(tab.game.isUnderWay ? tab.game.field.looks.join() : null, looks);
      assert.equal(readTotals(tab.store, '6x6x8:safe').games, finished);

      if (!looks) tab.move('reveal', random(36));
      // A board that one click clears does not count.
      const counts = !tab.game.field.isOver;
      resumed(tab).world.time += 1000;
      const mark = () => tab.move('mark', tab.game.field.layout.isMine.indexOf(1, random(8)));
      [mark, mark, mark, () => win(tab), () => tab.pressFace()][random(5)]();
      tab.apply('pause');
      if (counts && tab.game.field.isOver) finished++;
      looks = tab.game.isUnderWay ? tab.game.field.looks.join() : null;
      await sync(tab);
    }
    assert.ok(finished > 1);
  });
}
