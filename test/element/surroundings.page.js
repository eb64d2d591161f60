import { findInShadow } from '../support/browser.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertSameLooks,
  assign,
  clickCell,
  clickPart,
  findCell,
  findPart,
  findWidget,
  LAYOUT,
  looksOf,
  read,
  TAG,
  tour,
  until,
  win,
} from '../support/page-play.js';
import { CLASSIC, heard, startSite } from '../support/site.js';

const { open } = await startSite();

const EXPERT = '<mine-sweeper level="expert" first-click="safe"></mine-sweeper>';

const PLACES = {
  'another shadow root': `<div><template shadowrootmode="open">${TAG}</template></div>`,
  'a modal dialog': `<dialog>${TAG}</dialog><script>document.querySelector('dialog').showModal()</script>`,
  'a scaled and rotated parent': `<div style="transform: scale(0.7) rotate(25deg)">${TAG}</div>`,
  'a parent with CSS zoom': `<div style="zoom: 1.5">${TAG}</div>`,
  'a scrolled parent': `<div style="height: 400px; overflow: auto"><p style="height: 900px"></p>${TAG}</div>`,
  'a page that unsets every style': `<style>body * { all: unset }</style>${TAG}`,
};

for (const [place, html] of Object.entries(PLACES)) {
  test(`plays inside ${place}, and the page hears it`, async (t) => {
    const page = await open(t, CLASSIC + html);
    await win(await findWidget(page));
    assert.equal((await heard(page, 'game-win')).length, 1);
    assert.deepEqual(page.errors, []);
  });
}

test('Escape closes a panel, and not the dialog around the widget', async (t) => {
  const page = await open(t, CLASSIC + PLACES['a modal dialog']);
  const widget = await findWidget(page);
  await clickPart(widget, 'help-button');
  await until(widget, ({ shadowRoot }) => shadowRoot.activeElement?.closest('[part~=panel]'));
  await page.keyboard.press('Escape');
  await until(widget, ({ shadowRoot }) => !shadowRoot.querySelector('[part~=panel]'));
  assert.equal(await page.$eval('dialog', (dialog) => dialog.open), true);
});

test('no button or field submits or changes a form around the widget', async (t) => {
  const watch = `window.seen = []; for (const type of ['submit', 'reset', 'change', 'invalid']) {
    addEventListener(type, (event) => (event.preventDefault(), seen.push(type)), true) }`;
  const page = await open(
    t,
    `${CLASSIC}<form>${TAG}<button>Send</button></form><script>${watch}</script>`,
  );
  const widget = await findWidget(page);
  await tour(widget);
  await clickPart(widget, 'levels-button');
  await (await findInShadow(widget, '>>> input[name=rows]')).type('5\n');
  const fields = await page.$eval('form', (form) => [...new FormData(form)]);
  assert.deepEqual([...(await page.evaluate(() => window.seen)), ...fields], []);

  await page.click('form > button');
  await page.waitForFunction(() => window.seen.includes('submit'));
});

test('a huge board that starts in a hidden tab fills its view once shown', async (t) => {
  const tag = '<mine-sweeper rows="200" cols="200" first-click="safe"></mine-sweeper>';
  const page = await open(t, `${CLASSIC}<div role="tabpanel" hidden>${tag}</div>`);
  const widget = await findWidget(page);
  await page.$eval('[hidden]', (panel) => (panel.hidden = false));
  await clickCell(widget, 9, 15);
  await until(widget, (element) => element.cellAt(9, 15).state === 'open');
  assert.deepEqual(page.errors, []);
});

for (const layout of [
  'display: flex',
  'display: flex; flex-direction: column; align-items: center',
  'display: grid; grid-template-columns: 1fr',
  'display: grid; place-items: center',
]) {
  test(`Expert does not widen a narrow parent with ${layout}`, async (t) => {
    const page = await open(t, `${CLASSIC}<main style="width: 320px; ${layout}">${EXPERT}</main>`);
    const widget = await findWidget(page);
    assert.equal(await page.$eval('main', (main) => main.scrollWidth), 320);
    await clickCell(widget, 0, 29);
    await until(widget, (element) => element.cellAt(0, 29).state === 'open');
  });
}

test('looks the same under hostile resets and inherited styles', async (t) => {
  const plain = await looksOf(await findWidget(await open(t, CLASSIC + TAG)));
  const hostile = `<style>
    * { box-sizing: content-box !important; margin: 0; padding: 0; border: 0 }
    div, button, svg, span, [role], .cell, .frame { display: none !important }
    body, mine-sweeper {
      font: italic small-caps 900 40px/3 cursive !important; color: red !important;
      letter-spacing: 9px; word-spacing: 9px; text-indent: 50px; text-align: right;
      text-transform: uppercase; text-shadow: 2px 2px red; white-space: pre; word-break: break-all;
      cursor: wait; fill: red; stroke: red; stroke-dasharray: 2; list-style: square; hyphens: auto;
      --text: red; --background: red; --cell: 90px; --rows: 1; --cols: 1; --radius: 50%;
      --zoomed: 90px; --chosen: 90px; --covered: red; --target: 90px;
    }
  </style>`;
  const widget = await findWidget(await open(t, hostile + CLASSIC + TAG));
  await assertSameLooks(widget, plain);
  await win(widget);
});

for (const lang of ['en', 'ar']) {
  test(`columns run from the left in a right-to-left page in "${lang}"`, async (t) => {
    const page = await open(t, `${CLASSIC}<body dir="rtl" lang="${lang}">${TAG}`);
    const widget = await findWidget(page);
    const leftOf = async (col) => (await (await findCell(widget, 0, col)).boundingBox()).x;
    assert.ok((await leftOf(0)) < (await leftOf(2)));
    await win(widget);
  });
}

test('at 200% zoom Expert fits the page and its last cell can be played', async (t) => {
  const page = await open(t, CLASSIC + EXPERT);
  await page.setViewport({ width: 400, height: 300, deviceScaleFactor: 2 });
  const widget = await findWidget(page);
  await findPart(widget, 'zoom-in-button');
  assert.ok(await page.$eval('html', (root) => root.scrollWidth <= root.clientWidth));
  await clickCell(widget, 15, 29);
  await until(widget, (element) => element.cellAt(15, 29).state === 'open');
});

test('fifty boards on a page keep to themselves', async (t) => {
  const page = await open(t, CLASSIC + TAG.repeat(50));
  await win(await findWidget(page, 'mine-sweeper:nth-of-type(37)'));
  const statuses = await page.$$eval('mine-sweeper', (all) => all.map(({ status }) => status));
  assert.deepEqual(statuses, Array(50).fill('ready').with(36, 'won'));
  assert.equal((await heard(page, 'game-win')).length, 1);
});

test('takes no focus, keys or scroll position, and changes nothing outside itself', async (t) => {
  const page = await open(t, `<input /><p style="height: 2000px"></p>${TAG}`);
  await page.focus('input');
  await page.addScriptTag({ url: '/dist/mine-sweeper.js' });
  const widget = await findWidget(page);
  const before = await page.content();

  await assign(widget, { layout: LAYOUT.replace('.', 's') });
  await widget.evaluate(async (element) => {
    element.reveal(0, 2);
    await element.hint();
    element.pause();
    await element.updateComplete;
    element.resume();
  });
  await page.keyboard.type('fnp hu?+-');
  assert.equal(await read(widget, 'status'), 'playing');
  await widget.evaluate((element) => (element.reveal(2, 0), element.replay()));
  await findPart(widget, 'replay-bar');

  const outside = await page.evaluate(() => [
    document.activeElement.value,
    scrollY,
    document.adoptedStyleSheets.length,
  ]);
  assert.deepEqual(outside, ['fnp hu?+-', 0, 0]);
  assert.equal(await page.content(), before);
  assert.ok(before.includes(TAG));
});
