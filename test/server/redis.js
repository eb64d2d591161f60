/* Needs `redis-server` on PATH, so `npm test` leaves it out. It starts its own, on loopback. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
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
import { freePort } from '../support/server.js';

const LARGE = { rows: 16, cols: 30, mines: 99 };

async function startRedis(context) {
  const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-redis-'));
  const port = await freePort();
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      redis.child = spawn('redis-server', [
        '--bind',
        '127.0.0.1',
        '--port',
        port,
        '--dir',
        folder,
        '--appendonly',
        'yes',
      ]);
      let printed = '';
      redis.child.stdout.on('data', (data) => (printed += data));
      await once(redis.child, 'spawn');
      await waitFor(() => printed.includes('Ready to accept'));
    },
    async kill() {
      redis.child.kill('SIGKILL');
      await once(redis.child, 'exit');
    },
  };
  await redis.start();
  context.after(() => redis.kill().then(() => rmSync(folder, { recursive: true })));
  return redis;
}

const sameBoards = (players) =>
  waitFor(() => new Set(players.map(({ mirror }) => mirror.looks.join())).size === 1);

test('players on two processes share a room, and its round is handed over once', async (t) => {
  t.mock.method(console, 'error', () => {});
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
  const args = ['--redis', (await startRedis(t)).url];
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
    const redis = await startRedis(t);
    const servers = [
      await startCommand(t, ['--redis', redis.url]),
      await startCommand(t, ['--redis', redis.url]),
    ];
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
