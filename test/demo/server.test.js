import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { gather } from '../support/rooms.js';

test('the demo’s server gives the demo, its rooms and the manual, and no other file of the checkout', async (t) => {
  const env = { ...process.env, PORT: '0' };
  const server = spawn(process.execPath, ['scripts/serve-demo.js'], { env });
  t.after(() => server.kill());
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
  const [, path] = /<mine-sweeper[^>]* server="(.+?)"/.exec(await (await fetch(origin)).text());
  await gather(t, [origin.replace('http', 'ws') + path], 'race');
  const paths = ['/docs/api.md', '/package.json', '/demo/..%2fpackage.json'];
  const replies = await Promise.all(paths.map((path) => fetch(origin + path)));
  assert.deepEqual(
    replies.map(({ status }) => status),
    [200, 404, 404],
  );
});
