import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lazyImport } from '../../src/features/lazy-import.ts';

/** A loader that reads as a bundler wrote it, and fails as Firefox does on this file. */
function failingLoader(source, file) {
  const error = new TypeError(
    `error loading dynamically imported module: http://127.0.0.1/${file}`,
  );
  return Object.assign(() => Promise.reject(error), { toString: () => source, error });
}

test('loads again after a failure, and never after a success', async () => {
  let calls = 0;
  const load = async () => (++calls === 1 ? assert.fail('offline') : { calls });
  await assert.rejects(lazyImport(load), /offline/);
  assert.equal(await lazyImport(load), await lazyImport(load));
  assert.equal(calls, 2);
});

test('never takes a dependency or a shared chunk for the module', async () => {
  for (const load of [
    failingLoader('()=>import("./games.js")', 'decode.js'),
    failingLoader('()=>import("./games.js").then(e=>e.g)', 'games.js'),
  ]) {
    await assert.rejects(lazyImport(load), (error) => error === load.error);
  }
});

test('gives callers that ask at once one request', () => {
  const load = async () => ({});
  assert.equal(lazyImport(load), lazyImport(load));
});
