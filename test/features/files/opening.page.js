import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { readGame } from '../../../src/formats/index.ts';
import {
  assign,
  clickCell,
  clickPart,
  findComforts,
  findPart,
  findWidget,
  read,
  until,
} from '../../support/page-play.js';
import { heard, MODULE, startSite } from '../../support/site.js';
import { chromiumOnly, findInShadow } from '../../support/browser.js';
import { waitFor } from '../../support/rooms.js';
import { BOARDS, CODE, LAYOUT, REPLAYS } from '../../formats/samples.js';

const NAME = '<img src=x onerror=alert(1)>';
const NAMED = Buffer.from(REPLAYS['a.rawvf'])
  .toString()
  .replace('Player: ', `Player: ${NAME}`)
  .replace('Classic', 'UPK');

const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-files-'));
after(() => rmSync(folder, { recursive: true }));
const FILES = {
  ...REPLAYS,
  ...BOARDS,
  'named.rawvf': NAMED,
  'cut.evf': REPLAYS['new.evf'].subarray(0, 60),
  'huge.evf': new Uint8Array(16_000_001),
};
const { open, routes, server } = await startSite({ counted: true });
for (const [name, body] of Object.entries(FILES)) {
  writeFileSync(join(folder, name), body);
  routes[`/files/${name}`] = { body: Buffer.from(body) };
}

async function show(t, attributes) {
  const page = await open(
    t,
    `<title>A game</title>${MODULE}<main><h1>A game</h1><mine-sweeper ${attributes}></mine-sweeper></main>`,
  );
  t.after(() => assert.deepEqual(page.errors, []));
  return { page, game: await findWidget(page) };
}

const reaches = (game, wanted) => until(game, ({ status }, each) => status === each, wanted);
const textOf = async (game, name) =>
  (await findPart(game, name)).evaluate(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  );
const hasSize = (game, size) =>
  until(game, ({ config }, each) => `${config.rows}x${config.cols}` === each, size);

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    [],
  );
}

test('src shows a replay with its pointer, and its player’s name as text', async (t) => {
  const { page, game } = await show(t, 'src="/files/named.rawvf"');
  await reaches(game, 'replaying');
  assert.equal(await textOf(game, 'source'), `${NAME} · Mode: UPK · From a file, not verified`);
  await until(game, ({ minesLeft }) => minesLeft === 0);
  await findPart(game, 'path');
  await assertAccessible(page);
  assert.deepEqual(
    await game.evaluate((element) => [
      element.seek(500),
      element.elapsedMs,
      element.cellAt(0, 6).state,
    ]),
    [true, 500, 'covered'],
  );
  assert.deepEqual(
    server.requests.filter((path) => /^\/(files|x)/.test(path)),
    ['/files/named.rawvf'],
  );

  await clickPart(game, 'stop-button');
  assert.equal(await game.evaluate((element) => element.seek(0)), false);
  await clickPart(game, 'note-button');
  await clickPart(game, 'challenge-button');
  await findPart(game, 'start');
});

test('src plays a board, new games too, and displays a position', async (t) => {
  const { page, game } = await show(t, 'src="/files/a.mbf"');
  await hasSize(game, '3x7');
  for (const col of [0, 6]) await clickCell(game, 0, col);
  assert.equal((await heard(page, 'game-win'))[0].ranked, false);
  await clickPart(game, 'face');
  assert.deepEqual([await read(game, 'status'), (await read(game, 'config')).cols], ['ready', 7]);

  await assign(game, { src: '/files/a.mine' });
  await findPart(game, 'flag');
  await clickCell(game, 0, 6);
  assert.equal((await game.evaluate((element) => element.hint())).action, 'reveal');
  await assertAccessible(page);
  await game.evaluate((element) => element.stopReplay());
  await hasSize(game, '3x7');
  await assign(game, { src: null });
  await hasSize(game, '9x9');
});

test('a game on the board of src waits behind another, and outlasts a reload', async (t) => {
  const { page, game } = await show(t, 'src="/files/a.mbf" autosave flag-limit');
  await hasSize(game, '3x7');
  await clickCell(game, 0, 0);
  await game.evaluate((element) => element.open('*./..'));
  await hasSize(game, '2x2');
  await page.reload();
  const again = await findWidget(page);
  await reaches(again, 'paused');
  assert.deepEqual(await again.evaluate(({ config }) => [config.cols, config.flagLimit]), [
    7,
    true,
  ]);
  await again.evaluate((element) => element.remove());
});

test('a game that the player picked in place of the position of src comes back', async (t) => {
  const { page, game } = await show(t, 'src="/files/a.mine" controls="all" autosave');
  await findPart(game, 'flag');
  await clickPart(game, 'levels-button');
  await (await findInShadow(page, '>>> [part~=level]::-p-text(Intermediate)')).click();
  await hasSize(game, '16x16');
  await clickCell(game, 0, 0);
  await page.reload();
  const again = await findWidget(page);
  await reaches(again, 'paused');
  await again.evaluate((element) => element.remove());
});

test('what is asked for after src comes after it', async (t) => {
  const { game } = await show(t, '');
  await game.evaluate((element) => Object.assign(element, { src: '/files/a.mbf' }).open('*./..'));
  assert.equal((await read(game, 'config')).cols, 2);
  await game.evaluate((element) => Object.assign(element, { src: '/files/masked.txt' }).newGame());
  await findPart(game, 'start');
});

test('open() does not wait for a src that stalls, which then comes beneath it', async (t) => {
  let release;
  routes['/files/late.mbf'] = () =>
    new Promise((resolve) => (release = () => resolve(routes['/files/a.mbf'])));
  const { game } = await show(t, 'src="/files/late.mbf"');
  await waitFor(() => release);
  await game.evaluate((element) => element.open('*./..'));
  release();
  await clickCell(game, 1, 1);
  await game.evaluate((element) => element.backToGame());
  await hasSize(game, '3x7');
});

test('a replay of src is shown although a new game was asked for while it loaded', async (t) => {
  const { game } = await show(t, '');
  await game.evaluate((element) => Object.assign(element, { src: '/files/a.rmv' }).newGame());
  await reaches(game, 'replaying');
});

test('a replay of src waits until it is in view', async (t) => {
  const { game } = await show(t, 'src="/files/a.avf" style="margin-top: 3000px"');
  await reaches(game, 'replaying');
  await game.evaluate(async (element) => {
    // From here on, each frame takes a replay 250 ms further.
    const request = requestAnimationFrame;
    let time = performance.now();
    window.requestAnimationFrame = (callback) => request(() => callback((time += 250)));
    // Observers report in the order of their making, so the widget's has reported before this one.
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
    for (let frame = 0; frame < 3; frame++) await new Promise(request);
  });
  assert.equal(await read(game, 'elapsedMs'), 0);
  await game.scrollIntoView();
  await until(game, ({ elapsedMs }) => elapsedMs === 1000);
});

test('a position of the game under way costs it its rank, and another does not', async (t) => {
  const { page, game } = await show(t, `layout="${LAYOUT}"`);
  for (const text of ['7x3x3\n001HHHH\n001HHHH\n000HHHH', '7x3x3\n002HHHH\n003HHHH\n002HHHH']) {
    await game.evaluate(async (element, position) => {
      element.newGame();
      element.reveal(0, 0);
      await element.open(position);
      element.stopReplay();
      element.reveal(0, 6);
    }, text);
  }
  assert.deepEqual(
    (await heard(page, 'game-win')).map(({ ranked }) => ranked),
    [true, false],
  );
});

for (const [file, cause] of [
  ['missing.evf', /answered 404/],
  ['cut.evf', /cut short/],
  ['huge.evf', /over 16 MB/],
]) {
  test(`src="${file}" names the cause, and leaves a game to play`, async (t) => {
    const { page, game } = await show(t, `src="/files/${file}"`);
    await until(game, () => window.heard.some(({ type }) => type === 'game-error'));
    assert.match((await heard(page, 'game-error'))[0].message, cause);
    assert.match(await textOf(game, 'note'), cause);
    await clickCell(game, 0, 0);
    assert.notEqual(await read(game, 'status'), 'ready');
  });
}

test('open() leaves the game in play whole, whatever it is given', async (t) => {
  const { page, game } = await show(t, `layout="${LAYOUT}"`);
  await clickCell(game, 0, 0);
  const state = () => game.evaluate(({ status, view }) => [status, view.cells.join()]);
  const before = await state();
  for (const name of ['cut.evf', 'a.avf', 'a.mine', 'masked.txt']) {
    const outcome = await game.evaluate(async (element, path) => {
      const result = await element.open(await (await fetch(path)).blob()).then(
        () => element.status,
        (error) => error.name,
      );
      element.stopReplay();
      if (element.backToGame()) element.resume();
      return result;
    }, `/files/${name}`);
    assert.equal(outcome, { 'cut.evf': 'CodeError', 'a.avf': 'replaying' }[name] ?? 'ready');
    assert.deepEqual(await state(), before);
  }
  assert.deepEqual(
    (await heard(page, 'game-error')).map(({ code }) => code),
    ['game'],
  );
});

test(
  'the share panel takes pasted rows and a picked file, and saves one',
  chromiumOnly,
  async (t) => {
    const { page, game } = await show(t, 'controls="all"');
    await clickPart(game, 'share-button');
    await (await findInShadow(page, '>>> [name=code]')).click();
    await page.keyboard.sendCharacter('*\t1\t\t\n1\t1\t\t\n');
    await assertAccessible(page);
    await page.keyboard.press('Enter');
    await hasSize(game, '2x4');

    const pick = async (name) =>
      (await (await findPart(game, 'file-button')).$('input')).uploadFile(join(folder, name));
    await clickPart(game, 'share-button');
    await pick('cut.evf');
    await until(game, ({ shadowRoot }) =>
      /cut short/.test(shadowRoot.querySelector('.feedback')?.textContent),
    );
    await pick('a.rmv');
    await reaches(game, 'replaying');

    const session = await page.createCDPSession();
    await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
    await clickPart(game, 'share-button');
    await clickPart(game, 'save-button');
    const saved = await waitFor(() =>
      readdirSync(folder).find((name) => /^mine-sweeper-.*\.evf$/.test(name)),
    );
    assert.equal((await readGame(readFileSync(join(folder, saved)))).code, CODE);
  },
);

test('a dropped file opens only where sharing is offered', chromiumOnly, async (t) => {
  const { page, game } = await show(t, '');
  await findComforts(game);
  const session = await page.createCDPSession();
  // The browser would otherwise go to the file.
  await page.evaluate(() => {
    for (const type of ['dragover', 'drop'])
      addEventListener(type, (event) => (window.pageGot = event.preventDefault() ?? type));
  });
  const drop = async () => {
    const data = { items: [], files: [join(folder, 'new.mvf')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 100, y: 250, data });
  };
  await drop();
  await until(game, () => window.pageGot === 'drop');
  assert.equal(await read(game, 'status'), 'ready');
  await assign(game, { controls: 'share' });
  await drop();
  await reaches(game, 'replaying');
});
