/* Redis as it is really run. Needs `redis-server` and `openssl` on PATH, so `npm test` leaves it out. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { test } from 'node:test';
import { createServer as createTlsServer } from 'node:tls';
import { attach } from '../../src/server/index.ts';
import { makeCertificate, startRedis, temporaryFolder } from '../support/programs.js';
import {
  beginRound,
  clear,
  createPlayer,
  gather,
  refusalOf,
  SIZE,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';
import { Snippets } from '../support/snippets.js';

const roomKeys = async (redis) =>
  (await redis.ask('KEYS', 'mine-sweeper:2:about:*')).split('\n').filter(Boolean);

async function playRound(t, url) {
  const players = await gather(t, [url], 'race');
  await beginRound(players);
  await clear(players[0]);
}

test('TLS sends the server’s name, and takes node-redis’s own options', async (t) => {
  const { port } = await startRedis(t);
  const { key, cert } = makeCertificate(temporaryFolder(t), 'localhost');
  // As a hosted service does, it routes by the name.
  const front = createTlsServer({ key, cert }, (socket) => {
    if (socket.servername !== 'localhost') return socket.destroy();
    const back = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    socket
      .on('error', () => back.destroy())
      .pipe(back)
      .pipe(socket);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  t.after(() => front.close());
  const url = `rediss://localhost:${front.address().port}`;
  await playRound(
    t,
    (await startRooms(t, { redis: { url, socket: { ca: cert, family: 4 } } })).url,
  );
});

test('a user who lacks something is refused at the start, with what it lacks', async (t) => {
  const redis = await startRedis(t);
  const as = (name, password = 'sure') => redis.url.replace('//', `//${name}:${password}@`);
  for (const [name, rights, cause] of [
    ['deaf', '~* resetchannels +@all', /does not allow PUBLISH, SUBSCRIBE: .*channels/],
    ['plain', '~* &* +@all -@scripting', /does not allow EVAL:/],
    ['other', '~other:* &* +@all', /does not allow XADD/],
    ['off', 'off', /refused the login/],
  ]) {
    await redis.ask('ACL', 'SETUSER', name, 'on', '>sure', ...rights.split(' '));
    const rooms = attach(createServer(), { redis: as(name), onEvent() {} });
    await assert.rejects(
      rooms.ready,
      ({ message }) => cause.test(message) && !message.includes('sure'),
    );
    assert.equal(rooms.isHealthy, false);
    await rooms.close();
  }
  await redis.ask(...new Snippets('docs/server.md').code('Redis', 'text').trim().split(' '));
  const { url, events } = await startRooms(t, { redis: as('rooms', 'PASSWORD') });
  await playRound(t, url);
  assert.deepEqual(
    events.filter(({ type }) => type === 'error'),
    [],
  );
});

for (const restarts of ['alone', 'with the servers']) {
  test(`when a Redis with only snapshots is killed ${restarts}, the round is called off and the players are told`, async (t) => {
    const redis = await startRedis(t);
    const start = async () => [
      await startRooms(t, { redis: redis.url }),
      await startRooms(t, { redis: redis.url }),
    ];
    const servers = await start();
    const players = await gather(
      t,
      servers.map(({ url }) => url),
      'coop',
    );
    await beginRound(players);
    await redis.ask('SAVE');
    await clear(players[0]);
    await waitFor(() => servers.some(({ rounds }) => rounds.length));
    await redis.kill();
    for (const player of players) player.suspend();
    if (restarts !== 'alone') await Promise.all(servers.map(({ rooms }) => rooms.close()));
    await redis.start();
    if (restarts !== 'alone') servers.push(...(await start()));
    for (const [at, player] of players.entries())
      Object.assign(player, { url: servers.at(at - 2).url }).connect();

    await waitFor(() =>
      players.every(({ state, isConnected }) => isConnected && state.notice?.type === 'called-off'),
    );
    assert.deepEqual(
      players.map(({ state, mirror }) => [state.phase, mirror.opened]),
      [
        ['lobby', 0],
        ['lobby', 0],
      ],
    );
    await beginRound(players);
    await clear(players[1]);
    const rounds = () =>
      servers.flatMap((server) => server.rounds).sort((a, b) => a.round - b.round);
    await waitFor(() => rounds().length > 1);
    assert.deepEqual(
      rounds().map(({ round }) => round),
      [1, 2],
    );
    assert.notEqual(rounds()[0].id, rounds()[1].id);
  });
}

test('a loss is seen even if the log has grown again through a process that knew nothing of it', async (t) => {
  const redis = await startRedis(t);
  const players = await gather(t, [(await startRooms(t, { redis: redis.url })).url], 'race');
  const { url } = await startRooms(t, { redis: redis.url });
  await beginRound(players);
  await step(players[0]);
  // The last entry goes, as in a crash between two writes of the journal.
  const { id } = players[0].state;
  const [stream, about] = ['room', 'about'].map((kind) => `mine-sweeper:2:${kind}:${id}`);
  const length = await redis.ask('HGET', about, 'length');
  const kept = (await redis.ask('XRANGE', stream, '-', String(length - 1))).split('\n');
  players[0].suspend();
  await waitFor(async () => (await redis.ask('HGET', about, 'length')) !== length);
  await redis.ask('DEL', stream);
  for (let at = 0; at < kept.length; at += 5)
    await redis.ask('XADD', stream, ...kept.slice(at, at + 5));
  await redis.ask('HSET', about, 'length', String(length - 1));
  const newcomers = [1, 2].map(() => createPlayer(t, url, { room: id }));
  await waitFor(() => newcomers.every(({ state }) => state));
  await redis.ask('CLIENT', 'KILL', 'TYPE', 'pubsub');
  await waitFor(() => newcomers[0].state.notice?.type === 'called-off');
});

test('a room that was made under admit is not served without it', async (t) => {
  const { url: redis } = await startRedis(t);
  const [guarded, open] = [
    await startRooms(t, { redis, admit: () => null }),
    await startRooms(t, { redis }),
  ];
  const room = await guarded.rooms.create(SIZE);
  assert.equal((await refusalOf(createPlayer(t, open.url, { room }))).reason, 'not-admitted');
});

test('a restart that has lost nothing calls nothing off', async (t) => {
  const redis = await startRedis(t);
  const players = await gather(t, [(await startRooms(t, { redis: redis.url })).url], 'race');
  await beginRound(players);
  await step(players[0]);
  await redis.ask('SAVE');
  await redis.kill();
  await redis.start();
  await clear(players[0]);
  assert.deepEqual([players[0].mirror.status, players[0].hasLostMoves], ['won', false]);
});

test('rooms that are made and left in a loop are bounded, and so is a room’s log', async (t) => {
  const redis = await startRedis(t);
  const { url, rooms } = await startRooms(t, { redis: redis.url, limits: { rooms: 3 } });
  const players = await gather(t, [url], 'race');
  for (let count = 0; count < 10; count++) {
    const [maker] = await gather(t, [url], 'race');
    maker[count % 2 ? 'leave' : 'suspend']();
    await beginRound(players);
    await clear(players[0]);
  }
  assert.deepEqual([(await roomKeys(redis)).length, rooms.stats.refusals], [3, {}]);
  await beginRound(players);
  assert.ok(Number(await redis.ask('XLEN', `mine-sweeper:2:room:${players[0].state.id}`)) < 3);
  const { url: fresh } = await startRooms(t, { redis: redis.url });
  const watcher = createPlayer(t, fresh, { room: players[0].state.id, watch: true });
  assert.deepEqual((await waitFor(() => watcher.state)).players, players[0].state.players);
});

test('a full Redis refuses new rooms with the cause, and one broken room costs no other', async (t) => {
  const redis = await startRedis(t);
  const { url, events, rooms, rounds } = await startRooms(t, { redis: redis.url });
  const [[player], [broken]] = [await gather(t, [url], 'race'), await gather(t, [url], 'race')];
  await redis.ask('SET', `mine-sweeper:2:room:${broken.state.id}`, 'no stream');
  broken.setReady(true);
  await redis.ask('CONFIG', 'SET', 'maxmemory', '1');
  assert.match(
    (await refusalOf(createPlayer(t, url, { settings: { mode: 'race', ...SIZE } }))).message,
    /out of memory/,
  );
  await beginRound([player]);
  await clear(player);
  await waitFor(() => rounds.length);
  assert.deepEqual(
    [rooms.isHealthy, player.heard.some(({ type }) => type === 'lost')],
    [true, false],
  );
  const logged = events.map(({ message }) => message).join();
  for (const cause of [/WRONGTYPE/, /OOM/]) assert.match(logged, cause);
});

test('a room keeps its own idle time, whichever process serves it', async (t) => {
  const redis = await startRedis(t);
  const long = await startRooms(t, { redis: redis.url, limits: { idleMs: 86_400_000 } });
  const short = await startRooms(t, { redis: redis.url, limits: { idleMs: 1 } });
  const players = await gather(t, [long.url, short.url], 'coop');
  await beginRound(players);
  await step(players[1]);
  assert.ok(Number(await redis.ask('PTTL', (await roomKeys(redis))[0])) > 86_400_000);
});

test('a contest’s room expires with its report, even after its process has gone', async (t) => {
  const redis = await startRedis(t);
  const first = await startRooms(t, { redis: redis.url, limits: { idleMs: 1000 } });
  const player = createPlayer(t, first.url, {
    room: await first.rooms.create({ ...SIZE, seed: 'a' }),
  });
  await waitFor(() => player.state);
  await beginRound([player]);
  player.suspend();
  await first.rooms.close();
  const others = [
    await startRooms(t, { redis: redis.url }),
    await startRooms(t, { redis: redis.url }),
  ];
  await waitFor(async () => !(await roomKeys(redis)).length);
  await waitFor(() => [first, ...others].flatMap(({ rounds }) => rounds).length === 1);
});
