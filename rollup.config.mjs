import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly } from './scripts/build/ascii-only.js';
import { compactLocales } from './scripts/build/compact-locales.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';
import { retryImports } from './scripts/build/retry-imports.js';
import { selfContainedChunks } from './scripts/build/self-contained-chunks.js';
import { inlineWorker, shareSolverWithWorker } from './scripts/build/worker-source.js';

const { name, version, exports, bin } = JSON.parse(readFileSync('package.json', 'utf8'));

const NOTICE = `/*! ${name} ${version}, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */`;

/** Chromium then compiles a file in the background as it arrives, and not on the page's thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const sources = [
  ...Object.values(exports).flatMap((entry) => entry.default ?? []),
  ...Object.values(bin),
].map((file) => file.replace(/^(?:\.\/)?dist\/esm\/(.+)\.js$/, 'src/$1.ts'));

const ENTRY = 'dist/esm/index.js';

const isLit = (id) => id.includes('node_modules');
const isCore = (chunk) => chunk.moduleIds.some((id) => isLit(id) && id.endsWith('lit-html.js'));

let stamp;

/** One hash of all the modules keeps a cache from mixing the chunks of two builds. */
function buildStamp() {
  const hash = createHash('sha256');
  const files = readdirSync('dist/esm', { recursive: true }).filter((file) => file.endsWith('.js'));
  for (const file of files.sort()) hash.update(readFileSync(join('dist/esm', file)));
  return hash.digest('hex').slice(0, 6);
}

/** Names a chunk for what it holds. */
function chunkFileName(chunk) {
  const folder = basename(dirname(chunk.facadeModuleId ?? ''));
  const name = isCore(chunk) ? 'core' : chunk.name === 'index' ? folder : chunk.name;
  return `${name}-${(stamp ??= buildStamp())}.js`;
}

/** The source is compiled once, to modules. Both bundles are made from those. */
const modules = {
  input: sources,
  external: /^(lit($|\/)|node:|(ws|valibot|redis)$)/,
  treeshake: false,
  output: { dir: 'dist/esm', preserveModules: true, preserveModulesRoot: 'src' },
  plugins: [
    { name: 'clean', buildStart: () => rmSync('dist', { recursive: true, force: true }) },
    inlineWorker(),
    // Checking types is the job of `npm run typecheck`.
    typescript({ noCheck: true, noEmit: false, declaration: true, outDir: 'dist/esm' }),
    minifyLiterals(),
  ],
};

const resolveLit = () => nodeResolve({ exportConditions: ['browser', 'production'] });

/** The notice stands in for Lit's own, which each of its files repeats. */
const minify = () => terser({ ecma: 2020, format: { comments: /^[!#]/ } });

const classicScript = {
  input: { 'mine-sweeper': ENTRY },
  // With no exports, the script needs no global name.
  preserveEntrySignatures: false,
  output: {
    dir: 'dist',
    format: 'iife',
    inlineDynamicImports: true,
    generatedCode: 'es2015',
    banner: NOTICE,
    plugins: [minify(), asciiOnly()],
  },
  plugins: [shareSolverWithWorker(), compactLocales(), resolveLit()],
};

const lazyModule = {
  input: { 'mine-sweeper': ENTRY },
  preserveEntrySignatures: 'strict',
  output: {
    dir: 'dist/cdn',
    chunkFileNames: chunkFileName,
    hoistTransitiveImports: false,
    generatedCode: 'es2015',
    banner: (chunk) => (isCore(chunk) ? `${COMPILE_HINT}\n${NOTICE}` : ''),
    plugins: [retryImports(), minify()],
  },
  plugins: [selfContainedChunks(ENTRY), resolveLit()],
};

export default [modules, classicScript, lazyModule];
