import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { retryImports } from '../../scripts/build/retry-imports.js';
import { startSite } from '../support/site.js';

const { open, routes, server } = await startSite();

const SOURCES = {
  alone: 'export const name = "alone";',
  needy: 'import { name as needed } from "needed"; export const name = needed && "needy";',
  needed: 'export const name = String(Date.now());',
  part: 'export const name = "part";',
  other: 'export const name = "other";',
  main: `import { lazyImport } from '/dist/esm/features/lazy-import.js';
    const loaders = {
      alone: () => import('alone'),
      needy: () => import('needy'),
      part: () => import('part'),
      other: () => import('other'),
    };
    window.load = (name) => lazyImport(loaders[name]).then(({ name }) => name, () => 'failed');`,
};

const bundle = await rollup({
  input: 'main',
  external: /^\/dist\//,
  makeAbsoluteExternalsRelative: false,
  plugins: [{ name: 'sources', resolveId: (id) => id, load: (id) => SOURCES[id] }],
});
const { output } = await bundle.generate({
  chunkFileNames: '[name].js',
  manualChunks: { needed: ['needed'], shared: ['part', 'other'] },
  plugins: [retryImports()],
});
const FILES = Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code]));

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

test('a single failure goes unnoticed, even of a chunk that holds several modules', async (t) => {
  const load = await failOnce(t, '/shared.js');
  assert.deepEqual(await load('part'), ['part']);
});
