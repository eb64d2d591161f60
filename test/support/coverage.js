/*
 * Node and the browser compile TypeScript differently, so the counters go into the source before
 * either does. Their counts then refer to the same statements, and merge exactly.
 */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDER = resolve('src') + sep;
const CACHE_FOLDER = resolve('coverage/instrumented');

export const COUNTS_FOLDER = resolve('coverage/counts');

export function isMeasured(path) {
  return path.startsWith(SOURCE_FOLDER) && path.endsWith('.ts') && !path.endsWith('.d.ts');
}

async function addCounters(source, path) {
  // Babel is slow to load, and most importers of this module never need it.
  const { createInstrumenter } = await import('istanbul-lib-instrument');
  const instrumenter = createInstrumenter({
    esModules: true,
    parserPlugins: ['typescript'],
    coverageGlobalScope: 'globalThis',
    coverageGlobalScopeFunc: false,
    generatorOpts: { retainLines: true },
  });
  const code = instrumenter.instrumentSync(source, path);
  return { code, counts: instrumenter.lastFileCoverage() };
}

/** A file's TypeScript with counters, and its counts, all zero. Test processes share the work. */
export async function instrument(path) {
  const source = readFileSync(path, 'utf8');
  const cached = join(CACHE_FOLDER, createHash('sha1').update(path).update(source).digest('hex'));
  if (!existsSync(cached)) {
    // Another process may be looking, so the file appears only once it is whole.
    const draft = `${cached}.${randomUUID()}`;
    mkdirSync(CACHE_FOLDER, { recursive: true });
    writeFileSync(draft, JSON.stringify(await addCounters(source, path)));
    renameSync(draft, cached);
  }
  return JSON.parse(readFileSync(cached, 'utf8'));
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
