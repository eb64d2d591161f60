import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const PLACEHOLDER = resolve('src/worker/source.ts');
const BUILT_SOURCE = resolve('dist/esm/worker/source.js');
const BUILT_TASKS = resolve('dist/esm/solver/tasks.js');
const SOLVER_FUNCTION = '\0solver-function';

/** `worker/main.ts` and all that it imports as one script, which ends with the given call. */
async function bundleMain(lastCall, options) {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { serve, tasks } from './src/worker/main.ts'; ${lastCall}`,
      resolveDir: '.',
    },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

async function sourceModule() {
  const script = await bundleMain('serve();', { minify: true });
  return `export const workerSource = ${JSON.stringify(`'use strict';${script}`)};\n`;
}

/**
 * Replaces the placeholder module with the worker's whole script as a string, because a worker
 * made from a Blob is the only kind that starts from `file://` and from another origin.
 */
export function inlineWorker() {
  return {
    name: 'inline-worker',
    load: (id) => (id === PLACEHOLDER ? sourceModule() : null),
  };
}

/**
 * For the single file, which would otherwise hold the solver twice. The solver becomes one function
 * that uses nothing outside itself: the page calls it, and the worker is made from its text.
 */
export function shareSolverWithWorker() {
  const importSolver = `import solver from ${JSON.stringify(SOLVER_FUNCTION)};`;
  return {
    name: 'share-solver-with-worker',
    resolveId: (source) => (source === SOLVER_FUNCTION ? source : null),
    async load(id) {
      if (id === BUILT_SOURCE) {
        return `${importSolver} export const workerSource = \`'use strict';(\${solver})()[0]()\`;`;
      }
      if (id === BUILT_TASKS) {
        const names = Object.keys(await import(pathToFileURL(id)));
        return `${importSolver} export const { ${names} } = solver()[1];`;
      }
      if (id !== SOLVER_FUNCTION) return null;
      const body = await bundleMain('handOver([serve, tasks]);');
      return `export default function () { ${body.replace('handOver(', 'return (')} }`;
    },
  };
}

/** The same as `inlineWorker`, for web-test-runner. */
export function serveInlineWorker() {
  let bundled;
  return {
    name: 'inline-worker',
    serve: ({ path }) =>
      resolve(`.${path}`) === PLACEHOLDER ? (bundled ??= sourceModule()) : undefined,
  };
}
