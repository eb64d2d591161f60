import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyStreak, resultOfDay } from '../../src/storage/daily.ts';
import { begin, createTable, createWorld, lose, win } from '../support/table.js';

const on = (world, day) => createTable({ daily: true }, Object.assign(world, { day }));
const winOn = async (world, day) => win(await begin(on(world, day)));
const streakOf = ({ store, game }) => dailyStreak(store, game.setup);
const resultOf = ({ store, game }) => resultOfDay(store, game.setup);

test('a day played with the date a year ahead costs neither today nor the streak', async () => {
  const world = createWorld();
  for (const day of ['2030-03-01', '2030-03-02', '2031-03-03']) await winOn(world, day);
  const table = await winOn(world, '2030-03-03');
  assert.deepEqual([table.game.ranked, streakOf(table)], [true, 3]);
});

test('a log of the first format gives the streak, the attempt and the time', async () => {
  const world = createWorld();
  const { store, game } = on(world, '2030-03-01');
  store.write('daily:9x9x10', { attempted: '2030-03-01', won: '2030-03-01', streak: 70 });
  store.write(`totals:${game.key}`, { games: 1, wins: 1, streak: 1, bestStreak: 1, recent: [900] });
  const today = on(world, '2030-03-01');
  assert.deepEqual([today.game.ranked, resultOf(today).elapsedMs], [false, 900]);
  assert.equal(streakOf(await winOn(world, '2030-03-02')), 71);
});

test('the result of a day is that of its first attempt', async () => {
  const table = lose(await begin(on(createWorld(), '2030-03-01')));
  table.pressFace();
  win(await begin(table));
  assert.deepEqual(resultOf(table), { won: false, elapsedMs: 0, ranked: true });
});

test('at midnight an untouched board gives way to the next, and one under way stays', async () => {
  const world = createWorld();
  const [idle, clicked] = [on(world, '2030-03-01'), on(world, '2030-03-01')];
  const busy = await begin(on(world, '2030-03-01'));
  world.day = '2030-03-02';
  assert.deepEqual([idle.turnDay(), busy.turnDay()], [true, false]);
  assert.equal(clicked.move('reveal', clicked.game.start), false);
  const days = [idle, clicked, busy].map(({ game }) => game.setup.daily);
  assert.deepEqual(days, ['2030-03-02', '2030-03-02', '2030-03-01']);
});
