import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import {
  clickCell,
  clickPart,
  findCell,
  findPart,
  findWidget,
  read,
  until,
} from '../support/page-play.js';
import { PASTES } from '../formats/pastes.js';
import { CLASSIC, startSite } from '../support/site.js';
import { Snippets } from '../support/snippets.js';

const { visit, open } = await startSite({
  folders: ['demo', 'dist'],
  // `contest.js` plays that example with its real host.
  routes: { '/contest/standings': '{"endsAt":0,"thisWeek":[],"lastWeek":[]}' },
});

const FILES = readdirSync('demo/examples', { recursive: true });

/** An example's page, and where it has a folder of its own, its scripts and styles. */
function sourceOf(name) {
  const isItsOwn = (file) => dirname(file) === dirname(name) && /\.(js|css)$/.test(file);
  const files = [name, ...FILES.filter(isItsOwn)];
  return files.map((file) => readFileSync(`demo/examples/${file}`, 'utf8')).join('\n');
}

const says = (page, selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);

/** Sets the page's `performance.now()` forward. */
const skipTime = (page, ms) =>
  page.evaluate((skipped) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipped;
  }, ms);

async function openExample(t, name, selector) {
  const page = await visit(t, `/demo/examples/${name}.html`);
  return { page, game: await findWidget(page, selector) };
}

for (const name of FILES.filter((file) => file.endsWith('.html'))) {
  test(`${name} uses public names only, fits a phone and passes axe`, async (t) => {
    const source = sourceOf(name);
    const reference = readFileSync('docs/api.md', 'utf8');
    assert.doesNotMatch(source, /shadowRoot|renderRoot/);
    const names = source.matchAll(
      /::part\(([\w-]+)\)|(--mine-sweeper[\w-]+)|'(game-\w+)'|\b(?:game|board|puzzle)\.(?!add|hidden)(\w+)/g,
    );
    for (const match of names)
      assert.ok(reference.includes(`\`${match.slice(1).find(Boolean)}`), match[0]);

    const page = await visit(t, `/demo/examples/${name}`, (tab) =>
      tab.setViewport({ width: 320, height: 640 }),
    );
    await findWidget(page);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual([...violations.map(({ id }) => id), ...page.errors, ...page.warnings], []);
    assert.equal(await page.$eval('html', (html) => html.scrollWidth - html.clientWidth), 0);
  });
}

test('the portal card is played with its own toolbar', async (t) => {
  const { page, game } = await openExample(t, 'portal');
  await game.evaluate((element) => (element.layout = '*../.../..*'));
  await clickCell(game, 0, 2);
  await page.click('#pin');
  await clickCell(game, 0, 0);
  await says(page, '#left', '1');
  const flag = await findPart(game, 'flag');
  assert.match(await flag.evaluate((cell) => getComputedStyle(cell).backgroundImage), /pin\.svg/);
  await page.click('#pause');
  await says(page, '#pause', 'Resume');
  await page.click('#pause');
  await page.click('#pin');
  await clickCell(game, 2, 0);
  await says(page, '#totals', 'Won 1 of 1');
  await page.click('#new');
  assert.equal(await read(game, 'status'), 'ready');
  await page.click('#help');
  await findPart(game, 'help-panel');
});

test('the 404 page is lost, and begun again by a click', async (t) => {
  const { page, game } = await openExample(t, 'not-found');
  await clickCell(game, 2, 1);
  await says(page, '#news', 'try again');
  await skipTime(page, 800);
  await clickCell(game, 0, 0);
  assert.equal(await read(game, 'status'), 'ready');
});

test('the position page takes every paste, and names the cause of what it cannot show', async (t) => {
  const { page, game } = await openExample(t, 'position');
  const paste = (text) =>
    page.$eval(
      'textarea',
      (box, value) =>
        Object.assign(box, { value }).dispatchEvent(new Event('input', { bubbles: true })),
      text,
    );
  for (const [text, { position = null, layout = null, mines }] of Object.values(PASTES)) {
    await paste('');
    await until(game, ({ hidden }) => hidden);
    await paste(text);
    await until(game, ({ hidden }) => !hidden);
    assert.equal(await read(game, position ? 'position' : 'layout'), position ?? layout);
    if (mines) assert.equal((await read(game, 'config')).mines, mines);
  }

  await paste('001HH\n012H');
  await says(page, 'output', 'Position row 2');
  await paste('001HH\n012HH');
  await says(page, 'output', 'count of mines from 0 to 9');
});

test('the position page analyses what is typed', async (t) => {
  const { page, game } = await openExample(t, 'position');
  await findPart(game, 'probability');
  await page.locator('input').fill('2');
  await page.locator('textarea').fill('#####\n11211');
  const mine = await findCell(game, 0, 1);
  await until(mine, (cell) => cell.textContent === '100');
  await clickPart(game, 'hint-button');
  await findPart(game, 'hint');
});

test('the position page asks anew for the count of mines of what is pasted', async (t) => {
  const { page } = await openExample(t, 'position');
  await page.$eval('textarea', (box) => {
    box.dispatchEvent(new ClipboardEvent('paste'));
    Object.assign(box, { value: '001HH\n012HH' }).dispatchEvent(
      new Event('input', { bubbles: true }),
    );
  });
  await says(page, 'output', 'enter a count of mines');
  assert.equal(await page.$eval('input', ({ value }) => value), '');
});

test('the snippets on building do what their page says', async (t) => {
  const docs = new Snippets('docs/building.md');
  const show = async (heading) => {
    const page = await open(t, CLASSIC + docs.code(heading, 'html'));
    return { page, game: await findWidget(page) };
  };

  let { page, game } = await show('Your own toolbar');
  await clickCell(game, 0, 0);
  await says(page, 'output', 'playing');
  await page.click('input');
  assert.equal(await read(game, 'flagMode'), true);
  await page.click('button');
  await findPart(game, 'stats-panel');

  ({ page, game } = await show('Slots'));
  await clickCell(game, 0, 0);
  await page.click('[slot=tools]');
  assert.equal(await read(game, 'status'), 'ready');

  ({ game } = await show('Diagrams and puzzles'));
  await findPart(game, 'highlight');
  ({ game } = await show('Any position'));
  await clickPart(game, 'hint-button');
  await findPart(game, 'hint');
  assert.deepEqual(docs.untested(), []);
});
