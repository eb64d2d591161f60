import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import WebSocket, { WebSocketServer } from 'ws';
import { verify } from '../../src/replay/verify.ts';
import { readCommandOptions, unknownVariables } from '../../src/server/command-options.ts';
import {
  beginRound,
  clear,
  createPlayer,
  gather,
  refusalOf,
  SIZE,
  startCommand,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';

test('the command listens on loopback, logs, counts, and lets a round finish on SIGTERM', async (t) => {
  const env = { MINE_SWEEPER_COUNTDOWN_MS: '50', MINE_SWEEPER_PORT: 'overruled' };
  const { url, child, health, output } = await startCommand(t, [], { env });
  assert.match(url, /^ws:\/\/127\.0\.0\.1:\d+$/);
  assert.equal(await health(), 200);
  const [[waiting], [racer]] = [await gather(t, [url], 'coop'), await gather(t, [url], 'race')];
  await beginRound([racer]);
  await step(racer);
  await refusalOf(createPlayer(t, url, { room: 'nope' }));
  const metrics = await (await fetch(`${url.replace('ws', 'http')}/metrics`)).text();
  for (const line of [
    '# TYPE mine_sweeper_rooms gauge',
    'mine_sweeper_rooms 2',
    'mine_sweeper_moves_total 1',
    'mine_sweeper_refusals_total{reason="unknown-room"} 1',
  ])
    assert.ok(metrics.split('\n').includes(line), line);

  child.kill('SIGTERM');
  assert.equal((await refusalOf(waiting)).reason, 'stopped');
  await waitFor(() => racer.isServerClosing);
  assert.equal(await health(), 503);
  assert.equal(
    (await refusalOf(createPlayer(t, url, { settings: { mode: 'race', ...SIZE } }))).reason,
    'stopped',
  );
  racer.suspend();
  racer.connect();
  const exit = once(child, 'close');
  await clear(racer);
  assert.deepEqual(await exit, [0, null]);
  assert.deepEqual([(await refusalOf(racer)).reason, racer.state.results[0].place], ['stopped', 1]);

  const types = output.text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line).type);
  assert.deepEqual([...new Set(types)].sort(), [
    'draining',
    'refusal',
    'room',
    'room-closed',
    'round',
  ]);
  assert.doesNotMatch(output.text, new RegExp(`${racer.state.id}|${racer.ticket.secret}|ms\\d-`));
});

test('a drain ends at its time', async (t) => {
  const { url, rooms, rounds } = await startRooms(t);
  const players = await gather(t, [url], 'race');
  await beginRound(players);
  await rooms.close({ drainMs: 100 });
  assert.deepEqual([(await refusalOf(players[0])).reason, rounds], ['stopped', []]);
});

test('a race that a drain cuts short keeps its winner', async (t) => {
  const { url, rooms, rounds } = await startRooms(t);
  const players = await gather(t, [url, url], 'race');
  await beginRound(players);
  await clear(players[1]);
  await rooms.close({ drainMs: 1 });
  await refusalOf(players[0]);
  assert.deepEqual([players[0].state.results[0].place, rounds[0].players[0].name], [1, 'P1']);
});

test('each option and limit can be set in the environment', () => {
  const env = {
    MINE_SWEEPER_PORT: '1',
    MINE_SWEEPER_HOST: '',
    MINE_SWEEPER_ORIGIN: 'https://a.test, https://b.test',
    MINE_SWEEPER_TRUST_PROXY: 'loopback,10.0.0.0/8',
    MINE_SWEEPER_REDIS: 'redis://r',
    MINE_SWEEPER_DRAIN_MS: '0',
    MINE_SWEEPER_ADDRESS_ROOMS: '7',
    MINE_SWEEPER_IDLEMS: '1',
  };
  const {
    attach: { limits, ...attach },
    ...own
  } = readCommandOptions([], env);
  assert.deepEqual(own, { port: 1, host: '127.0.0.1', drainMs: 0 });
  assert.deepEqual(attach, {
    origins: ['https://a.test', 'https://b.test'],
    trustProxy: 'loopback,10.0.0.0/8',
    redis: 'redis://r',
  });
  assert.equal(limits.addressRooms, 7);
  assert.deepEqual(unknownVariables(env), ['MINE_SWEEPER_IDLEMS']);
  assert.throws(
    () => readCommandOptions([], { MINE_SWEEPER_IDLE_MS: '5m' }),
    /MINE_SWEEPER_IDLE_MS must be/,
  );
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

test('an error in onRound is logged without what it quotes of the round, and the room goes on', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const onRound = ({ room, codes }) =>
    Promise.reject(new Error(`No database for ${room} ${codes}`));
  const { url } = await startRooms(t, { onRound, onEvent: undefined });
  const players = await gather(t, [url], 'coop');
  await beginRound(players);
  await clear(players[0]);
  await beginRound(players);
  assert.equal(logged.mock.callCount(), 1);
  assert.match(logged.mock.calls[0].arguments[0], /No database for \w{8} a code\n/);
});
