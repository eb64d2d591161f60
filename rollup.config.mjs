import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly, minifyLiterals, terserOptions } from './.ci/build/minify.js';
import { litWithoutGlobals } from './.ci/build/lit-without-globals.js';
import { inlineWorker } from './.ci/build/worker-source.js';

const { name, version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

const NOTICE = `/*! ${name} ${version}, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */`;

const sources = Object.values(exports)
  .filter((entry) => entry.default)
  .map((entry) => entry.default.replace(/^\.\/dist\/esm\/(.+)\.js$/, 'src/$1.ts'));

const isLit = (id) => id.includes('node_modules');
const isCore = (chunk) => chunk.moduleIds.some((id) => isLit(id) && id.endsWith('lit-element.js'));

/** Names a chunk for what it holds. The hash keeps a cache from mixing two releases. */
function chunkFileName(chunk) {
  if (isCore(chunk)) return 'core-[hash:6].js';
  const name = chunk.name === 'index' ? basename(dirname(chunk.moduleIds.at(-1))) : chunk.name;
  return `${name}-[hash:6].js`;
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

function bundle({ preserveEntrySignatures, ...output }) {
  return {
    input: { 'mine-sweeper': 'dist/esm/index.js' },
    preserveEntrySignatures,
    output: {
      banner: (chunk) => (isCore(chunk) ? NOTICE : ''),
      generatedCode: { preset: 'es2015', symbols: false },
      freeze: false,
      ...output,
    },
    plugins: [nodeResolve(), litWithoutGlobals(), terser(terserOptions)],
  };
}

const classicScript = bundle({
  dir: 'dist',
  format: 'iife',
  inlineDynamicImports: true,
  // With no exports, the script needs no global name.
  preserveEntrySignatures: false,
  plugins: [asciiOnly()],
});

const lazyModule = bundle({
  dir: 'dist/cdn',
  preserveEntrySignatures: 'strict',
  hoistTransitiveImports: false,
  chunkFileNames: chunkFileName,
});

export default [modules, classicScript, lazyModule];
