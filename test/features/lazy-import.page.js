import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startSite } from '../support/site.js';

const { open, routes, server } = await startSite();

const FILES = {
  '/alone.js': 'export const name = "alone";',
  '/needy.js': 'import "./needed.js"; export const name = "needy";',
  '/needed.js': 'export const name = "needed";',
  '/shared.js': 'export const name = "shared"; export const part = { name: "part" };',
  // The loaders are written as a bundler leaves them.
  '/main.js': `import { lazyImport } from '/dist/esm/features/lazy-import.js';
    const loaders = {
      alone: () => import("./alone.js"),
      needy: () => import("./needy.js"),
      part: () => import("./shared.js").then((chunk) => chunk.part),
    };
    window.load = (name) => lazyImport(loaders[name]).then(({ name }) => name, () => 'failed');`,
};

/** A page whose first request for this file fails, and a function that loads a module in it. */
async function failOnce(context, file, failures = 1) {
  Object.assign(routes, FILES);
  routes[file] = () => (failures-- > 0 ? { status: 503 } : FILES[file]);
  const page = await open(context, '<script type="module" src="/main.js"></script>');
  server.requests.length = 0;
  return (...names) => page.evaluate((names) => Promise.all(names.map(window.load)), names);
}

test('a module that failed is fetched anew, and one that loaded never is', async (t) => {
  const load = await failOnce(t, '/alone.js', 2);
  assert.deepEqual(await load('alone', 'alone'), ['failed', 'failed']);
  assert.deepEqual([await load('alone'), await load('alone')], [['alone'], ['alone']]);
  assert.equal(server.requests.filter((path) => path === '/alone.js').length, 3);
});

test('neither a dependency nor a shared chunk is ever taken for the module', async (t) => {
  for (const [name, file] of [
    ['needy', '/needed.js'],
    ['part', '/shared.js'],
  ]) {
    const load = await failOnce(t, file);
    const [result] = await load(name);
    assert.ok([name, 'failed'].includes(result), result);
    assert.ok(server.requests.includes(file));
  }
});
