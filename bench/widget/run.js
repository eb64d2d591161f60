/* npm run bench -- [--rounds=N] [arrival] [felt] [peer] [growth] [smoothness] [large-input] */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureArrival } from './arrival.js';
import { compareSizes, compareWithPeer } from './compare.js';
import { measureFelt } from './felt.js';
import { measureLargeInput } from './large-input.js';
import { measureSmoothness } from './smoothness.js';
import { openStage } from './stage.js';

const SECTIONS = {
  arrival: measureArrival,
  felt: measureFelt,
  peer: compareWithPeer,
  growth: compareSizes,
  smoothness: measureSmoothness,
  'large-input': measureLargeInput,
};

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '21' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const chosen = positionals.length ? positionals : Object.keys(SECTIONS);
if (!(rounds >= 1) || !chosen.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: npm run bench -- [--rounds=N] [${Object.keys(SECTIONS).join('] [')}]`);
  process.exit(2);
}

const stage = await openStage();
try {
  console.log(`${stage.version} at 1280×800, on ${cpus().length} × ${cpus()[0].model}`);
  for (const name of chosen) await SECTIONS[name](stage, rounds);
} finally {
  await stage.close();
}
