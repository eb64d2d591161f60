import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import {
  assign,
  clickCell,
  clickPart,
  findPart,
  findWidget,
  read,
  TAG,
  until,
} from '../support/page-play.js';
import { CLASSIC, MODULE, startSite } from '../support/site.js';

const { open, publish, routes, visit } = await startSite();

const withAttributes = (attributes) => TAG.replace('>', ` ${attributes}>`);

/** Keeps the server from answering for a lazy part, until the function returned is called. */
function holdBack(t, part) {
  const file = readdirSync('dist/cdn').find((name) => name.startsWith(`${part}-`));
  let release;
  const released = new Promise((resolve) => (release = () => resolve()));
  routes[`/dist/cdn/${file}`] = () => released;
  t.after(release);
  return release;
}

test('two tabs that win 500 games each at once count 1,000', async (t) => {
  const pages = [await open(t, CLASSIC + TAG), await open(t, CLASSIC + TAG)];
  const widgets = await Promise.all(pages.map((page) => page.$('mine-sweeper')));
  const winMany = (element) => {
    for (let game = 0; game < 500; game++) {
      element.newGame();
      element.reveal(0, 2);
      element.reveal(2, 0);
    }
  };
  await Promise.all(widgets.map((widget) => widget.evaluate(winMany)));
  await clickPart(widgets[1], 'stats-button');
  await until(
    widgets[1],
    ({ shadowRoot }) => shadowRoot.querySelector('dd')?.textContent === '1,000',
  );
});

test('the board waits for a save whose part is late', async (t) => {
  const page = await open(t, MODULE + withAttributes('autosave'));
  await clickCell(await findWidget(page), 0, 2);
  await page.waitForFunction(() => Object.keys(localStorage).join().includes(':save:'));
  const release = holdBack(t, 'saves');
  await page.reload({ waitUntil: 'domcontentloaded' });
  const widget = await findWidget(page);
  await clickCell(widget, 2, 0);
  await clickPart(widget, 'face');
  assert.equal(await read(widget, 'status'), 'preparing');
  await findPart(widget, 'note-button');
  release();
  await until(
    widget,
    (element) => element.status === 'paused' && element.cellAt(0, 2).state === 'open',
  );
});

test('a no-guess board whose part hangs says so, and offers an ordinary one', async (t) => {
  holdBack(t, 'no-guess');
  const widget = await findWidget(
    await open(t, `${MODULE}<mine-sweeper no-guess level="expert"></mine-sweeper>`),
  );
  await clickCell(widget, 4, 4);
  await clickPart(widget, 'note-button');
  await until(widget, ({ status, config }) => status === 'playing' && !config.noGuess);
});

/** Gives the text of a copy button of the share panel. */
async function share(widget, name) {
  await clickPart(widget, 'share-button');
  await clickPart(widget, `${name}-button`);
  const copied = await findPart(widget, 'copied');
  const shown = await copied.evaluate((box) => [
    box.querySelector('textarea').value,
    box.textContent,
  ]);
  await clickPart(widget, 'close-button');
  return shown;
}

for (const route of ['', '#/games/mines', '#/games?sort=new']) {
  test(`with links, one shared from "${route}" opens once, in front of the saved game`, async (t) => {
    const path = publish(
      `${MODULE}<mine-sweeper links autosave controls="all" level="expert"></mine-sweeper>`,
    );
    const page = await visit(t, path + route);
    const address = page.url();
    let widget = await findWidget(page);
    await clickCell(widget, 0, 0);
    const [link] = await share(widget, 'game-link');
    await clickPart(widget, 'face');
    await clickCell(widget, 9, 9);

    await page.goto('about:blank');
    await page.goto(link);
    widget = await findWidget(page);
    await findPart(widget, 'start');
    await until(widget, ({ shadowRoot }) => shadowRoot.textContent.includes('game is waiting'));
    assert.equal(page.url(), address);

    await page.reload();
    widget = await findWidget(page);
    await findPart(widget, 'start');
    await clickPart(widget, 'return-button');
    await until(
      widget,
      (element) => element.status === 'paused' && element.cellAt(9, 9).state === 'open',
    );
  });
}

test('share-url is what a link is built on, and a route without links gives the code', async (t) => {
  const page = await visit(
    t,
    `${publish(CLASSIC + withAttributes('controls="all"'))}#/games/mines`,
  );
  const widget = await findWidget(page);
  const [code, remark] = await share(widget, 'game-link');
  assert.match(code, /^ms3-/);
  assert.match(remark, /cannot open links/);

  await widget.evaluate((element) => element.setAttribute('share-url', '/play?a=1#top'));
  assert.equal(
    (await share(widget, 'game-link'))[0],
    new URL(`/play?a=1#game=${code}`, page.url()).href,
  );
  await assign(widget, { shareUrl: 'javascript:1' });
  assert.match(page.warnings.join(), /share-url="javascript:1" is not valid/);
});
