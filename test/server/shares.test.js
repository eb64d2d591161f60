/* No one client takes the server from the others. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressReader } from '../../src/server/address.ts';
import { Allowances } from '../../src/server/allowances.ts';
import { Dealer } from '../../src/server/dealer.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import {
  beginRound,
  clear,
  createPlayer,
  gather,
  SIZE,
  startRooms,
  waitFor,
} from '../support/rooms.js';

const EXPERT = { rows: 16, cols: 30, mines: 99 };
const HOPELESS = { rows: 100, cols: 100, mines: 5000 };

/** Resolves to the player once they are in, or to the message of their refusal. */
async function enter(t, url, to, address) {
  const headers = address ? { 'x-forwarded-for': address } : {};
  const player = createPlayer(t, url, to, '', { headers });
  const { message } = await waitFor(() => player.heard[0]);
  return message ?? player;
}

const create = (t, url, address, size = SIZE) =>
  enter(t, url, { settings: { mode: 'race', ...size } }, address);

test('an address is what a trusted proxy says, and an IPv6 network is one', () => {
  const from = (trust, remoteAddress, forwarded) =>
    addressReader(trust)({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } });
  assert.equal(from(undefined, '::ffff:127.0.0.1', '192.0.2.1'), null);
  assert.equal(from(undefined, '::ffff:192.0.2.9', '192.0.2.1'), '192.0.2.9');
  assert.equal(from(undefined, undefined), null);
  assert.equal(from('loopback', '192.0.2.9', '192.0.2.1'), '192.0.2.9');
  for (const trust of ['loopback', ['10.0.0.0/8', '::1'], true, 1])
    assert.equal(from(trust, '::1', '192.0.2.66, 192.0.2.1'), '192.0.2.1');
  assert.equal(from(2, '::1', '192.0.2.66, 192.0.2.1'), '192.0.2.66');
  assert.equal(from(true, '::1', '192.0.2.1:4711'), '192.0.2.1');
  for (const address of ['2001:db8:0:1::5', '[2001:DB8:0:1:a:b:c:d]:443'])
    assert.equal(from(true, '::1', address), '2001:db8:0:1::/64');
  assert.equal(from(true, '::1', 'unknown'), 'unreadable');
});

test('an address has its share of connections, rooms and cells, and others keep theirs', async (t) => {
  const limits = { addressConnections: 3, addressRooms: 2, addressCells: 700 };
  const { url, rooms } = await startRooms(t, { trustProxy: 'loopback', limits });
  const [first] = [await create(t, url, '2001:db8::1'), await create(t, url, '2001:db8::2')];
  assert.match(await create(t, url, '2001:db8::3'), /This address has as many rooms/);
  await enter(t, url, { room: first.state.id }, '2001:db8::4');
  assert.match(
    await enter(t, url, { room: first.state.id }, '2001:db8::5'),
    /This address has as many connections/,
  );

  const other = await create(t, url, '192.0.2.1', EXPERT);
  assert.match(await enter(t, url, { room: other.state.id }, '192.0.2.2'), /as many cells/);
  assert.equal(await other.configure({ rows: 30 }), 'busy');
  const { players, cells, refusals } = rooms.stats;
  assert.deepEqual([players, cells, refusals], [4, 780, { busy: 3 }]);
});

for (const [kind, loop, honest] of [['with addresses', '192.0.2.66', '192.0.2.1'], ['with none']]) {
  test(`${kind}, rooms that are made and dropped in a loop cost nobody else theirs`, async (t) => {
    const { url, rooms } = await startRooms(t, {
      trustProxy: Boolean(loop),
      limits: { rooms: 4, addressRooms: 3 },
    });
    const now = performance.now.bind(performance);
    const [played, inviting] = [await create(t, url, honest), await create(t, url, honest)];
    await beginRound([played]);
    // Its maker looks at the invitation for a few seconds, and goes to a chat app.
    t.mock.method(performance, 'now', () => now() + 5000);
    for (const player of [played, inviting]) player.suspend();
    for (let count = 0; count < 12; count++) {
      await waitFor(() => !rooms.stats.players);
      (await create(t, url, loop)).suspend();
    }
    await waitFor(() => !rooms.stats.players);
    assert.ok((await create(t, url, honest)).state);
    for (const { state } of [played, inviting])
      assert.ok((await enter(t, url, { room: state.id }, honest)).state);
    assert.deepEqual([rooms.stats.rooms, rooms.stats.refusals], [4, {}]);
  });
}

test('hopeless boards never cost a possible one, and are never called impossible untried', async () => {
  const dealer = new Dealer({ ...DEFAULT_LIMITS, deals: 5, addressDeals: 3 }, () => false);
  const stop = new AbortController();
  const deal = (size, address = null) => dealer.deal({ size, address, signal: stop.signal });
  const flood = () => Array.from({ length: 50 }, (_, at) => deal(HOPELESS, at % 2 ? 'a' : null));
  const before = flood();
  const wanted = [...Array(20).fill(EXPERT), { rows: 40, cols: 40, mines: 320 }].map((size) =>
    deal(size),
  );
  const after = flood();
  assert.deepEqual(
    (await Promise.all(wanted)).map(({ mines }) => mines.length),
    [...Array(20).fill(99), 320],
  );
  stop.abort();
  assert.deepEqual(new Set(await Promise.all([...before, ...after])), new Set(['busy']));
  assert.equal(
    await dealer.deal({
      size: { rows: 2, cols: 2, mines: 2 },
      address: null,
      signal: new AbortController().signal,
    }),
    'no-board',
  );
});

test('a room that all have left holds no board’s cells', async (t) => {
  const { url, rooms } = await startRooms(t);
  const players = await gather(t, [url, url, url], 'race');
  await beginRound(players);
  await clear(players[0]);
  assert.equal(rooms.stats.cells, 300);
  for (const player of players) player.leave();
  await waitFor(() => rooms.stats.cells === 100);
});

test('a step of the date changes no duration, and closes no room', async (t) => {
  const { url, rounds } = await startRooms(t);
  const players = await gather(t, [url], 'race');
  const date = Date.now;
  for (const stepMs of [-3_600_000, 31 * 60_000]) {
    await beginRound(players);
    const stepped = t.mock.method(Date, 'now', () => date() + stepMs);
    const began = performance.now();
    await clear(players[0]);
    stepped.mock.restore();
    const { elapsedMs } = (await waitFor(() => rounds.pop())).players[0];
    assert.ok(elapsedMs > 0 && Math.abs(performance.now() - began - elapsedMs) < 60_000);
  }
});

test('addresses take turns, so one with many boards does not go first', async () => {
  const dealer = new Dealer(DEFAULT_LIMITS, () => true);
  const stop = new AbortController();
  const deal = (address, size) => dealer.deal({ size, address, signal: stop.signal });
  const order = [];
  const dense = { rows: 40, cols: 40, mines: 360 };
  const greedy = Array.from({ length: 30 }, () => deal('a', dense).then(() => order.push('a')));
  await deal('b', dense);
  assert.ok(order.length < 30);
  stop.abort();
  await Promise.all(greedy);
});

test('an allowance is a burst, and then a share of the time', (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const allowances = new Allowances();
  allowances.spend('a', 249, 0.01);
  assert.ok(allowances.hasTime('a'));
  allowances.spend('a', 3, 0.01);
  now = 199;
  assert.deepEqual(
    ['a', 'b'].map((each) => allowances.hasTime(each)),
    [false, true],
  );
  now = 201;
  assert.ok(allowances.hasTime('a'));
});
