import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromiumOnly, findInShadow, launchBrowser } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const BOARD = '<mine-sweeper autosave layout=".*../..../...*"></mine-sweeper>';
const MODULE = '<!doctype html><script type="module" src="/dist/cdn/mine-sweeper.js"></script>';
const SINGLE = '<!doctype html><script src="/dist/mine-sweeper.js"></script>';

const browser = await launchBrowser();
const server = await serve({
  // A page that may not be stored is not kept for the Back button either.
  headers: { 'cache-control': 'no-cache' },
  routes: {
    '/module': MODULE + BOARD,
    '/single': SINGLE + BOARD,
    '/two': MODULE + BOARD + BOARD,
    '/away': '<!doctype html><a href="/module">Back to the game</a>',
    '/blank': '<!doctype html>',
  },
});
after(() => Promise.all([browser.close(), server.close()]));

/** Runs a test with storage of its own. `open` makes a tab. */
function testTabs(name, work, options = {}) {
  test(name, options, async () => {
    const context = await browser.createBrowserContext();
    await work(async (path) => {
      const page = await context.newPage();
      await page.goto(server.origin + path);
      return page;
    }).finally(() => context.close());
  });
}

/** Opens this column of the middle row, on each board in turn. */
function play(page, ...cols) {
  return page.evaluate(async (cols) => {
    for (const [at, element] of document.querySelectorAll('mine-sweeper').entries()) {
      await element.save();
      element.reveal(1, cols[at]);
    }
  }, cols);
}

/** The open column of each board's middle row, or -1, once any saved game is back. */
function openColumns(page) {
  return page.$$eval('mine-sweeper', async (elements) => {
    await Promise.all(elements.map((element) => element.save()));
    return elements.map((element) =>
      [0, 1, 2, 3].findIndex((col) => element.cellAt(1, col).state === 'open'),
    );
  });
}

async function reloaded(page) {
  await page.bringToFront();
  await page.reload();
  return openColumns(page);
}

for (const [from, to] of [
  ['/module', '/single'],
  ['/single', '/module'],
]) {
  testTabs(`a game left on ${from} is back on ${to}: paused, timed and ranked`, async (open) => {
    const page = await open(from);
    await play(page, 1);
    await page.waitForFunction(() => document.querySelector('mine-sweeper').elapsedMs > 100);
    await page.goto(server.origin + to);
    const outcome = await page.$eval('mine-sweeper', async (element) => {
      await element.save();
      const before = { status: element.status, keptTime: element.elapsedMs > 100 };
      element.resume();
      for (const index of [0, 2, 3, 4, 6, 7, 8, 9, 10]) element.reveal(index >> 2, index % 4);
      return { ...before, times: element.bestTimes.length };
    });
    assert.deepEqual(outcome, { status: 'paused', keptTime: true, times: 1 });
    assert.deepEqual(await reloaded(page), [-1]);
  });
}

testTabs('two boards on a page each get their own game back', async (open) => {
  const page = await open('/two');
  await play(page, 1, 2);
  assert.deepEqual(await reloaded(page), [1, 2]);
  assert.deepEqual(await reloaded(page), [1, 2]);
});

testTabs('two tabs each keep their own game', async (open) => {
  const first = await open('/module');
  await play(first, 1);
  const second = await open('/module');
  assert.deepEqual(await openColumns(second), [-1]);
  await play(second, 2);
  assert.deepEqual([await reloaded(first), await reloaded(second)], [[1], [2]]);
});

testTabs('the game of a closed tab goes to the next tab, and only to one', async (open) => {
  const watcher = await open('/blank');
  const closed = await open('/module');
  await play(closed, 3);
  await closed.close();
  await watcher.waitForFunction(
    () => Object.values(localStorage).join().includes('"isHeld":false'),
    {
      polling: 20,
    },
  );
  assert.deepEqual(await openColumns(await open('/module')), [3]);
  assert.deepEqual(await openColumns(await open('/module')), [-1]);
});

/** The state of the board that a page shows, read without waiting for anything. */
const stateOf = (page) =>
  page.$eval('mine-sweeper', (element) => [element.status, element.cellAt(1, 1).state]);

testTabs(
  'a game that was lost on a later visit is over when the history returns to it',
  async (open) => {
    const page = await open('/module');
    await play(page, 1);
    await page.evaluate(() => (window.isFirstVisit = true));
    await page.goto(`${server.origin}/away`);
    await Promise.all([page.waitForNavigation(), page.click('a')]);
    assert.deepEqual(await openColumns(page), [1]);
    await page.$eval('mine-sweeper', (element) => element.resume() && element.reveal(0, 1));
    await page.goBack();
    await page.goBack();
    // Only a page that the browser kept alive can show the fault.
    assert.equal(await page.evaluate(() => window.isFirstVisit), true);
    assert.deepEqual(await stateOf(page), ['ready', 'covered']);
    assert.deepEqual(await reloaded(page), [-1]);
  },
  chromiumOnly,
);

testTabs('a game that another tab resumes leaves the first, and so counts once', async (open) => {
  const first = await open('/module');
  await play(first, 1);
  const second = await open('/blank');
  await first.waitForFunction(() => document.querySelector('mine-sweeper').status === 'paused', {
    polling: 20,
  });
  // As on a page that is not served securely.
  await second.evaluateOnNewDocument(() => delete Navigator.prototype.locks);
  await second.goto(`${server.origin}/module`);
  assert.deepEqual(await openColumns(second), [1]);
  await first.bringToFront();
  await findInShadow(first, 'mine-sweeper >>> [part~=note]::-p-text(another tab)');
  assert.deepEqual(await stateOf(first), ['ready', 'covered']);
});
