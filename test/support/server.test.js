import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { serve } from './server.js';

const server = await serve({
  folders: ['docs'],
  headers: { 'x-all': 'yes' },
  routes: {
    '/': '<p>Home</p>',
    '/down.js': () => ({ status: 503 }),
    '/docs/contributing.md': () => {},
  },
});
after(server.close);

/** Unlike `fetch`, this sends the path as written. */
async function request(path) {
  const [response] = await once(get(server.origin, { path }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('the server answers routes with the shared headers', async () => {
  const { body, headers } = await request('/?query');
  assert.deepEqual([body, headers['x-all']], ['<p>Home</p>', 'yes']);
  assert.match(headers['content-type'], /^text\/html/);
  assert.equal((await request('/down.js')).status, 503);
});

test('the server gives the files of its folders and no others', async () => {
  assert.match((await request('/docs/contributing.md')).body, /^# Contributing/);
  assert.equal((await request('/docs')).headers.location, '/docs/');
  for (const path of ['/package.json', '/docs/../package.json', '/docs/%2e%2e%2fpackage.json']) {
    assert.equal((await request(path)).status, 404, path);
  }
  assert.equal((await request('/docs/%')).status, 400);
});
