import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import fc from 'fast-check';
import WebSocket from 'ws';
import { attach } from '../../src/server/index.ts';
import { originCheck } from '../../src/server/origins.ts';
import {
  beginRound,
  createPlayer,
  gather,
  refusalOf,
  SIZE,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';

const CREDENTIALS = { protocol: 2, secret: 's'.repeat(22), attempt: 1, name: '' };
const CREATE = { type: 'create', mode: 'race', ...SIZE, ...CREDENTIALS };

async function connect(url, options) {
  const socket = new WebSocket(url, options);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const ending = once(socket, 'close').then(([code]) => ({ code, ...heard.at(-1) }));
  await once(socket, 'open');
  const send = (message) =>
    socket.send(message.constructor === Object ? JSON.stringify(message) : message);
  return { socket, heard, ending, send };
}

async function refusal(url, messages, options) {
  const { send, ending } = await connect(url, options);
  messages.forEach(send);
  return ending;
}

test('each kind of bad message gets its refusal, and another room plays on', async (t) => {
  const { url } = await startRooms(t);
  const [player] = await gather(t, [url], 'race', { rows: 30, cols: 30, mines: 170 });
  await beginRound([player]);
  for (const [reason, message, messages, options] of [
    ['malformed', /not JSON/, ['{']],
    ['malformed', /type/, ['null']],
    ['malformed', /not JSON/, [Buffer.of(255, 0)]],
    ['malformed', /rows/, [{ ...CREATE, rows: 1.5 }]],
    ['malformed', /secret/, [{ ...CREATE, secret: 'short' }]],
    ['malformed', /one room/, [{ type: 'reveal', cell: 0, seq: 1, round: 0 }]],
    ['malformed', /one room/, [CREATE, CREATE]],
    ['oversized', /1024 bytes/, [' '.repeat(1025)]],
    ['too-fast', /too often/, Array(1500).fill({ type: 'ping' })],
    ['origin', /https:\/\/example\.com/, [], { origin: 'https://example.com' }],
    ['protocol', /version 2.*Reload/, [{ ...CREATE, protocol: 1 }]],
    ['unknown-room', /no such room/, [{ type: 'join', room: 'a'.repeat(32), ...CREDENTIALS }]],
    ['unknown-room', /no such room/, [{ type: 'join', room: '__proto__', ...CREDENTIALS }]],
    ['too-large', /100×100/, [{ ...CREATE, cols: 101 }]],
    ['no-board', /without a guess/, [{ ...CREATE, mines: 100 }]],
    ['no-board', /2×2 with 2 mines/, [{ ...CREATE, rows: 2, cols: 2, mines: 2 }]],
  ]) {
    const ending = await refusal(url, messages, options);
    assert.deepEqual([ending.code, ending.type, ending.reason], [1008, 'refused', reason]);
    assert.match(ending.message, message);
    await step(player);
  }
  assert.equal((await refusal(url, [' '.repeat(100_000)])).code, 1009);
  await step(player);
  assert.ok(!player.heard.some(({ type }) => type === 'lost'));
});

for (const mode of ['race', 'coop']) {
  test(`no move of a player in a ${mode} harms the server`, async (t) => {
    const { url } = await startRooms(t);
    const cell = fc.oneof(fc.nat(110), fc.nat(9999));
    const type = fc.constantFrom('reveal', 'flag', 'flag', 'chord', 'chord', 'point');
    const moves = fc.record({
      type,
      cell,
      cells: fc.array(fc.nat(110), { maxLength: 8 }),
      isOn: fc.boolean(),
    });
    const odd = fc.record({
      type,
      cell: fc.jsonValue({ maxDepth: 1 }),
      cells: fc.jsonValue({ maxDepth: 1 }),
    });
    let moved = 0;
    for (const [script, last] of fc.sample(
      fc.tuple(fc.array(moves, { minLength: 40, maxLength: 60 }), odd),
      { seed: 1, numRuns: 12 },
    )) {
      const { send, heard, ending } = await connect(url);
      send({ ...CREATE, mode });
      await waitFor(() => heard.length);
      send({ type: 'ready', isOn: true, seq: 1, round: 0 });
      await waitFor(() => heard.some(({ board }) => board));
      [...script, last].forEach((message, at) => send({ ...message, seq: at + 2, round: 1 }));
      send({ type: 'leave' });
      assert.ok([1000, 1008].includes((await ending).code));
      moved += heard.filter((message) => message.type === 'move').length;
    }
    assert.ok(moved > 10);
    await beginRound(await gather(t, [url], mode));
  });
}

test('a race seats 32, co-op 8, and watchers take no seat', async (t) => {
  const { url } = await startRooms(t);
  for (const [mode, seats] of [
    ['race', 32],
    ['coop', 8],
  ]) {
    const [{ state }] = await gather(t, Array(seats).fill(url), mode);
    assert.equal((await refusalOf(createPlayer(t, url, { room: state.id }))).reason, 'room-full');
    const watcher = createPlayer(t, url, { room: state.id, watch: true });
    assert.equal((await waitFor(() => watcher.state)).players.length, seats);
  }
});

test('connections and rooms are limited, and an empty room makes way', async (t) => {
  const { url } = await startRooms(t, { limits: { connections: 2, rooms: 1 } });
  const [player] = await gather(t, [url], 'race');
  assert.match((await refusal(url, [CREATE])).message, /as many rooms/);
  const second = await connect(url);
  assert.match((await refusal(url, [])).message, /as many connections/);
  second.socket.close();
  await second.ending;
  player.leave();
  await gather(t, [url], 'race');
});

test('silence, idleness and a long log each end with their reason', async (t) => {
  const quiet = await startRooms(t, { limits: { silenceMs: 1000, idleMs: 300 } });
  const endings = await Promise.all([refusal(quiet.url, []), refusal(quiet.url, [CREATE])]);
  assert.deepEqual(
    endings.map(({ reason }) => reason),
    ['idle', 'idle'],
  );

  const { url } = await startRooms(t, { limits: { logLength: 10 } });
  const [player] = await gather(t, [url], 'race');
  for (const name of 'abcdefghij') player.rename(name);
  assert.equal((await refusalOf(player)).reason, 'log-full');
});

test('a player who does not read is dropped, and the others go on', async (t) => {
  const { url } = await startRooms(t, {
    limits: { backlogBytes: 1000, messageBurst: 1e6, logLength: 1e6, silenceMs: 600_000 },
  });
  const [player] = await gather(t, [url], 'race');
  const slow = await connect(url);
  slow.send({ type: 'join', room: player.state.id, ...CREDENTIALS });
  await waitFor(() => player.state.players[1]);
  slow.socket.pause();
  t.after(() => slow.socket.terminate());
  // The system's buffers take some megabytes first.
  for (let sent = 0; sent < 200_000 && player.state.players[1].isConnected; sent++) {
    player.rename('🙂'.repeat(30) + (sent % 2));
    if (sent % 20 === 0) await new Promise(setImmediate);
  }
  assert.deepEqual(
    player.state.players.map(({ isConnected }) => isConnected),
    [true, false],
  );
});

test('origins are those that were named, or else loopback', () => {
  const pages = [
    'http://localhost:5173',
    'http://127.0.0.1',
    'http://[::1]:8',
    'https://example.com',
    'http://localhost.example.com',
    'http://127.0.0.1.example.com',
    'null',
  ];
  assert.deepEqual(pages.filter(originCheck()), pages.slice(0, 3));
  assert.deepEqual(pages.filter(originCheck(['https://Example.com:443/games/'])), [
    'https://example.com',
  ]);
  assert.deepEqual(pages.filter(originCheck(['*'])), pages);
  const apps = ['capacitor://localhost', 'capacitor://other', 'null'];
  assert.deepEqual(apps.filter(originCheck(['capacitor://localhost/'])), apps.slice(0, 1));
});

test('a bad option names its cause', () => {
  for (const [options, cause] of [
    [{ origins: ['example.com'] }, /not an origin/],
    [{ limits: { room: 1 } }, /The limits are/],
    [{ limits: { rooms: 0 } }, /whole number/],
    [{ path: 'rooms' }, /must start with/],
    [{ redis: 'localhost' }, /redis:\/\//],
    [{ redis: 'redis://:100%sure@127.0.0.1:1' }, /^(?!.*sure).*write % as %25/],
    [{ redis: { url: 'redis://:sure@127.0.0.1:1/rooms' } }, /^(?!.*sure).*number of a database/],
    [{ redis: 'redis://:s/ure@127.0.0.1:1' }, /^(?!.*ure@).*write \/ as %2F/],
    [{ admitt: () => null }, /not "admitt"/],
    [{ admit: 1 }, /must be a function/],
    [{ origins: 'https://example.com' }, /an array/],
    [{ trustProxy: 'nginx' }, /trustProxy takes/],
  ]) {
    assert.throws(() => attach(createServer(), options), cause);
  }
});
