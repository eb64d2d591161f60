import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayIn } from '../../src/engine/daily.ts';
import { formatLayout } from '../../src/engine/layout-text.ts';
import { challengeOf } from '../../src/replay/challenge.ts';
import { encode } from '../../src/replay/encode.ts';
import { verify } from '../../src/replay/verify.ts';
import { dailyHistory, dailyStreak, resultOfDay } from '../../src/storage/daily.ts';
import { addDays, readDays } from '../../src/storage/merge-days.ts';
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

const daysOf = ({ store, config, configuration }) =>
  dailyHistory(store, config.board, configuration.today);
const boardOf = ({ game }) => [game.start, formatLayout(game.field.layout)];
const problemsOf = ({ heard }) => heard.flatMap(({ problem }) => problem?.message ?? []);

/** A world whose date follows from its `moment` and the zone. */
function worldAt(moment) {
  const world = createWorld();
  return Object.assign(world, { moment, today: (zone) => dayIn(zone, Date.parse(world.moment)) });
}

test('a date gives the board that the release before dates gave on that day', async () => {
  const christmas = await begin(createTable({ daily: ' 2026-12-25 ', dailyZone: 'Asia/Tokyo' }));
  assert.deepEqual(boardOf(christmas), [
    54,
    '..*....../.....*.../....*..../*...*..../..*....../........./s.*..**../........./..*......',
  ]);
  const leapDay = await begin(createTable({ daily: '2028-02-29', rows: 6, cols: 6, mines: 7 }));
  assert.deepEqual(boardOf(leapDay), [5, '...*.s/...*../**..../....../.**.../.*....']);
});

test('the boards of a seeded series never change', async () => {
  const table = await begin(createTable({ daily: '2026-12-25', seed: 'Tide' }));
  assert.deepEqual(boardOf(table), [
    52,
    '........./.*......./.*......./.....**../*..*.*.../...*...s./........./..*....../.......*.',
  ]);
});

test('a series has its own attempt, results and streak', async () => {
  const world = createWorld();
  lose(await begin(createTable({ daily: true }, world)));
  const table = win(await begin(createTable({ daily: true, seed: 'Tide' }, world)));
  assert.deepEqual([table.game.ranked, daysOf(table).streak], [true, 1]);
  assert.equal(daysOf(createTable({ daily: true }, world)).streak, 0);
  assert.deepEqual(table.store.names('days:'), ['days:9x9x10', 'days:9x9x10:seed-7qp8r2-171r5g7']);
});

test('a seeded daily survives a code, and exposes only its own series', async () => {
  const played = win(await begin(createTable({ daily: true, seed: 'Tide' })));
  const { ranked, config } = verify(encode(played.game.record));
  assert.deepEqual([ranked, config.daily, config.seed], [true, '2030-03-01', 'Tide']);

  const table = createTable({ daily: true });
  await table.load(encode(challengeOf(played.game.record, true)), 'player');
  assert.deepEqual(boardOf(table), boardOf(played));
  assert.equal(win(await begin(table)).game.status, 'won');
  assert.deepEqual([table.own.ranked, daysOf(table).results], [true, {}]);
  assert.equal(createTable({ daily: true, seed: 'Tide' }, table.world).game.ranked, false);
});

test('a past day is ranked and kept, but fills no gap in a streak', async () => {
  const world = createWorld();
  for (const day of ['2030-02-27', '2030-03-01']) await winOn(world, day);
  const table = await begin(createTable({ daily: '2030-02-28' }, world));
  table.resumeFrom('save');
  table.apply('resume');
  const { elapsedMs } = win(table).game;
  const { results, ...streaks } = daysOf(table);
  assert.deepEqual(results['2030-02-28'], { won: true, elapsedMs, ranked: true });
  assert.deepEqual(streaks, { today: '2030-03-01', streak: 1, bestStreak: 1 });
});

for (const daily of [true, '2030-03-01']) {
  test(`daily=${daily}: a board that is asked for before midnight counts for its day`, async () => {
    const table = createTable({ daily });
    const begun = begin(table);
    table.world.day = '2030-03-02';
    assert.equal(daysOf(win(await begun)).streak, 1);
  });
}

test('a dated board stays at midnight, and another date starts its own', () => {
  const table = createTable({ daily: '2030-03-01' });
  table.world.day = '2030-03-02';
  assert.deepEqual([table.turnDay(), table.game.setup.daily], [false, '2030-03-01']);
  table.configure({ daily: '2030-01-01' });
  assert.equal(table.game.setup.daily, '2030-01-01');
  table.configure({ daily: 'Yes' });
  assert.deepEqual([table.game.setup.daily, problemsOf(table)], ['2030-03-02', []]);
});

test('a bad date is reported once, and today’s board is played', () => {
  for (const daily of [
    '2030-02-29',
    '2030-03-02',
    '2029-13-01',
    '1.2.2030',
    '2030',
    '+010000-01',
  ]) {
    const table = createTable({ daily });
    const { game, config } = table;
    assert.deepEqual([game.setup.daily, config.board.day], ['2030-03-01', null], daily);
    assert.equal(problemsOf(table).length, 1, daily);
  }
});

test('a date that comes true overnight does not drop the game under way', async () => {
  const table = await begin(createTable({ daily: '2030-03-02' }));
  const { game } = table;
  table.world.day = '2030-03-02';
  table.configure({ daily: '2030-03-02', theme: 'dark' });
  assert.equal(table.game, game);
});

test('the zone says which date is today, and which is still to come', () => {
  const world = worldAt('2030-03-01T10:30Z');
  const dayFor = (dailyZone, daily = true) => {
    const table = createTable({ daily, dailyZone }, world);
    return [table.game.setup.daily, problemsOf(table).length];
  };
  assert.deepEqual(dayFor('Pacific/Kiritimati'), ['2030-03-02', 0]);
  assert.deepEqual(dayFor(' pacific/pago pago '), ['2030-02-28', 0]);
  assert.deepEqual(dayFor('Pacific/Kiritimati', '2030-03-02'), ['2030-03-02', 0]);
  assert.deepEqual(dayFor('Pacific/Pago_Pago', '2030-03-01'), ['2030-02-28', 1]);
  assert.deepEqual(dayFor('Mars/Olympus'), ['2030-03-01', 1]);
});

test('another zone turns an untouched board, and leaves a game under way', async () => {
  const table = createTable({ daily: true }, worldAt('2030-03-01T10:30Z'));
  const { board } = table.config;
  table.configure({ daily: true, dailyZone: 'Pacific/Kiritimati' });
  const { game } = await begin(table);
  table.configure({ daily: true, dailyZone: 'utc' });
  assert.deepEqual([game.setup.daily, game.status], ['2030-03-02', 'playing']);
  assert.ok(table.game === game && table.config.board === board);
});

test('an undo does not mend the result of a first attempt', async () => {
  const table = await begin(createTable({ daily: true }));
  table.informRanking({ type: 'hint' });
  lose(table).apply('undo');
  assert.equal(win(table).game.ranking.cause, 'hint');
  assert.deepEqual(resultOf(table), { won: false, elapsedMs: 0, ranked: false });
});

test('a later win stands in, unranked, only for a first attempt that has no result', async () => {
  const first = await begin(createTable({ daily: true }));
  const { elapsedMs } = win(await begin(createTable({ daily: true }, first.world))).game;
  assert.deepEqual(daysOf(first).results['2030-03-01'], { won: true, elapsedMs, ranked: false });
  assert.equal(daysOf(lose(first)).results['2030-03-01'].won, false);
  assert.equal(daysOf(first).streak, 0);
});

test('a daily that its first click clears sets no time, and keeps the streak', async () => {
  const table = await begin(createTable({ daily: true, mines: 0 }));
  assert.deepEqual([table.game.ranking.cause, daysOf(table).streak], ['first-click', 1]);
  assert.deepEqual(table.store.names('best:'), []);
});

test('a tab that plays and one that merges agree on the stored text', async () => {
  const table = win(await begin(createTable({ daily: true })));
  const { store, world } = table;
  const key = `${store.root}days:9x9x10`;
  addDays(createTable({}, world).store, '9x9x10', readDays(store, '9x9x10'));
  const merged = world.backend.getItem(key);
  store.hearOtherTab(key, false);
  assert.equal(world.backend.getItem(key), merged);
});

test('after ten years every result is there, and a move parses none of them', async (t) => {
  const world = createWorld();
  const result = { won: true, elapsedMs: 123_456, ranked: true };
  const seen = {};
  for (let ago = 3653; ago > 0; ago--)
    seen[dayIn('UTC', Date.parse(world.day) - ago * 86_400_000)] = { result };
  const days = { seen, streaks: [['2030-02-28', 3653]] };
  world.backend.setItem('mine-sweeper:v1:days:9x9x10', JSON.stringify(days));
  const table = await begin(createTable({ daily: true }, world));

  const parse = t.mock.method(JSON, 'parse');
  table.game.field.layout.isMine.forEach((isMine, index) => isMine && table.move('mark', index));
  assert.equal(parse.mock.callCount(), 0);
  daysOf(table).results['2030-02-28'].won = false;
  const { streak, results } = daysOf(win(table));
  assert.deepEqual([streak, Object.keys(results).length], [3654, 3654]);
  assert.deepEqual(results['2030-02-28'], result);
});
