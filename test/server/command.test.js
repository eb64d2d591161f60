import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import WebSocket, { WebSocketServer } from 'ws';
import { verify } from '../../src/replay/verify.ts';
import { beginRound, clear, gather, startCommand, startRooms, waitFor } from '../support/rooms.js';

test('the command listens on loopback, is healthy, and stops cleanly', async (t) => {
  const { url, child, health } = await startCommand(t);
  assert.match(url, /^ws:\/\/127\.0\.0\.1:\d+$/);
  assert.equal(await health(), 200);
  const [player] = await gather(t, [url], 'race');
  child.kill('SIGTERM');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  await waitFor(() => player.texts.at(-1).includes('"unavailable"'));
});

test('the command names what is wrong with its arguments', async (t) => {
  const { port } = new URL((await startRooms(t)).url);
  for (const [args, cause] of [
    [['--port', 'x'], /port must be a number/],
    [['--prot', '1'], /Unknown option '--prot'/],
    [['--origin', 'example.com'], /not an origin/],
    [['--port', port], /already in use/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, ['dist/esm/server/command.js', ...args]);
    assert.equal(status, 1);
    assert.match(String(stderr), cause);
  }
});

test('attach takes only its path, and hands over each finished round', async (t) => {
  const { url, http, rounds } = await startRooms(t, { path: '/rooms' });
  await assert.rejects(once(new WebSocket(`${url}/chat`), 'open'), /404/);
  const chat = new WebSocketServer({ noServer: true });
  http.on(
    'upgrade',
    (request, ...rest) =>
      request.url === '/chat' && chat.handleUpgrade(request, ...rest, (socket) => socket.close()),
  );
  await once(new WebSocket(`${url}/chat`), 'open');

  const players = await gather(t, [`${url}/rooms?a`, `${url}/rooms`], 'race');
  await beginRound(players);
  await clear(players[1]);
  players[0].setReady(true);
  const [round] = await waitFor(() => rounds.length && rounds);
  assert.deepEqual(
    round.players.map(({ name, place }) => [name, place]),
    [
      ['P1', 1],
      ['P0', null],
    ],
  );
  assert.deepEqual(
    round.codes.map((code) => verify(code).status),
    ['won', 'playing'],
  );
  assert.equal(verify(round.codes[0]).elapsedMs, round.players[0].elapsedMs);
});

test('an error in onRound is logged, and the room goes on', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const { url } = await startRooms(t, { onRound: () => Promise.reject(new Error('No database')) });
  const players = await gather(t, [url], 'coop');
  await beginRound(players);
  await clear(players[0]);
  await beginRound(players);
  assert.equal(logged.mock.callCount(), 1);
});
