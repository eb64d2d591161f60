/* The last step of the build: writes the Custom Elements Manifest. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createManifest } from './manifest.js';

const project = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync(project.customElements, `${JSON.stringify(createManifest(project), null, 2)}\n`);
