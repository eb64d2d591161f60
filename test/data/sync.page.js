/* The element's side of the player's data, and the recipe of docs/storage.md. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { findInShadow } from '../support/browser.js';
import { clickCell, clickPart, findWidget, read, TAG, until, win } from '../support/page-play.js';
import { MODULE, startSite } from '../support/site.js';
import { Snippets } from '../support/snippets.js';

const docs = new Snippets('docs/storage.md');
const source = docs
  .code('Sync between devices', 'js')
  .replace('mine-sweeper-element/data', pathToFileURL('dist/esm/data/index.js'));
const { sync } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const recipe = createServer((request, response) => sync('ada', request, response));
await once(recipe.listen(0, '127.0.0.1'), 'listening');
after(() => recipe.close().closeAllConnections());

async function post(body) {
  const options = { method: 'POST', body, duplex: 'half' };
  const response = await fetch(`http://127.0.0.1:${recipe.address().port}`, options);
  return { status: response.status, body: await response.text() };
}

const site = await startSite({ routes: { '/sync': post } });
const untilStatus = (widget, status) => until(widget, (game, is) => game.status === is, status);

async function device(t, path) {
  const context = await site.browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(site.server.origin + path);
  return { page, widget: await findWidget(page) };
}

const hasSynced = (page, text) =>
  page.waitForResponse(
    async (response) => response.url().endsWith('/sync') && text.test(await response.text()),
  );

test('by the recipe, a daily is begun on one device and won on another', async (t) => {
  const path = site.publish(MODULE + docs.code('Sync between devices', 'html'));
  const phone = await device(t, path);
  await clickPart(phone.widget, 'start');
  await untilStatus(phone.widget, 'playing');
  await Promise.all([hasSynced(phone.page, /"code"/), clickPart(phone.widget, 'pause-button')]);

  const laptop = await device(t, path);
  await clickPart(laptop.widget, 'resume-button');
  await Promise.all([
    hasSynced(laptop.page, /"won":true/),
    laptop.widget.evaluate(async (game) => {
      const { bestMove } = await import('/dist/esm/solver/index.js');
      for (let move; game.status === 'playing'; game.reveal(move.row, move.col))
        move = bestMove(game.view);
    }),
  ]);

  await phone.page.evaluate(() => dispatchEvent(new Event('focus')));
  await untilStatus(phone.widget, 'ready');
  for (const { widget } of [phone, laptop]) {
    const [days, totals] = [await read(widget, 'days'), await read(widget, 'totals')];
    assert.deepEqual([days.streak, days.results[days.today].ranked, totals.games], [1, true, 1]);
  }
  assert.equal((await post('{"hello":1}')).status, 400);
  assert.deepEqual(docs.untested(), []);
});

test('`game-data` follows a pause, an end and a setting, and neither a move nor an import', async (t) => {
  const { page, widget } = await device(t, site.publish(MODULE + TAG));
  await page.evaluate(() => {
    window.count = 0;
    addEventListener('game-data', () => window.count++);
  });
  const count = () => page.evaluate(() => window.count);
  await clickCell(widget, 0, 2);
  assert.equal(await count(), 0);
  await clickPart(widget, 'pause-button');
  await clickPart(widget, 'resume-button');
  assert.equal(await count(), 1);
  await clickCell(widget, 2, 0);
  assert.equal(await count(), 2);
  await clickPart(widget, 'settings-button');
  await (await findInShadow(page, 'mine-sweeper >>> input[type=checkbox]')).click();
  assert.equal(await count(), 3);
  await widget.evaluate(async (game) => game.importData(await game.exportData()));
  assert.equal(await count(), 3);
});

test('an import shows in every widget with the same key, and a bad one changes nothing', async (t) => {
  const from = await device(t, site.publish(MODULE + TAG));
  await win(from.widget);
  const data = await from.widget.evaluate((game) => game.exportData());
  const other = TAG.replace(' ', ' storage-key="other" ');
  const { page, widget } = await device(t, site.publish(MODULE + TAG + TAG + other));

  const refusal = await widget.evaluate(
    (game, bad) => game.importData(bad).catch(({ message }) => [message, localStorage.length]),
    { ...data, games: { 'a:0:b': {} } },
  );
  assert.deepEqual(refusal, ['The data cannot be read: it is damaged at games.a:0:b.', 0]);

  await widget.evaluate((game, good) => game.importData(good), {
    ...data,
    settings: { theme: 'dark' },
  });
  const shown = await page.$$eval('mine-sweeper', (games) =>
    games.map(({ totals, config }) => `${totals.wins} ${config.theme}`),
  );
  assert.deepEqual(shown, ['1 dark', '1 dark', '0 auto']);
});
