import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findWidget, TAG, tour } from '../support/page-play.js';
import { CLASSIC, startSite } from '../support/site.js';

const { open } = await startSite();

test('the manifest declares every part that a tour of the widget meets', async (t) => {
  const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
  const declared = modules[0].declarations[0].cssParts.map(({ name }) => name);
  const seen = await tour(await findWidget(await open(t, CLASSIC + TAG)));
  const landmarks = ['frame', 'help-panel', 'replay-bar', 'hint', 'probability', 'exploded'];
  for (const name of landmarks) assert.ok(seen.has(name), `The tour met no ${name}.`);
  assert.deepEqual(
    [...seen].filter((name) => !declared.includes(name)),
    [],
  );
});
