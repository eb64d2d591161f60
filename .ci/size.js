/* Checks the gzipped size of the two bundles against their budgets. Build first. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';

const BUDGETS = { 'dist/cdn/mine-sweeper.js': 24_000, 'dist/mine-sweeper.js': 70_000 };

/** A file and all that it imports statically. */
function filesLoadedBy(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { source } of parseAst(readFileSync(file, 'utf8')).body) {
      if (source) files.add(join(dirname(file), source.value));
    }
  }
  return [...files];
}

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;

for (const [entry, budget] of Object.entries(BUDGETS)) {
  const files = filesLoadedBy(entry);
  const size = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length,
    0,
  );
  const verdict = size > budget ? 'OVER its budget of' : 'within';
  console.log(`${files.join(' + ')}: ${kilobytes(size)} gzipped, ${verdict} ${kilobytes(budget)}`);
  if (size > budget) process.exitCode = 1;
}
