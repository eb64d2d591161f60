/* Prints the gzipped size of the two bundles, and fails if one is over its limit. Build first. */
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** In bytes. */
const LIMITS = { 'dist/cdn/mine-sweeper.js': 52_000, 'dist/mine-sweeper.js': 210_000 };

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;

const gzipped = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

for (const [entry, limit] of Object.entries(LIMITS)) {
  const size = gzipped(entry);
  console.log(`${entry}: ${kilobytes(size)} gzipped; the limit is ${kilobytes(limit)}`);
  if (size > limit) process.exitCode = 1;
}

const parts = readdirSync('dist/cdn').filter((name) => /-[\da-f]{8}\.js$/.test(name));
const describe = (name) =>
  `${name.replace(/-\w+\.js$/, '')} ${kilobytes(gzipped(`dist/cdn/${name}`))}`;
console.log(`On first use: ${parts.map(describe).join(', ')}`);
