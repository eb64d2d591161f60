/* Installs the locked dependencies unless they are all there, so a fresh clone needs one command. */
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = packages[''];

const missing = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return !existsSync(manifest) || readJson(manifest).version !== packages[folder].version;
});

if (missing.length && lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
  // `npm ci` would empty a folder that other checkouts use.
  console.error(`node_modules links to a folder without the locked ${missing.join(', ')}.`);
  process.exitCode = 1;
} else if (missing.length) {
  console.log('Installing dependencies…');
  // No dependency needs its install script, and the caller builds next.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
