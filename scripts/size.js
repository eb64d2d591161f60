/* Prints the gzipped size of the two bundles, and fails on growth that can only be an accident. Build first. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';

/** In bytes. */
const LIMITS = { 'dist/cdn/mine-sweeper.js': 60_000, 'dist/mine-sweeper.js': 160_000 };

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

const gzipped = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

for (const [entry, limit] of Object.entries(LIMITS)) {
  const size = filesLoadedBy(entry).reduce((sum, file) => sum + gzipped(file), 0);
  console.log(`${entry}: ${kilobytes(size)} gzipped; the limit is ${kilobytes(limit)}`);
  if (size > limit) process.exitCode = 1;
}

const parts = readdirSync('dist/cdn').filter((name) => !/^(core|mine-sweeper)\b/.test(name));
const describe = (name) =>
  `${name.replace(/-\w+\.js$/, '')} ${kilobytes(gzipped(`dist/cdn/${name}`))}`;
console.log(`On first use: ${parts.map(describe).join(', ')}`);
