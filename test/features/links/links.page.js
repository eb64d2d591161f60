import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser, findInShadow } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const SCRIPT = '<!doctype html><meta charset="utf-8"><script src="/dist/mine-sweeper.js"></script>';

const routes = {
  '/': `${SCRIPT}<mine-sweeper rows="4" cols="5" mines="3" controls="all"></mine-sweeper>
    <script>
      const game = document.querySelector('mine-sweeper');
      if (location.hash.startsWith('#game=')) game.load(location.hash);
      if (location.hash.startsWith('#replay=')) game.replay(location.hash);
    </script>`,
};
const browser = await launchBrowser();
const server = await serve({ routes });
after(() => Promise.all([browser.close(), server.close()]));

/** A page that shares no storage with any other. */
async function freshPage(url) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.goto(url);
  return page;
}

const find = (page, selector) => findInShadow(page, `mine-sweeper >>> ${selector}`);
const press = async (page, name) => (await find(page, `[part~=${name}-button]`)).click();
const statusOf = (page) => page.$eval('mine-sweeper', (game) => game.status);

/** Gives the text that a copy button shows, and closes its panel. */
async function copy(page, name) {
  await press(page, name);
  const box = await find(page, '[part~=copied] textarea');
  const text = await box.evaluate(({ value }) => value);
  await press(page, 'close');
  return text;
}

/** Reveals cell after cell, which ends the game one way or the other. */
function playOut(page) {
  return page.$eval('mine-sweeper', (game) => {
    for (let index = 0; index < 20; index++) game.reveal(Math.floor(index / 5), index % 5);
  });
}

function cellsOf(page) {
  return page.$eval('mine-sweeper', (game) =>
    Array.from({ length: 20 }, (_, index) => game.cellAt(Math.floor(index / 5), index % 5)),
  );
}

test('links made in one page open in fresh ones', async () => {
  const source = await freshPage(server.origin);
  await playOut(source);
  const ending = await cellsOf(source);
  const links = {};
  for (const purpose of ['game', 'replay']) {
    await press(source, 'share');
    links[purpose] = await copy(source, `${purpose}-link`);
  }

  const player = await freshPage(links.game);
  await find(player, '[part~=start]');
  assert.equal(await statusOf(player), 'ready');
  await playOut(player);
  assert.deepEqual(await cellsOf(player), ending);

  const watcher = await freshPage(links.replay);
  await watcher.waitForFunction(() => document.querySelector('mine-sweeper').stats.bbbv !== null);
  assert.equal(await statusOf(watcher), 'replaying');
  assert.deepEqual(await cellsOf(watcher), ending);
});

test('a board drawn in the editor plays from its copied tag', async () => {
  const cell = (row, col) => `[aria-rowindex="${row}"] [aria-colindex="${col}"]`;
  const author = await freshPage(server.origin);
  await press(author, 'editor');
  await (await find(author, `[role=dialog] ${cell(4, 5)}`)).click();
  routes['/pasted'] = SCRIPT + (await copy(author, 'copy'));

  const player = await freshPage(`${server.origin}/pasted`);
  await (await find(player, cell(1, 1))).click();
  assert.equal(await statusOf(player), 'won');
  assert.deepEqual((await cellsOf(player)).slice(-2), [
    { state: 'open', count: 1 },
    { state: 'flag' },
  ]);
});
