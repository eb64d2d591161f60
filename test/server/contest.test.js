import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import {
  answered,
  beginRound,
  certainties,
  clear,
  createPlayer,
  refusalOf,
  SIZE,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';

const SEED = 'the secret of the week';
const CONTEST = { ...SIZE, seed: SEED, seats: 1 };

/** Admits by the cookie, which is the name. */
const admit = async ({ headers }, { room }) =>
  room && headers.cookie ? { name: headers.cookie } : null;

async function enter(t, url, room, cookie, more) {
  const player = createPlayer(t, url, { room, ...more }, 'Own choice', {
    headers: cookie ? { cookie } : {},
  });
  await waitFor(() => player.heard.length);
  return player;
}

test('one seed gives one board on any server, and only the host gets its code', async (t) => {
  const rounds = [];
  for (const seed of [SEED, SEED, 'another']) {
    const server = await startRooms(t, { admit });
    const player = await enter(
      t,
      server.url,
      await server.rooms.create({ ...CONTEST, seed }),
      'Ada',
    );
    await beginRound([player]);
    await clear(player);
    rounds.push(await waitFor(() => server.rounds[0]));
    await waitFor(() => player.state.results.length);
    assert.doesNotMatch(player.texts.join() + JSON.stringify(server.events), /ms\d-|secret/);
  }
  const [first, second, third] = rounds.map(({ codes }) => decode(codes[0]));
  assert.deepEqual(first.layout, second.layout);
  assert.notDeepEqual(first.layout, third.layout);
  assert.deepEqual([first.setup.seed, new Set(rounds.map(({ id }) => id)).size], [null, 3]);
});

test('nothing that a player does gives a second attempt, another name, other rules or the mines', async (t) => {
  const { url, rooms, rounds } = await startRooms(t, { admit, limits: { seatMs: 1, rooms: 1 } });
  const room = await rooms.create(CONTEST);
  await assert.rejects(rooms.create(CONTEST), /as many rooms/);
  const first = await enter(t, url, room, 'Ada');
  first.rename('Bo');
  assert.equal(await first.configure({ mines: 10 }), 'fixed');
  await beginRound([first]);
  await step(first);
  first.leave();

  for (const [cookie, more, reason] of [
    ['Bo', {}, 'room-full'],
    ['', {}, 'not-admitted'],
    ['Ada', { watch: true }, 'not-admitted'],
  ])
    assert.equal((await refusalOf(await enter(t, url, room, cookie, more))).reason, reason);
  const again = await enter(t, url, room, 'Ada');
  assert.deepEqual([again.mirror.looks, again.you.name], [first.mirror.looks, 'Ada']);
  again.giveUp(true);
  await waitFor(() => rounds.length);
  again.setReady(true);
  await answered(again);
  assert.equal(again.startRound(), false);
  assert.deepEqual(
    [again.state.phase, again.state.hasNextRound, again.mirror.looks],
    ['over', false, first.mirror.looks],
  );
  assert.deepEqual(
    rounds.map(({ players: [{ name, place }] }) => [name, place]),
    [['Ada', null]],
  );
});

test('a name has one seat, even where guests are let in too', async (t) => {
  const { url, rooms } = await startRooms(t, {
    admit: ({ headers }) => ({ name: headers.cookie }),
  });
  const room = await rooms.create({ ...CONTEST, seats: 4 });
  const { ticket, state } = await enter(t, url, room, 'Ada');
  const guest = createPlayer(t, url, { ticket: { ...ticket, attempt: 5 } });
  assert.notEqual((await waitFor(() => guest.state)).seat, state.seat);
  assert.equal((await enter(t, url, room, 'Ada')).state.seat, state.seat);
});

test('a team that loses there sees only the mines that it hit', async (t) => {
  const { url, rooms } = await startRooms(t);
  const player = await enter(t, url, await rooms.create({ ...CONTEST, mode: 'coop' }));
  await beginRound([player]);
  while (!player.mirror.isOver) {
    const mine = certainties(player.mirror).mines.find((cell) => player.mirror.looks[cell] === 9);
    await (mine === undefined ? step(player) : player.move('reveal', mine) && answered(player));
  }
  await waitFor(() => player.state.results.length);
  assert.equal(player.mirror.looks.filter((look) => look > 9).length, 3);
  assert.equal(player.heard.findLast(({ type }) => type === 'move').changes.length, 1);
});

for (const [ending, end] of [
  ['expires', () => {}],
  ['is closed with its server', (rooms) => rooms.close()],
]) {
  test(`when such a room ${ending}, the host hears of a round that had begun`, async (t) => {
    const { url, rooms, rounds } = await startRooms(t, { limits: { idleMs: 600 } });
    const [room] = [await rooms.create(CONTEST), await rooms.create(CONTEST)];
    const player = await enter(t, url, room);
    await beginRound([player]);
    player.suspend();
    await end(rooms);
    await waitFor(() => !rooms.stats.rooms);
    assert.deepEqual(
      rounds.map((round) => [round.room, round.players[0].place]),
      [[room, null]],
    );
  });
}

test('an admit that throws, hangs or gives no name admits nobody', async (t) => {
  const answers = [
    () => assert.fail('No database'),
    () => new Promise(() => {}),
    () => ({ name: 7 }),
    () => {},
  ];
  const asked = [];
  const { url, events } = await startRooms(t, {
    limits: { silenceMs: 300 },
    admit: (_, to) => answers[asked.push(to) - 1](),
  });
  for (const reason of ['unavailable', 'unavailable', 'unavailable', 'not-admitted'])
    assert.equal(
      (await refusalOf(createPlayer(t, url, { settings: { mode: 'race', ...SIZE } }))).reason,
      reason,
    );
  assert.deepEqual(asked[0], { room: null, isWatching: false });
  assert.equal(events.filter(({ type }) => type === 'error').length, 3);
});

test('create names what is wrong with its options', async (t) => {
  const { rooms } = await startRooms(t);
  for (const [options, cause] of [
    [{ rows: 0 }, /rows/],
    [{ seat: 1 }, /seat/],
    [{ seed: 4711 }, /^(?!.*4711).*seed/],
    [{ mode: 'coop', seats: 9 }, /at most 8/],
    [{ cols: 101 }, /100×100/],
    [{ rows: 2, cols: 2, mines: 2 }, /without a guess/],
  ])
    await assert.rejects(rooms.create({ ...CONTEST, ...options }), cause);
});
