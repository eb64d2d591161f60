import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { partsAsFiles } from '../../scripts/build/parts.js';
import { startSite } from '../support/site.js';

const { open, routes, server } = await startSite();

const SOURCES = {
  alone: 'export const name = "alone";',
  needy: 'import { name as needed } from "needed"; export const name = needed && "needy";',
  needed: 'export const name = String(Date.now());',
  part: 'export const name = "part";',
  other: 'export const name = "other";',
  lazy: readFileSync('dist/esm/features/lazy-import.js', 'utf8'),
  main: `import { lazyImport } from 'lazy';
    const loaders = {
      alone: () => import('alone'),
      needy: () => import('needy'),
      part: () => import('part'),
      other: () => import('other'),
    };
    window.load = (name) => lazyImport(loaders[name]).then(({ name }) => name, () => 'failed');`,
};

/** Builds the sources as the module is built, and gives the text of each file by its path. */
async function build(sources, manualChunks = { shared: ['part', 'other'] }) {
  const bundle = await rollup({
    input: 'main',
    preserveEntrySignatures: 'allow-extension',
    plugins: [{ name: 'sources', resolveId: (id) => id, load: (id) => sources[id] }],
  });
  const { output } = await bundle.generate({
    chunkFileNames: '[name].js',
    manualChunks,
    plugins: [partsAsFiles({ publicNames: [], minify: (code) => code })],
  });
  return Object.fromEntries(output.map(({ fileName, source }) => [`/${fileName}`, source]));
}

const FILES = await build(SOURCES);
const pathOf = (name) => Object.keys(FILES).find((path) => path.startsWith(`/${name}-`));

/** A page whose first request for this file fails, and a function that loads a module in it. */
async function failOnce(context, file, failures = 1) {
  Object.assign(routes, FILES);
  routes[file] = () => (failures-- > 0 ? { status: 503 } : FILES[file]);
  const page = await open(context, '<script type="module" src="/main.js"></script>');
  server.requests.length = 0;
  return (...names) => page.evaluate((names) => Promise.all(names.map(window.load)), names);
}

test('a module that failed is fetched anew, and one that loaded never is', async (t) => {
  const load = await failOnce(t, pathOf('alone'), 2);
  assert.deepEqual(await load('alone', 'alone'), ['failed', 'failed']);
  assert.deepEqual([await load('alone'), await load('alone')], [['alone'], ['alone']]);
  assert.equal(server.requests.filter((path) => path === pathOf('alone')).length, 3);
});

test('the build refuses a part that imports another', async () => {
  await assert.rejects(build(SOURCES, { needed: ['needed'] }), /needy imports needed/);
});

test('a page that is open during an update gets no part of the new build', async (t) => {
  const load = await failOnce(t, pathOf('alone'), 0);
  for (const change of [
    { alone: 'export const name = "new";' },
    { main: `${SOURCES.main} self.changed = true;` },
  ]) {
    const update = await build({ ...SOURCES, ...change });
    assert.deepEqual(
      Object.keys(update)
        .filter((path) => path in FILES)
        .sort(),
      ['/files.json', '/main.js'],
    );
    Object.assign(routes, update);
  }
  assert.deepEqual(await load('alone'), ['alone']);
});

test('a single failure goes unnoticed, even of a chunk that holds several modules', async (t) => {
  const load = await failOnce(t, pathOf('shared'));
  assert.deepEqual(await load('part'), ['part']);
});
