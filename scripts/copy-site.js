/* Copies the demo, the built scripts and the manual into site/, or the folder given, for any file host. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeManual } from './manual/render.js';

const site = process.argv[2] ?? 'site';
const source = (path) => new URL(`../${path}`, import.meta.url);

cpSync(source('dist/mine-sweeper.js'), join(site, 'mine-sweeper.js'));
cpSync(source('dist/cdn'), join(site, 'cdn'), { recursive: true });
// The examples import modules from these.
for (const name of ['engine', 'solver', 'formats', 'replay', 'input']) {
  cpSync(source(`dist/esm/${name}`), join(site, 'esm', name), { recursive: true });
}
for (const name of ['icon.svg', 'examples', 'scripts', 'styles']) {
  cpSync(source(`demo/${name}`), join(site, name), { recursive: true });
}
cpSync(source('docs'), join(site, 'docs'), { recursive: true });
writeManual(join(site, 'manual'), '../');
for (const name of readdirSync(source('demo'), { recursive: true })) {
  if (!/\.html$|^examples.*\.js$/.test(name)) continue;
  const page = readFileSync(source(`demo/${name}`), 'utf8');
  writeFileSync(join(site, name), page.replaceAll('../dist/', ''));
}
console.log(`The site is in ${site}`);
