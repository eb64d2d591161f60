import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import WebSocket from 'ws';
import { gather } from '../support/rooms.js';

async function startDemo(t, env) {
  const options = { env: { ...process.env, HOST: '', PORT: '0', ...env } };
  const server = spawn(process.execPath, ['scripts/serve-demo.js'], options);
  t.after(() => server.kill());
  return /http:\/\/[^/]+/.exec(await once(server.stdout, 'data'))[0];
}

test('with HOST, invitations lead to that address, whose pages are admitted', async (t) => {
  const { port } = new URL(await startDemo(t, { HOST: 'localhost' }));
  const origin = `http://localhost:${port}`;
  assert.ok((await (await fetch(origin)).text()).includes(`share-url="${origin}/demo/"`));
  for (const [from, answer] of [
    [origin, /pong/],
    ['http://example.com', /"origin"/],
  ]) {
    const socket = new WebSocket(`ws://localhost:${port}/rooms`, { origin: from });
    socket.on('open', () => socket.send('{"type":"ping"}'));
    assert.match(String(await once(socket, 'message')), answer);
    socket.close();
  }
});

test('the demo’s server gives the demo, its rooms and the manual, and no other file of the checkout', async (t) => {
  const origin = await startDemo(t);
  assert.match(origin, /^http:\/\/127\.0\.0\.1:/);
  const [, path] = /<mine-sweeper[^>]* server="(.+?)"/.exec(await (await fetch(origin)).text());
  await gather(t, [origin.replace('http', 'ws') + path], 'race');
  const paths = ['/docs/api.md', '/package.json', '/demo/..%2fpackage.json'];
  const replies = await Promise.all(paths.map((path) => fetch(origin + path)));
  assert.deepEqual(
    replies.map(({ status }) => status),
    [200, 404, 404],
  );
});
