import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { bestMove } from '../../src/solver/index.ts';
import { chromiumOnly } from '../support/browser.js';
import { clickCell, clickPart, findPart, findWidget, read, until } from '../support/page-play.js';
import { serve } from '../support/server.js';
import { startSite } from '../support/site.js';

const PATH = '/demo/examples/daily/';
const site = await startSite({ folders: ['demo', 'dist'] });

/** Wins a no-guess board with the mouse. */
async function solve(game) {
  while ((await read(game, 'status')) === 'playing') {
    const view = await game.evaluate(({ view }) => ({ ...view, cells: [...view.cells] }));
    const { row, col } = bestMove({ ...view, cells: Int8Array.from(view.cells) });
    await clickCell(game, row, col);
  }
}

test('the site is played with no network: today, a past day, and a panel', async (t) => {
  const server = await serve({ folders: ['demo', 'dist'] });
  const page = await site.visit(t, server.origin + PATH);
  await page.waitForFunction(() => navigator.serviceWorker.controller).finally(server.close);

  await page.reload();
  let game = await findWidget(page);
  await clickPart(game, 'start');
  await until(game, ({ status }) => status === 'playing');
  await solve(game);
  const { today, streak } = await read(game, 'days');
  assert.equal(streak, 1);

  await page.click('#open-calendar');
  assert.match(await page.$eval(`[value="${today}"]`, (day) => day.textContent), /won in \d+ s$/);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
  await page.click('#earlier');
  await page.click('#days button');
  await clickPart(game, 'start');
  await until(game, ({ status }) => status === 'playing');

  await page.reload();
  game = await findWidget(page);
  await clickPart(game, 'resume-button');
  await solve(game);
  const days = await read(game, 'days');
  const past = new URL(page.url()).searchParams.get('day');
  assert.deepEqual([days.results[past].ranked, days.streak], [true, 1]);
  await clickPart(game, 'stats-button');
  await findPart(game, 'stats-panel');
  assert.deepEqual(page.errors, []);
});

test('the site can be installed, and fills a phone', chromiumOnly, async (t) => {
  const size = { width: 320, height: 640 };
  const page = await site.visit(t, PATH, (tab) => tab.setViewport(size));
  const box = await (await findWidget(page)).boundingBox();
  assert.deepEqual([box.width, box.y + box.height], [size.width, size.height]);
  const session = await page.createCDPSession();
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors, []);
});
