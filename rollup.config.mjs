import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly } from './scripts/build/ascii-only.js';
import { compactLocales } from './scripts/build/compact-locales.js';
import { minifyLiterals } from './scripts/build/minify-literals.js';
import { minify } from './scripts/build/minify.js';
import { moduleOrder } from './scripts/build/module-order.js';
import { partsAsFiles, partsInOneScript } from './scripts/build/parts.js';
import { reserveCss } from './scripts/build/reserve-css.js';
import { selfContainedChunks } from './scripts/build/self-contained-chunks.js';
import { inlineWorker, shareSolverWithWorker } from './scripts/build/worker-source.js';

const { name, version, exports, bin } = JSON.parse(readFileSync('package.json', 'utf8'));

const NOTICE = `/*! ${name} ${version}, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */`;

const QR_NOTICE = '/*! Rooms include lean-qr, Copyright 2021-2025 David Evans, MIT. */\n';

/** Chromium then compiles a file in the background as it arrives, and not on the page's thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const BANNER = `${COMPILE_HINT}\n${NOTICE}\n`;

const sources = [
  ...Object.values(exports).flatMap((entry) => entry.default ?? []),
  ...Object.values(bin),
].map((file) => file.replace(/^(?:\.\/)?dist\/esm\/(.+)\.js$/, 'src/$1.ts'));

const ENTRY = 'dist/esm/index.js';

const FIRST_FOLDERS = ['view/styles', 'view', 'input', 'config', 'storage', 'engine', 'i18n'];

/** Names a chunk for what it holds. */
function chunkFileNames({ name, facadeModuleId }) {
  return `${name === 'index' && facadeModuleId ? basename(dirname(facadeModuleId)) : name}.js`;
}

/** The source is compiled once, to modules. Both bundles are made from those. */
const modules = {
  input: sources,
  external: /^(lit($|\/)|lean-qr\/|node:|(ws|valibot|redis|proxy-addr|ipaddr\.js)$)/,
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

/** Both bundles are split into a core and lazy chunks, which `scripts/build/parts.js` then links. */
const split = (plugins, dir, linker) => ({
  input: { 'mine-sweeper': ENTRY },
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir,
    chunkFileNames,
    hoistTransitiveImports: false,
    generatedCode: 'es2015',
    plugins: [linker],
  },
  plugins: [...plugins, moduleOrder(ENTRY, FIRST_FOLDERS), resolveLit()],
});

const classicScript = split(
  [shareSolverWithWorker(), compactLocales(), reserveCss()],
  'dist',
  partsInOneScript({
    banner: BANNER + QR_NOTICE,
    minify: async (code) => asciiOnly(await minify(code, { isModule: false })),
  }),
);

const lazyModule = split(
  [selfContainedChunks(ENTRY)],
  'dist/cdn',
  partsAsFiles({
    publicNames: ['MineSweeper'],
    banner: BANNER,
    partBanners: { together: QR_NOTICE },
    minify: (code) => minify(code, { isModule: true }),
  }),
);

export default [modules, classicScript, lazyModule];
