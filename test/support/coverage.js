/*
 * Node and the browser compile TypeScript differently, so the counters go into the source before
 * either does. Their counts then refer to the same statements, and merge exactly.
 */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDER = resolve('src') + sep;

export const COUNTS_FOLDER = resolve('coverage/counts');

export function isMeasured(path) {
  return path.startsWith(SOURCE_FOLDER) && path.endsWith('.ts') && !path.endsWith('.d.ts');
}

/** A file's TypeScript with counters, and its counts, all zero. */
export async function instrument(path) {
  // Babel is slow to load, and most importers of this module never need it.
  const { createInstrumenter } = await import('istanbul-lib-instrument');
  const instrumenter = createInstrumenter({
    esModules: true,
    parserPlugins: ['typescript'],
    coverageGlobalScope: 'globalThis',
    coverageGlobalScopeFunc: false,
    generatorOpts: { retainLines: true },
  });
  const code = instrumenter.instrumentSync(readFileSync(path, 'utf8'), path);
  return { code, counts: instrumenter.lastFileCoverage() };
}

export function saveCounts(counts) {
  if (!counts) return;
  mkdirSync(COUNTS_FOLDER, { recursive: true });
  writeFileSync(join(COUNTS_FOLDER, `${randomUUID()}.json`), JSON.stringify(counts));
}

/** Node's module hook. */
export async function load(url, context, nextLoad) {
  const path = url.startsWith('file:') ? fileURLToPath(url) : '';
  const loaded = await nextLoad(url, context);
  return isMeasured(path) ? { ...loaded, source: (await instrument(path)).code } : loaded;
}

/** The same for web-test-runner. */
export function serveInstrumented() {
  return {
    name: 'instrument',
    async serve(context) {
      const path = resolve(`.${context.path}`);
      if (isMeasured(path)) return (await instrument(path)).code;
    },
  };
}
