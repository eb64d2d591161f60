import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumOnly } from '../support/browser.js';
import {
  clickCell,
  clickPart,
  findPart,
  findWidget,
  LAYOUT,
  read,
  TAG,
  until,
} from '../support/page-play.js';
import { CLASSIC, startSite } from '../support/site.js';

const { visit, publish } = await startSite();

/** Keeps `pending`, the page's timers and frame requests that may still run. */
function trackTimers() {
  window.pending = new Set();
  for (const [start, cancel, repeats] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval', true],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [nativeStart, nativeCancel] = [window[start], window[cancel]];
    window[start] = (callback, delay) => {
      const id = nativeStart((time) => {
        if (!repeats) window.pending.delete(start + id);
        callback(time);
      }, delay);
      window.pending.add(start + id);
      return id;
    };
    window[cancel] = (id) => (window.pending.delete(start + id), nativeCancel(id));
  }
}

const openTracked = (context, html) =>
  visit(context, publish(`<script>(${trackTimers})()</script>${CLASSIC}${html}`));

/** Asks from outside, so that the waiting itself sets no timer in the page. */
async function eventually(ask, expected) {
  const deadline = Date.now() + 30_000;
  while ((await ask()) !== expected && Date.now() < deadline) await sleep(50);
  assert.equal(await ask(), expected);
}

/** With no timer, frame request or animation left, nothing but input can make the widget work. */
function assertRests(widget) {
  const count = ({ shadowRoot }) =>
    window.pending.size +
    shadowRoot.getAnimations().filter(({ playState }) => playState === 'running').length;
  return eventually(() => widget.evaluate(count), 0);
}

test('an idle, paused or finished game does no work', async (t) => {
  const page = await openTracked(t, TAG.replace('>', ' autosave sound>'));
  const widget = await findWidget(page);
  await assertRests(widget);

  await clickCell(widget, 0, 2);
  assert.ok(await page.evaluate(() => window.pending.size), 'A running clock has a timer.');
  await clickPart(widget, 'hint-button');
  await findPart(widget, 'hint');
  await clickPart(widget, 'pause-button');
  await assertRests(widget);

  await clickPart(widget, 'resume-button');
  await clickCell(widget, 0, 0);
  await findPart(widget, 'lost');
  await assertRests(widget);

  await widget.evaluate((element) => element.undo() && element.reveal(2, 0));
  await findPart(widget, 'won');
  await assertRests(widget);
});

/** Leaves each element in another state, some of them in the middle of the work of a lazy part. */
async function playAndRemove(layout) {
  const openPanel = async (element, name) => {
    element.shadowRoot.querySelector(`[part~=${name}-button]`).click();
    while (!element.shadowRoot.querySelector('[part~=panel]'))
      await new Promise(requestAnimationFrame);
  };
  const common = [
    () => {},
    (element) => element.reveal(2, 0),
    (element) => element.pause(),
    (element) => (element.reveal(2, 0), element.replay()),
    (element) => Object.assign(element, { autosave: true, lang: 'fr' }).updateComplete,
  ];
  const costly = [
    (element) => element.reveal(0, 0),
    (element) => element.hint(),
    (element) => void element.hint().catch(() => {}),
    (element) => (element.showProbabilities = true),
    (element) => Object.assign(element, { layout: null, noGuess: true }).reveal(4, 4),
    (element) => Object.assign(element, { layout: null, daily: true }).updateComplete,
    (element) => (element.sound = true),
    (element) => openPanel(element, 'stats'),
    (element) => openPanel(element, 'editor'),
  ];
  window.references = [];
  for (let count = 0; count < 500; count++) {
    const element = document.createElement('mine-sweeper');
    Object.assign(element, { layout, controls: 'all', storageKey: `leak-${count}` });
    document.body.append(element);
    await element.updateComplete;
    element.reveal(0, 2);
    await (costly[count % 100] ?? common[count % common.length])(element);
    await element.updateComplete;
    element.remove();
    window.references.push(new WeakRef(element));
  }
}

test('500 played and removed elements leave nothing behind', chromiumOnly, async (t) => {
  const page = await openTracked(t, '<body>');
  const session = await page.createCDPSession();
  const countListeners = async () => {
    let count = 0;
    for (const expression of ['window', 'document', 'document.documentElement', 'document.body']) {
      const { result } = await session.send('Runtime.evaluate', { expression });
      const { objectId } = result;
      count += (await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.length;
    }
    return count;
  };
  const listeners = await countListeners();

  await page.evaluate(playAndRemove, LAYOUT);
  await eventually(() => page.evaluate(() => window.pending.size), 0);
  await eventually(() => page.workers().length, 0);
  assert.equal(await countListeners(), listeners);
  await eventually(async () => {
    await session.send('HeapProfiler.collectGarbage');
    return page.evaluate(() =>
      window.references.flatMap((each, at) => (each.deref() ? at : [])).join(),
    );
  }, '');
  assert.deepEqual(page.errors, []);
});

test('two tabs that win at the same time both keep their times', async (t) => {
  const ROUNDS = 5;
  const path = publish(`${CLASSIC}<mine-sweeper layout=".*" storage-key="tabs"></mine-sweeper>`);
  const widgets = [await findWidget(await visit(t, path)), await findWidget(await visit(t, path))];
  for (let round = 1; round <= ROUNDS; round++) {
    const winAt = (element, moment) => {
      element.newGame();
      while (Date.now() < moment);
      element.reveal(0, 0);
    };
    const moment = Date.now() + 200;
    await Promise.all(widgets.map((widget) => widget.evaluate(winAt, moment)));
    for (const widget of widgets) {
      await until(widget, ({ bestTimes }, count) => bestTimes.length === count, round * 2);
    }
  }
  const later = await findWidget(await visit(t, path));
  assert.equal((await read(later, 'bestTimes')).length, ROUNDS * 2);
});

test('hiding the tab pauses the game', async (t) => {
  const widget = await findWidget(await visit(t, publish(CLASSIC + TAG)));
  await clickCell(widget, 0, 2);
  await (await visit(t, publish(''))).bringToFront();
  await eventually(() => read(widget, 'status'), 'paused');
});
