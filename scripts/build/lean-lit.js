import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transformSync } from 'esbuild';

const LEAN_LIT = resolve('src/element/lean-lit.ts');

/** Lit lists its version on the page for its development warnings, and the bundles add no globals. */
const VERSION_LIST = /\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g;

/** Puts `src/element/lean-lit.ts` in the place of `lit`. */
export function leanLit() {
  return {
    name: 'lean-lit',
    resolveId: (source) => (source === 'lit' ? LEAN_LIT : null),
    load: (id) =>
      id === LEAN_LIT ? transformSync(readFileSync(id, 'utf8'), { loader: 'ts' }).code : null,
    transform(code, id) {
      if (!id.includes('node_modules')) return null;
      const quiet = code.replaceAll(VERSION_LIST, '0');
      if (/Versions\s*\?\?=/.test(quiet))
        this.error('This version of Lit sets a global in a new way.');
      return quiet;
    },
  };
}
