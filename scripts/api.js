/*
 * Writes the API reference and adds to the list of public names. With `--check` it writes nothing,
 * and fails if either is stale. Either way it fails if a listed name is gone. Build first.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { describeEntries } from './api/entries.js';
import { describeElement } from './api/manifest.js';
import { compareNames, publicNames } from './api/names.js';
import { writeReference } from './api/reference.js';

const REFERENCE = 'docs/api.md';
const NAMES = 'scripts/api/public-names.txt';

const FILES = {
  'dist/mine-sweeper.js': 'Everything in one classic script.',
  'dist/cdn/mine-sweeper.js': 'A module that loads its parts from beside it, on first use.',
  'dist/cdn/files.json': 'The names of the module and of all its parts, for a service worker.',
  'dist/reserve.css': 'Gives the tag its box until the script has run.',
  'dist/custom-elements.json': 'The Custom Elements Manifest, for editors and other tools.',
};

const read = (path) => readFileSync(path, 'utf8');

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const api = {
  element: describeElement(),
  entries: describeEntries(JSON.parse(read('package.json'))),
  files: Object.entries(FILES)
    .filter(([name]) => existsSync(name))
    .map(([name, description]) => ({ name, description })),
};

const { missing, list } = compareNames(read(NAMES), publicNames(api));
for (const name of missing) fail(`A public name is gone: ${name}`);

const style = { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE };
const outputs = { [REFERENCE]: await format(writeReference(api), style), [NAMES]: list };
for (const [path, text] of Object.entries(outputs)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (read(path) !== text) fail(`${path} is stale. Run: npm run build && npm run api`);
}
