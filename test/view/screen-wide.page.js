import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findWidget } from '../support/page-play.js';
import { HEADING, inPage, MAIN, show, testWindow } from './screen-suite.js';

const LAPTOP = { width: 1366, height: 650, hasTouch: false };

testWindow({ width: 740, height: 320, hasTouch: true });
testWindow(LAPTOP);

test('what is said of Expert under a heading is in the window', async (t) => {
  const page = await show(t, LAPTOP, HEADING);
  await inPage(
    page,
    'screen-tours',
    'faultsOfTour',
    'Expert, in the classic theme',
    MAIN,
    '.surface',
  );
});

test('the check finds what is clipped, covered, outside the window or scrolls unmarked', async (t) => {
  const page = await show(t, LAPTOP);
  for (const [css, fault] of [
    ['::part(best) { height: 4px; overflow: hidden }', 'is clipped'],
    ['::part(best) { height: 4px; overflow: auto }', 'scrolls unmarked'],
    ['::part(menu) { translate: 0 40px; z-index: 9 }', 'is covered'],
    ['mine-sweeper { margin-top: 400px }', 'is outside the window'],
  ]) {
    await page.$eval(
      'main',
      (main, html) => (main.innerHTML = html),
      `<style>${css}</style><mine-sweeper></mine-sweeper>`,
    );
    const faults = await (
      await findWidget(page)
    ).evaluate(async (element) =>
      (await import('/test/view/screen-faults.js')).screenFaults(element),
    );
    assert.match(faults.join(), new RegExp(fault));
  }
});
