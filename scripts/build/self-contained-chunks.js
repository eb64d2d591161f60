import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { staticGraph } from './static-graph.js';

const OWNER = '?for=';

/**
 * Gives each lazy chunk its own copy of what is not in the core, so that none imports another.
 * Firefox remembers a failed module. A chunk can be asked for again under a new query, but what it
 * imports cannot.
 */
export function selfContainedChunks(entry) {
  let core;
  return {
    name: 'self-contained-chunks',
    buildStart: () => void (core = staticGraph(entry)),
    resolveDynamicImport: (source, importer) =>
      typeof source === 'string' ? resolve(dirname(importer.split(OWNER)[0]), source) : null,
    resolveId(source, importer) {
      if (!importer || importer.includes('node_modules') || !source.startsWith('.')) return null;
      const [path, owner = encodeURIComponent(path)] = importer.split(OWNER);
      const file = resolve(dirname(path), source);
      return core.has(file) ? file : file + OWNER + owner;
    },
    load: (id) => (id.includes(OWNER) ? readFileSync(id.split(OWNER)[0], 'utf8') : null),
  };
}
