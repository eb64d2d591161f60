import { resolve } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { terserOptions } from './minify.js';

const PLACEHOLDER = resolve('src/worker/source.ts');

async function bundleWorker() {
  const { outputFiles } = await build({
    entryPoints: ['src/worker/main.ts'],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  const { code } = await minify(outputFiles[0].text, { ...terserOptions, module: false });
  return `export const workerSource = ${JSON.stringify(code)};\n`;
}

/**
 * Replaces the placeholder module with the worker's whole script as a string, because a worker
 * made from a Blob is the only kind that starts from `file://` and from another origin.
 */
export function inlineWorker() {
  return { name: 'inline-worker', load: (id) => (id === PLACEHOLDER ? bundleWorker() : null) };
}

/** The same for web-test-runner. */
export function serveInlineWorker() {
  let bundled;
  return {
    name: 'inline-worker',
    serve: ({ path }) =>
      resolve(`.${path}`) === PLACEHOLDER ? (bundled ??= bundleWorker()) : undefined,
  };
}
