/* Rooms and dropped files need whole pages, and the built bundles have no counters for coverage. */
import { build } from 'esbuild';
import { inlineWorker } from '../../scripts/build/worker-source.js';
import { instrument, isMeasured, saveCounts } from './coverage.js';

const addCounters = {
  name: 'add-counters',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (!isMeasured(path)) return null;
      const contents = (await inlineWorker().load(path)) ?? (await instrument(path)).code;
      return { contents, loader: 'ts' };
    });
  },
};

/** Routes that answer for both bundles with one script, made from the source with counters. */
export async function countedBundles() {
  const { outputFiles } = await build({
    entryPoints: ['src/index.ts'],
    bundle: true,
    write: false,
    plugins: [addCounters],
  });
  const [{ text }] = outputFiles;
  return { '/dist/mine-sweeper.js': text, '/dist/cdn/mine-sweeper.js': text };
}

export async function saveCountsOf(page) {
  saveCounts(await page.evaluate(() => window.__coverage__));
}
