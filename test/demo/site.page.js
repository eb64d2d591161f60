import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromiumOnly, findInShadow, launchBrowser } from '../support/browser.js';
import { Driver } from '../support/driver.js';
import { PROJECT_ROOT, serve } from '../support/server.js';

// The copy that a file host would get, in a folder of that host.
const root = mkdtempSync(join(tmpdir(), 'mine-sweeper-site-'));
execFileSync(process.execPath, ['scripts/copy-site.js', join(root, 'site')], { cwd: PROJECT_ROOT });
const browser = await launchBrowser();
const server = await serve({ root, folders: ['site'] });
const address = `${server.origin}/site/`;
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(root, { recursive: true });
});

/** A page with storage of its own. An uncaught error in it fails the test. */
async function visit(t, url = address) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  const requests = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => requests.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  // A click must not land while the page is still gliding to its target.
  await page.evaluate(() => (document.documentElement.style.scrollBehavior = 'auto'));
  return Object.assign(page, { requests });
}

const cellOf = (game, row, col) =>
  `${game} >>> [aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`;
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const configOf = (page, selector) => page.$eval(selector, (game) => game.config);
const reaches = (page, selector, status) => page.waitForSelector(`${selector}:state(${status})`);

test('each box that takes any board has room for Expert, on a laptop and a phone', async (t) => {
  const page = await visit(t);
  for (const [width, height] of [
    [1366, 650],
    [1280, 800],
    [1024, 768],
    [420, 800],
  ]) {
    await page.setViewport({ width, height });
    await page.$$eval('#game, #trial, #files mine-sweeper', (games) => {
      for (const game of games) Object.assign(game, { rows: 16, cols: 30, mines: 99 });
    });
    await page.waitForFunction(() => {
      const games = document.querySelectorAll('#game, #trial, #files mine-sweeper');
      const views = [...games].map(({ shadowRoot }) => shadowRoot.querySelector('[part=viewport]'));
      return views.length === 3 && views.every((view) => view.scrollWidth === view.clientWidth);
    });
  }
});

test('the game is on the first screen, and its events are logged', async (t) => {
  const page = await visit(t);
  assert.ok(await page.$eval('#game', (game) => game.getBoundingClientRect().bottom < innerHeight));
  await page.click(cellOf('#game', 4, 5));
  const log = await textOf(page, '[for=game] ol');
  assert.match(log, /game-move \{ action: "reveal", row: 4, col: 5.*game-start \{ elapsedMs/);
  assert.equal(await textOf(page, '[for=trial] ol'), '');

  await page.$eval('#game', (game) => Array.from({ length: 60 }, () => game.newGame()));
  assert.equal((await page.$$('[for=game] li')).length, 50);
});

test('it loads nothing from elsewhere, and every link leads somewhere', async (t) => {
  const page = await visit(t);
  const isOwn = (url) => url.replace(/^blob:/, '').startsWith(server.origin);
  assert.deepEqual(
    page.requests.filter((url) => !isOwn(url)),
    [],
  );
  assert.doesNotMatch(readFileSync(join(root, 'site/index.html'), 'utf8'), /https?:/);
  const links = await page.$$eval('[href], [src]', (all) =>
    all.map((each) => each.href ?? each.src),
  );
  for (const link of links) {
    const { hash } = new URL(link);
    assert.ok(link.startsWith(address), link);
    assert.ok(hash ? await page.$(hash) : (await fetch(link)).ok, link);
  }
});

test('demo/index.html works when opened as a file', async (t) => {
  const page = await visit(t, pathToFileURL(join(PROJECT_ROOT, 'demo/index.html')).href);
  await page.click(cellOf('#game', 0, 0));
  assert.match(await textOf(page, '[for=game] ol'), /game-start/);
});

test('the playground changes the game, and its snippet makes the same game', async (t) => {
  const page = await visit(t);
  const snippet = () => textOf(page, '#playground pre');
  const [plain, defaults] = [await snippet(), await configOf(page, '#trial')];
  assert.equal(plain, '<script src="mine-sweeper.js"></script>\n<mine-sweeper></mine-sweeper>');

  const seed = '"><b>&amp;';
  await page.select('[name=level]', 'custom');
  await page.select('[name=theme]', 'classic');
  await page.click('[name=question-marks]');
  await page.click('[name=flag-limit]');
  await page.type('[name=seed]', seed);
  const config = await configOf(page, '#trial');
  const chosen = {
    rows: 10,
    cols: 14,
    mines: 20,
    theme: 'classic',
    questionMarks: false,
    flagLimit: true,
    seed,
  };
  assert.deepEqual(config, { ...config, ...chosen });

  const pasted = join(root, 'site/pasted.html');
  writeFileSync(pasted, await snippet());
  const copy = await visit(t, pathToFileURL(pasted).href);
  assert.deepEqual(await configOf(copy, 'mine-sweeper'), { ...config, storageKey: 'mine-sweeper' });

  await page.bringToFront();
  await page.click('[type=reset]');
  await page.waitForSelector('#trial:not([theme])');
  assert.deepEqual([await snippet(), await configOf(page, '#trial')], [plain, defaults]);
});

test('what is picked in the preview reaches the form and the tag, and outlasts a reload', async (t) => {
  const page = await visit(t);
  await page.click('[name=autosave]');
  await page.click('#trial >>> [part~=levels-button]');
  await (await findInShadow(page, '#trial >>> [part~=level]::-p-text(Intermediate)')).click();
  for (const step of [
    () => page.waitForSelector('#playground pre::-p-text(level)'),
    () => page.reload(),
  ]) {
    await step();
    assert.match(await textOf(page, '#playground pre'), /level="intermediate"\s+autosave/);
    assert.equal(await page.$eval('[name=level]', ({ value }) => value), 'intermediate');
    assert.equal((await configOf(page, '#trial')).level, 'intermediate');
  }
  await page.click('[type=reset]');
  await page.waitForSelector('#trial:not([level])');
  assert.equal((await configOf(page, '#trial')).level, 'beginner');
});

test('the manual is HTML, and its links lead somewhere', async (t) => {
  const page = await visit(t, `${address}manual/building.html`);
  assert.equal(await textOf(page, 'h1'), 'Building on the board');
  const links = await page.$$eval('[href], [src]', (all) =>
    all.map((each) => each.href ?? each.src),
  );
  for (const link of links) {
    const [reply, { hash }] = [await fetch(link), new URL(link)];
    assert.ok(reply.ok && (!hash || (await reply.text()).includes(`id="${hash.slice(1)}"`)), link);
  }
});

test('every choice in the playground is one that the game takes', async (t) => {
  const page = await visit(t);
  for (const select of await page.$$('#playground form select')) {
    const values = await select.$$eval('option', (options) => options.map(({ value }) => value));
    for (const value of values) await select.select(value);
  }
  for (const box of await page.$$('#playground [type=checkbox]')) await box.click();
  const log = await textOf(page, '[for=trial] ol');
  assert.match(log, /game-reset/);
  assert.doesNotMatch(log, /game-error/);
});

test('a snippet is copied, or selected when the clipboard refuses', chromiumOnly, async (t) => {
  const page = await visit(t);
  const code = await textOf(page, '.hero pre');
  const copyWith = async (permissions, said) => {
    await page.browserContext().overridePermissions(server.origin, permissions);
    await page.click('.hero code-snippet button');
    await page.waitForSelector(`.hero code-snippet [role=status]::-p-text(${said})`);
  };
  await copyWith(['clipboard-read', 'clipboard-sanitized-write'], 'Copied');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
  await copyWith([], 'Selected');
  assert.equal(await page.evaluate(() => String(getSelection())), code);
});

test('a shared link opens in a fresh page, and when the address changes', async (t) => {
  const sender = await visit(t);
  const code = await sender.$eval('#files mine-sweeper', (game) => {
    game.layout = '......*/.**..../*....../oo.....';
    game.reveal(2, 2);
    return game.save();
  });
  const page = await visit(t, `${address}#game=${code}`);
  await reaches(page, '#game', 'paused');
  assert.equal((await configOf(page, '#game')).cols, 7);

  const follow = (hash) => page.evaluate((each) => (location.hash = each), hash);
  await follow(`game=${code.slice(0, -3)}`);
  await findInShadow(page, '#game >>> [part~=note]::-p-text(damaged)');
  await reaches(page, '#game', 'paused');
  await follow(`replay=${code}`);
  await reaches(page, '#game', 'replaying');
});

test('the skin restyles the game through a property, a part and a state', async (t) => {
  const page = await visit(t);
  const styleOf = (selector, name) =>
    page.$eval(selector, (element, each) => getComputedStyle(element)[each], name);
  const leaf = cellOf('.garden', 0, 0);
  assert.equal(await styleOf(leaf, 'backgroundColor'), 'rgb(63, 132, 56)');
  assert.equal(await styleOf(leaf, 'borderRadius'), '55% 12%');
  await page.click(cellOf('.garden', 0, 3));
  await reaches(page, '.garden', 'lost');
  assert.equal(await styleOf(leaf, 'backgroundColor'), 'rgb(168, 95, 27)');
});

test('the daily board starts on its marked cell', async (t) => {
  const page = await visit(t);
  await page.locator('#daily mine-sweeper >>> [part~=start]').click();
  await reaches(page, '#daily mine-sweeper', 'playing');
});

test('the sample game plays, and its review has a lesson', async (t) => {
  const page = await visit(t);
  await page.click('#files .download button');
  await reaches(page, '#files mine-sweeper', 'replaying');
  await (await findInShadow(page, '#files mine-sweeper >>> [part~=review-button]')).click();
  await findInShadow(page, '#files mine-sweeper >>> [part~=lead]::-p-text(was a guess)');
});

test('the million cells are made only when asked for', async (t) => {
  const page = await visit(t);
  assert.equal(await page.$('#million mine-sweeper'), null);
  await page.click('#million button');
  const { rows, cols } = await configOf(page, '#million mine-sweeper');
  assert.equal(rows * cols, 1_000_000);
  await page.click(cellOf('#million mine-sweeper', 2, 2));
  await reaches(page, '#million mine-sweeper', 'playing');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  test(
    `${colorScheme}, at ${width} px: it fits, and axe finds nothing`,
    chromiumOnly,
    async (t) => {
      const page = await visit(t);
      const driver = new Driver(page);
      await driver.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await driver.setViewport({ width, height: 640 });
      await page.click(cellOf('#game', 4, 4));
      await page.evaluate(axe.source);
      const violations = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ['violations'] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
      });
      assert.deepEqual(violations, []);

      await page.select('[name=level]', 'expert');
      await page.$eval('#game', (game) => (game.level = 'expert'));
      await page.click('#million button');
      assert.equal(await page.$eval('html', (html) => html.scrollWidth - html.clientWidth), 0);
    },
  );
}
