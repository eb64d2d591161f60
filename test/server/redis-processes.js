/* Needs `redis-server` on PATH, so `npm test` leaves it out. It starts its own, on loopback. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { roomFrom } from '../../src/room/checkpoint.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { Monitor } from '../../src/server/monitor.ts';
import { RedisLog } from '../../src/server/redis/log.ts';
import { readRedisOptions } from '../../src/server/redis/options.ts';
import { Network } from '../room/network.js';
import { assertAllEqual, playRoughly } from '../room/rough-evening.js';
import { startRedis } from '../support/programs.js';
import {
  answered,
  beginRound,
  certainties,
  clear,
  createPlayer,
  gather,
  refusalOf,
  startCommand,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';

const LARGE = { rows: 16, cols: 30, mines: 99 };

const sameBoards = (players) =>
  waitFor(() => new Set(players.map(({ mirror }) => mirror.looks.join())).size === 1);

test('players on two processes share a room, and its round is handed over once', async (t) => {
  const { url: redis } = await startRedis(t);
  const servers = [await startRooms(t, { redis }), await startRooms(t, { redis })];
  const players = await gather(
    t,
    servers.map(({ url }) => url),
    'coop',
  );
  await beginRound(players);
  players[0].point(7);
  await waitFor(() => players[1].heard.some(({ type, cell }) => type === 'pointer' && cell === 7));
  await step(players[0]);
  await sameBoards(players);
  await clear(players[1]);
  await sameBoards(players);
  await beginRound(players);
  await sameBoards(players);
  assert.equal(servers.flatMap(({ rounds }) => rounds).length, 1);
  assert.equal(
    (await refusalOf(createPlayer(t, servers[0].url, { room: 'a'.repeat(32) }))).reason,
    'unknown-room',
  );
});

test('killing a process in mid-round loses no answered move, and its players go on through another', async (t) => {
  const args = ['--redis', (await startRedis(t)).url, '--countdown-ms', '300'];
  const [doomed, other] = [await startCommand(t, args), await startCommand(t, args)];
  const players = await gather(t, [doomed.url, other.url, doomed.url], 'race', LARGE);
  const [mover, rival, gone] = players;
  await beginRound(players);
  // The log is then longer than one page of it.
  for (let count = 0; count < 600; count++) rival.rename(String(count));
  for (let count = 0; count < 10; count++) await step(mover);
  const before = mover.mirror.looks.slice();
  const { safe } = certainties(mover.mirror);
  for (const cell of safe) mover.move('reveal', cell);
  doomed.child.kill('SIGKILL');
  gone.suspend();
  mover.url = (await startCommand(t, args)).url;

  await waitFor(() => mover.heard.some(({ type }) => type === 'lost') && mover.isConnected);
  await answered(mover);
  assert.ok(before.every((look, cell) => look > 8 || mover.mirror.looks[cell] === look));
  assert.ok(safe.every((cell) => mover.mirror.looks[cell] < 9));
  await clear(mover);
  await waitFor(() => rival.state.players[0].place === 1 && !rival.state.players[2].isConnected);
});

for (const [outage, begin, end] of [
  ['is killed', (redis) => redis.kill(), (redis) => redis.start()],
  ['hangs', ({ child }) => child.kill('SIGSTOP'), ({ child }) => child.kill('SIGCONT')],
]) {
  test(`when Redis ${outage} the players are told, and play goes on when it returns`, async (t) => {
    const redis = await startRedis(t, '--appendonly', 'yes');
    const args = ['--redis', redis.url, '--countdown-ms', '300'];
    const servers = [await startCommand(t, args), await startCommand(t, args)];
    const players = await gather(
      t,
      servers.map(({ url }) => url),
      'coop',
      LARGE,
    );
    await beginRound(players);
    await step(players[0]);

    await begin(redis);
    const [cell] = certainties(players[0].mirror).safe;
    players[0].move('reveal', cell);
    await waitFor(() =>
      players.every(
        ({ texts, isConnected }) => !isConnected && texts.at(-1).includes('"unavailable"'),
      ),
    );
    assert.equal(await servers[0].health(), 503);

    await end(redis);
    await waitFor(() =>
      players.every(({ mirror, isConnected }) => isConnected && mirror.looks[cell] < 9),
    );
    assert.equal(await servers[0].health(), 200);
    await clear(players[1]);
    await sameBoards(players);
    servers[0].child.kill('SIGTERM');
    assert.deepEqual(await once(servers[0].child, 'exit'), [0, null]);
  });
}

test('a process that drains sends its waiting players on to another', async (t) => {
  const { url: redis } = await startRedis(t);
  const [old, next] = [await startRooms(t, { redis }), await startRooms(t, { redis })];
  const players = await gather(t, [old.url], 'race');
  await beginRound(players);
  players[0].url = next.url;
  const closing = old.rooms.close({ drainMs: 60_000 });
  await clear(players[0]);
  await closing;
  await beginRound(players);
  assert.ok(players[0].texts.some((text) => text.includes('"restarting"')));
  assert.deepEqual([old.rounds.length + next.rounds.length, players[0].you.wins], [1, 1]);
});

for (let seed = 0; seed < 4; seed++) {
  const mode = seed % 2 ? 'coop' : 'race';
  test(`${mode} ${seed}: with delays, drops and repeats on two processes, every client ends equal to Redis`, async (t) => {
    const options = readRedisOptions((await startRedis(t)).url);
    const logs = [0, 1, 2].map(() => new RedisLog(options, new Monitor(() => {})));
    await Promise.all(logs.map(({ ready }) => ready));
    const limits = { ...DEFAULT_LIMITS, countdownMs: 30, finishMs: 300, agreeMs: 100 };
    const network = new Network(seed, { logs: logs.slice(1), limits, mostDelayMs: 15 });
    const pass = async (steps) => {
      while (steps--) await sleep(1).then(() => network.flow());
    };
    t.after(() => {
      network.stop();
      return Promise.all(logs.map((log) => log.close()));
    });
    const evening = await playRoughly(t, network, {
      seed,
      mode,
      turns: 600,
      pass,
      silentCuts: false,
    });

    let room;
    const onEntry = (entry, at) =>
      room ? room.apply(entry, at) : (room = roomFrom(entry, at, () => {}));
    const check = () => assertAllEqual(evening, room);
    await pass(200);
    await logs[0].follow(evening.clients[0].ticket.room, { onEntry, onPointer() {}, onLost() {} });
    await waitFor(() =>
      Promise.resolve(network.flow())
        .then(check)
        .then(
          () => true,
          () => false,
        ),
    ).catch(check);
    assert.ok(network.repeats > 10 && room.roundNumber > 1);
    assert.deepEqual(network.errors, []);
  });
}
