/* Copies the demo, the built script and the manual into site/, or the folder given, for any file host. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const site = process.argv[2] ?? 'site';
const source = (path) => new URL(`../${path}`, import.meta.url);

cpSync(source('dist/mine-sweeper.js'), join(site, 'mine-sweeper.js'));
for (const name of ['icon.svg', 'scripts', 'styles']) {
  cpSync(source(`demo/${name}`), join(site, name), { recursive: true });
}
cpSync(source('docs'), join(site, 'docs'), { recursive: true });
const page = readFileSync(source('demo/index.html'), 'utf8');
writeFileSync(
  join(site, 'index.html'),
  page.replaceAll('../dist/', '').replaceAll('../docs/', 'docs/'),
);
console.log(`The site is in ${site}`);
