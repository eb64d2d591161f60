/* All that the widget says can be read and pressed, in every language, and moves nothing. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { englishFiles } from '../../scripts/build/english-files.js';
import { BUILT_IN_LOCALES } from '../../src/i18n/locales.ts';
import { browserName } from '../support/browser.js';
import { findPart, findWidget, until } from '../support/page-play.js';
import { clear, gather, startRooms } from '../support/rooms.js';
import { PROJECT_ROOT } from '../support/server.js';
import { CLASSIC, startSite } from '../support/site.js';
import { TOURS } from './screen-tours.js';

const { publish, visit } = await startSite({ folders: ['dist', 'test'], scrollbars: true });

/** One of the widest fonts in common use. `TEST_FONT` names another. */
const FONT = process.env.TEST_FONT ?? "'DejaVu Sans', Verdana, system-ui";

const english = {};
for (const file of englishFiles(`${PROJECT_ROOT}src`, 'ts'))
  Object.assign(english, ...Object.values(await import(file)));
const locales = { en: english };
for (const [tag, load] of BUILT_IN_LOCALES) locales[tag] = (await load()).default;

/** Every message that is a sentence, with a long figure for each placeholder. */
const SENTENCES = Object.fromEntries(
  Object.entries(locales).map(([tag, messages]) => [
    tag,
    Object.keys(english)
      .filter((key) => /[.?…]$/.test(english[key]))
      .map((key) => messages[key].replace(/\{\w+\}/g, '1,234')),
  ]),
);

export function show(t, { hasTouch, ...size }, before = '') {
  const style = `<style>mine-sweeper { --mine-sweeper-font: ${FONT} }</style>`;
  const viewport = { ...size, hasTouch: hasTouch && browserName === 'chromium' };
  return visit(t, publish(`${CLASSIC}${style}${before}<main></main>`), (page) =>
    page.setViewport(viewport),
  );
}

export async function inPage(page, module, name, ...values) {
  const faults = await page.evaluate(
    async (path, key, given) =>
      (await import(path))[key](
        ...given.map((each) => (each?.css ? document.querySelector(each.css) : each)),
      ),
    `/test/view/${module}.js`,
    name,
    values,
  );
  assert.deepEqual([...new Set(faults)].slice(0, 12), []);
  assert.deepEqual(page.errors, []);
}

export const MAIN = { css: 'main' };

export async function tourRoom(t, page, mode, only) {
  const { url } = await startRooms(t);
  const others = await gather(t, Array(7).fill(url), mode);
  await page.$eval(
    'main',
    (main, html) => (main.innerHTML = html),
    `<mine-sweeper server="${url}" player-name="Anna" rows="10" cols="10"></mine-sweeper>`,
  );
  const widget = await findWidget(page);
  const look = () =>
    inPage(page, 'screen-faults', 'faultsInEveryLanguage', { css: 'mine-sweeper' }, only);
  await widget.evaluate((element, id) => element.joinRoom(id), others[0].state.id);
  await look();
  for (const other of others) other.setReady(true);
  await widget.evaluate((element) => element.setReady(true));
  await until(widget, ({ status }) => status === 'playing');
  await look();
  await clear(others[0]);
  await look();
  for (const other of others.slice(1)) other.setReady(true);
  await widget.evaluate((element) => element.status === 'playing' && element.setReady(true));
  await findPart(widget, 'result');
  await look();
}

/** What is above a widget that reaches below the window. */
export const HEADING = '<header style="height: 170px"></header>';

export function testWindow(viewport) {
  const size = `${viewport.width}×${viewport.height}`;
  for (const name of Object.keys(TOURS)) {
    test(`at ${size}: ${name}`, async (t) =>
      inPage(await show(t, viewport), 'screen-tours', 'faultsOfTour', name, MAIN));
  }

  test(`at ${size}: every sentence`, async (t) =>
    inPage(await show(t, viewport), 'screen-tours', 'faultsOfSentences', MAIN, SENTENCES));

  for (const mode of ['race', 'coop'])
    test(`at ${size}: a ${mode} of eight`, async (t) => tourRoom(t, await show(t, viewport), mode));
}
