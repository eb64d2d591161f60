/* The server beside its host's own pages and sockets. An unhandled error would fail these tests. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { attach } from '../../src/server/index.ts';
import { readRedisOptions } from '../../src/server/redis/options.ts';
import { SharedClock } from '../../src/server/redis/clock.ts';
import { gather, startRooms, waitFor } from '../support/rooms.js';
import { freePort } from '../support/server.js';

async function askToUpgrade(http, path) {
  const socket = connect(http.address().port, '127.0.0.1').on('error', () => {});
  const [[far]] = await Promise.all([once(http, 'connection'), once(socket, 'connect')]);
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`,
  );
  await waitFor(() => far.bytesRead);
  return { socket, far };
}

test('two on one server each keep their path, and a third path is refused and closed', async (t) => {
  const { url, http } = await startRooms(t, { path: '/a' });
  const second = attach(http, { path: '/b' });
  assert.throws(() => attach(http, { path: '/b' }), /already/);
  for (const path of ['/a', '/b']) await gather(t, [url + path], 'race');
  assert.match(await text((await askToUpgrade(http, '/c')).socket), /^HTTP\/1.1 404/);
  await second.close();
  await gather(t, [`${url}/a`], 'race');
});

test('a socket that the host’s own listener leaves alone can be reset', async (t) => {
  const { http } = await startRooms(t);
  http.on('upgrade', () => {});
  const { socket, far } = await askToUpgrade(http, '/c');
  socket.resetAndDestroy();
  far.resume();
  await waitFor(() => far.destroyed);
});

test(
  'a socket that has broken the protocol does not hold up the close',
  { timeout: 10_000 },
  async (t) => {
    const { http, rooms } = await startRooms(t);
    const socket = connect({
      port: http.address().port,
      host: '127.0.0.1',
      allowHalfOpen: true,
    }).on('error', () => {});
    t.after(() => socket.destroy());
    const key = 'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==';
    socket.write(
      `GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`,
    );
    await once(socket, 'data');
    const unmaskedFrame = Buffer.of(0x81, 0);
    socket.write(unmaskedFrame);
    await waitFor(() => !rooms.stats.connections);
    await rooms.close();
  },
);

test('a request that offers HTTP/2 gets the host’s page, with its body and its headers', async (t) => {
  const http = createServer(async (incoming, response) =>
    response.end(
      `${incoming.method} ${incoming.url} ${incoming.headers.cookie} ${await text(incoming)}`,
    ),
  );
  const { url } = await startRooms(t, { http });
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': '',
    cookie: 'a=é',
  };
  for (const [method, path, body] of [
    ['GET', '/', ''],
    ['POST', '/form?a', 'x'.repeat(200_000)],
  ]) {
    const asking = request(url.replace('ws', 'http') + path, { method, headers, agent: false }).end(
      Buffer.from(body),
    );
    const [response] = await once(asking, 'response');
    assert.equal(await text(response), `${method} ${path} a=é ${body}`);
  }
});

test('an onEvent that fails, and a Redis that is not there, end nothing', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const { url } = await startRooms(t, { onEvent: () => Promise.reject(new Error('No disk')) });
  await gather(t, [url], 'race');
  const lonely = attach(createServer(), { redis: `redis://:sure@127.0.0.1:${await freePort()}` });
  const lines = await waitFor(
    () => logged.mock.calls.length > 1 && logged.mock.calls.map((call) => call.arguments).join(),
  );
  assert.match(lines, /No disk.*ECONNREFUSED/s);
  assert.doesNotMatch(lines, /sure/);
  assert.equal(lonely.isHealthy, false);
  const creating = lonely.create({ rows: 9, cols: 9, mines: 10 });
  await lonely.close();
  await assert.rejects(lonely.ready, /closed before Redis/);
  await assert.rejects(creating, /stopping/);
});

test('a secure Redis is sent its name, unless the host gives another', () => {
  const nameOf = (given) => readRedisOptions(given).socket.servername;
  assert.equal(nameOf('rediss://redis.test'), 'redis.test');
  assert.equal(nameOf({ socket: { host: 'redis.test', tls: true } }), 'redis.test');
  assert.equal(
    nameOf({ url: 'rediss://redis.test', socket: { servername: 'own.test' } }),
    'own.test',
  );
  assert.deepEqual(['rediss://[::1]', 'redis://redis.test'].map(nameOf), [undefined, undefined]);
});

test('the processes of a Redis keep one clock while its date is set', (t) => {
  let steady = 0;
  t.mock.method(performance, 'now', () => steady);
  const redis = { date: 5e11, skew: 0 };
  const clocks = [new SharedClock(), new SharedClock()];
  const beat = (clock) =>
    (redis.skew = clock.follow(redis.date, redis.skew, clock.now()) ?? redis.skew);
  clocks.forEach(beat);
  for (const stepMs of [0, -3_600_000, 31 * 60_000]) {
    steady += 1000;
    redis.date += 1000 + stepMs;
    clocks.push(new SharedClock());
    clocks.forEach(beat);
    assert.deepEqual(new Set(clocks.map((clock) => clock.now())), new Set([5e11 + steady]));
  }
});
