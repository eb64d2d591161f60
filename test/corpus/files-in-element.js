import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findPart, findWidget, until } from '../support/page-play.js';
import { CLASSIC, startSite } from '../support/site.js';

const folder = join(process.env.CORPUS, 'files');
const { files } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const samples = Object.fromEntries(files.map((each) => [each.file, each]));
const { open, routes } = await startSite();

for (const name of [
  'avf-01.avf',
  'avf-10.avf',
  'evf-01.evf',
  'evf-07.evf',
  'rmv-12.rmv',
  'mvf-02.mvf',
  'rawvf-11.rawvf',
]) {
  test(`${name} plays to its end in the element`, async (t) => {
    const { timeMs, outcome, left, right, chord, bbbv } = samples[name];
    routes[`/${name}`] = { body: readFileSync(join(folder, name)) };
    const widget = await findWidget(
      await open(t, `${CLASSIC}<mine-sweeper src="/${name}"></mine-sweeper>`),
    );
    await findPart(widget, 'path');
    await widget.evaluate((element, from) => element.seek(from), timeMs - 1000);
    await (await findPart(widget, 'play-button')).click();
    await until(widget, ({ elapsedMs }, end) => elapsedMs === end, timeMs);
    await findPart(widget, outcome);
    const stats = await widget.evaluate((element) => element.stats);
    assert.deepEqual(stats, { ...stats, left, right, chord, bbbv });
  });
}
