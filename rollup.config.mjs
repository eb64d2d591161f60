import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly, minifyChunks, minifyLiterals } from './scripts/build/minify.js';
import { groupModules } from './scripts/build/group-modules.js';
import { leanLit } from './scripts/build/lean-lit.js';
import { selfContainedChunks } from './scripts/build/self-contained-chunks.js';
import { compactLocales } from './scripts/build/compact-locales.js';
import { shortenInternalNames, shorteningOptions } from './scripts/build/shorten.js';
import { staticGraph } from './scripts/build/static-graph.js';
import { inlineWorker, shareSolverWithWorker } from './scripts/build/worker-source.js';

const { name, version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

const NOTICE = `/*! ${name} ${version}, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */`;

const sources = Object.values(exports)
  .filter((entry) => entry.default)
  .map((entry) => entry.default.replace(/^\.\/dist\/esm\/(.+)\.js$/, 'src/$1.ts'));

const ENTRY = 'dist/esm/index.js';

const builtModules = () =>
  readdirSync('dist/esm', { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .sort()
    .map((file) => resolve('dist/esm', file));

const isLit = (id) => id.includes('node_modules');
const isCore = (chunk) => chunk.moduleIds.some((id) => isLit(id) && id.endsWith('lit-html.js'));

let stamp;

/** One hash of all the modules keeps a cache from mixing the chunks of two builds. */
function buildStamp() {
  const hash = createHash('sha256');
  for (const file of builtModules()) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 6);
}

/** Names a chunk for what it holds. */
function chunkFileName(chunk) {
  const folder = basename(dirname(chunk.moduleIds.at(-1) ?? ''));
  const name = isCore(chunk) ? 'core' : chunk.name === 'index' ? folder : chunk.name;
  return `${name}-${(stamp ??= buildStamp())}.js`;
}

/** The source is compiled once, to modules. Both bundles are made from those. */
const modules = {
  input: sources,
  external: /^lit($|\/)/,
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

function bundle({ preserveEntrySignatures, inputPlugins, ...output }) {
  return {
    input: { 'mine-sweeper': ENTRY },
    preserveEntrySignatures,
    output: {
      generatedCode: { preset: 'es2015', symbols: false },
      freeze: false,
      ...output,
    },
    plugins: [
      ...inputPlugins,
      leanLit(),
      nodeResolve(),
      shortenInternalNames(),
      minifyChunks(NOTICE, isCore),
    ],
  };
}

const classicScript = bundle({
  dir: 'dist',
  format: 'iife',
  inlineDynamicImports: true,
  // With no exports, the script needs no global name.
  preserveEntrySignatures: false,
  inputPlugins: [shareSolverWithWorker(), compactLocales(), groupModules(ENTRY, builtModules)],
  plugins: [asciiOnly()],
});

const lazyModule = bundle({
  dir: 'dist/cdn',
  preserveEntrySignatures: 'strict',
  inputPlugins: [
    selfContainedChunks(ENTRY),
    inlineWorker(shorteningOptions),
    groupModules(ENTRY, () => staticGraph(ENTRY)),
  ],
  hoistTransitiveImports: false,
  chunkFileNames: chunkFileName,
});

export default [modules, classicScript, lazyModule];
