import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseAst } from 'rollup/parseAst';
import {
  assign,
  clickCell,
  clickPart,
  findCell,
  findComforts,
  findPart,
  findWidget,
  read,
  TAG,
  until,
  win,
} from '../support/page-play.js';
import { Driver } from '../support/driver.js';
import { heard, MODULE, startSite } from '../support/site.js';

const { open, routes, server } = await startSite();

const FILES = readdirSync('dist/cdn').filter((file) => file.endsWith('.js'));

function importsOf(file) {
  const { body } = parseAst(readFileSync(`dist/cdn/${file}`, 'utf8'));
  return body.filter(({ source }) => source).map(({ source }) => source.value.slice(2));
}

const CORE = ['mine-sweeper.js', ...importsOf('mine-sweeper.js')];
const LAZY = FILES.filter((file) => !CORE.includes(file));

/** Makes the server fail on these files, until the returned function is called. */
function cutOff(context, files) {
  const setAll = (reply) => files.forEach((file) => (routes[`/dist/cdn/${file}`] = reply));
  setAll({ status: 503 });
  context.after(() => setAll(undefined));
  return () => setAll(undefined);
}

const failures = (page, count) =>
  page.waitForFunction(
    (count) => window.heard.filter(({ code }) => code === 'load').length >= count,
    {},
    count,
  );

const USES = {
  'the help panel': ['help-button', 'help-panel'],
  'a hint': ['hint-button', 'hint'],
};

test('no lazy chunk imports another, because Firefox could never fetch that one again', () => {
  const shared = LAZY.flatMap(importsOf).filter((file) => !CORE.includes(file));
  assert.deepEqual(shared, []);
});

for (const [use, [button, result]] of Object.entries(USES)) {
  test(`whichever file of ${use} fails, the game goes on and the next use works`, async (t) => {
    const html = MODULE + TAG.replace('>', ' controls="all">');
    const first = await findWidget(await open(t, html));
    await findComforts(first);
    server.requests.length = 0;
    await clickPart(first, button);
    await findPart(first, result);
    const needed = LAZY.filter((file) => server.requests.includes(`/dist/cdn/${file}`));
    assert.ok(needed.length);

    for (const file of needed) {
      const restore = cutOff(t, [file]);
      const page = await open(t, html);
      const widget = await findWidget(page);
      for (const attempt of [1, 2]) {
        await clickPart(widget, button);
        await failures(page, attempt);
      }
      await findPart(widget, 'note');
      await clickCell(widget, 0, 2);
      assert.equal(await read(widget, 'status'), 'playing', file);

      restore();
      await clickPart(widget, button);
      await findPart(widget, result);
      assert.deepEqual(page.errors, [], file);
    }
  });
}

test('one use that fails is one error, whose line goes once the part has loaded', async (t) => {
  const restore = cutOff(t, LAZY);
  // A game that an earlier test saved as it closed would need a part too, and so be a second use.
  const page = await open(t, MODULE + TAG.replace('>', ' storage-key="one-use">'));
  const widget = await findWidget(page);
  await clickPart(widget, 'settings-button');
  await findPart(widget, 'note');
  // The panel is two files, and the second may still be failing.
  await page.waitForNetworkIdle();
  restore();
  await clickPart(widget, 'settings-button');
  await findPart(widget, 'settings-panel');
  const errors = await heard(page, 'game-error');
  assert.equal(errors.length, 1, errors.map(({ message }) => message).join('\n'));
  assert.equal(await widget.evaluate((each) => each.shadowRoot.querySelector('.note')), null);
});

test('with no lazy file at all, a game is won and its time is kept', async (t) => {
  const restore = cutOff(t, LAZY);
  const page = await open(t, MODULE + TAG.replace('>', ' sound lang="de" storage-key="cut">'));
  const widget = await findWidget(page);
  await win(widget);
  assert.equal((await read(widget, 'bestTimes')).length, 1);
  await assert.rejects(widget.evaluate((element) => element.save()));
  const codes = (await heard(page, 'game-error')).map(({ code }) => code);
  assert.deepEqual(new Set(codes), new Set(['load']));
  assert.deepEqual(page.errors, []);

  restore();
  assert.match(await widget.evaluate((element) => element.save()), /^ms3-/);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await until(widget, ({ config }) => config.lang === 'de');
});

test('with no lazy file at all, a game is won by keys and by touch, and is spoken', async (t) => {
  cutOff(t, LAZY);
  const page = await open(t, MODULE + TAG);
  const widget = await findWidget(page);
  const spoken = await widget.evaluateHandle(({ shadowRoot }) => {
    const region = shadowRoot.querySelector('[role=status]');
    const texts = [];
    new MutationObserver(() => texts.push(region.textContent)).observe(region, { childList: true });
    return texts;
  });
  await (await findCell(widget, 0, 0)).focus();
  for (const key of ['f', 'End', 'Enter', 'Home', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await page.waitForFunction((spoken) => spoken.some((text) => /^You won/.test(text)), {}, spoken);

  await page.keyboard.press('n');
  await until(widget, ({ status }) => status === 'ready');
  const { touch } = new Driver(page);
  for (const [row, col] of [
    [0, 2],
    [2, 0],
  ])
    await touch.tap(await (await findCell(widget, row, col)).clickablePoint());
  await until(widget, ({ status }) => status === 'won');
  assert.deepEqual(page.errors, []);
});

test('the comforts fail in silence until zoom is asked for, and come with a later game', async (t) => {
  const restore = cutOff(
    t,
    LAZY.filter((file) => file.startsWith('comforts-')),
  );
  const page = await open(t, `${MODULE}<mine-sweeper rows="9" cols="60"></mine-sweeper>`);
  const widget = await findWidget(page);
  await page.waitForNetworkIdle();
  assert.deepEqual(await heard(page, 'game-error'), []);
  await clickPart(widget, 'zoom-in-button');
  await failures(page, 1);

  restore();
  await clickPart(widget, 'face');
  await findPart(widget, 'edge');
  assert.deepEqual(page.errors, []);
});

for (const name of ['comforts', 'ending']) {
  test(`without the ${name} part, the result is in the status line and covers nothing`, async (t) => {
    cutOff(
      t,
      LAZY.filter((file) => file.startsWith(`${name}-`)),
    );
    const page = await open(t, MODULE + TAG);
    const widget = await findWidget(page);
    await win(widget);
    await page.waitForNetworkIdle();
    const [board, result] = await Promise.all(
      ['board', 'result'].map(async (part) => (await findPart(widget, part)).boundingBox()),
    );
    assert.ok(result.y >= board.y + board.height);
    assert.equal(await widget.$('>>> [part~=ending]'), null);
  });
}

test('a no-guess board whose generator did not load is ready for another click', async (t) => {
  const restore = cutOff(t, LAZY);
  const page = await open(t, MODULE + TAG);
  const widget = await findWidget(page);
  await assign(widget, { layout: null, noGuess: true });
  await clickCell(widget, 4, 4);
  await failures(page, 1);
  await until(widget, ({ status }) => status === 'ready');

  restore();
  await clickCell(widget, 4, 4);
  await until(widget, (element) => element.cellAt(4, 4).state === 'open');
});

test('a listener that throws stops neither the game nor the later events', async (t) => {
  const thrower = `for (const type of ['start', 'move', 'win']) {
    document.addEventListener('game-' + type, () => { throw new Error('from the host') }) }`;
  const page = await open(t, `${MODULE}${TAG}<script>${thrower}</script>`);
  await win(await findWidget(page));
  assert.equal(page.errors.length, 5);
  for (const error of page.errors) assert.match(error, /from the host/);
});
