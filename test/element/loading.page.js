import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PROJECT_ROOT, serve } from '../support/server.js';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  clickCell,
  clickPart,
  findPart,
  findWidget,
  LAYOUT,
  read,
  TAG,
  tour,
  win,
} from '../support/page-play.js';
import { CLASSIC, heard, MODULE, SCRIPTS, startSite } from '../support/site.js';

const { open, visit, publish, server } = await startSite();
const elsewhere = await serve({ headers: { 'access-control-allow-origin': '*' } });
after(() => elsewhere.close());

const fromElsewhere = (script) => script.replace('/dist', `${elsewhere.origin}/dist`);

const ARRANGEMENTS = {
  'in the head': `<head>${CLASSIC}</head><body>${TAG}</body>`,
  'after the tag': TAG + CLASSIC,
  'as a module': CLASSIC.replace('src', 'type="module" src') + TAG,
  twice: CLASSIC + TAG + CLASSIC,
  'twice, as a script and as the module': MODULE + TAG + CLASSIC,
};

for (const [name, html] of Object.entries(ARRANGEMENTS)) {
  test(`plays with the script loaded ${name}`, async (t) => {
    const page = await open(t, html);
    await win(await findWidget(page));
    assert.deepEqual([...page.errors, ...page.warnings], []);
  });
}

test('warns once, and leaves the tag alone, when it is already another element', async (t) => {
  const other = `customElements.define('mine-sweeper', class Other extends HTMLElement {})`;
  const page = await open(t, `<script>${other}</script>${CLASSIC}${TAG}`);
  assert.equal(await page.$eval('mine-sweeper', (element) => element.constructor.name), 'Other');
  assert.deepEqual(page.errors, []);
  assert.equal(page.warnings.length, 1);
  assert.match(page.warnings[0], /<mine-sweeper> is already another element/);
});

test('takes properties that were set before the upgrade, over the attributes', async (t) => {
  const early = `Object.assign(document.querySelector('mine-sweeper'),
    { layout: '${LAYOUT}', theme: 'dark', level: null, showProbabilities: true })`;
  const tag = '<mine-sweeper theme="classic" level="expert"></mine-sweeper>';
  const page = await open(t, `${tag}<script>${early}</script>${MODULE}`);
  const widget = await findWidget(page);
  assert.equal((await read(widget, 'config')).theme, 'dark');
  assert.equal(await read(widget, 'level'), null);
  assert.equal(await read(widget, 'showProbabilities'), true);
  await win(widget);
  assert.deepEqual(await heard(page, 'game-reset'), []);
});

test('tells a script below the tag of a bad attribute', async (t) => {
  const listener = `document.addEventListener('game-error', (e) => (window.told = e.detail.code))`;
  const tag = '<mine-sweeper rows="many"></mine-sweeper>';
  const page = await open(t, `${CLASSIC}${tag}<script type="module">${listener}</script>`);
  await page.waitForFunction(() => window.told === 'attribute');
});

test('plays and gives a hint from file://', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = pathToFileURL(join(PROJECT_ROOT, 'dist/mine-sweeper.js'));
  const file = join(folder, 'index.html');
  writeFileSync(file, `<!doctype html><script src="${script}"></script>${TAG}`);
  const page = await visit(t, pathToFileURL(file));
  const widget = await findWidget(page);
  await clickPart(widget, 'hint-button');
  await findPart(widget, 'hint');
  await win(widget);
  assert.deepEqual(page.errors, []);
});

for (const [name, script] of Object.entries(SCRIPTS)) {
  test(`the ${name} works from another origin, asks only for its own files and adds no global but Lit’s`, async (t) => {
    const requests = [];
    const snapshot = '<script>const before = Reflect.ownKeys(window)</script>';
    const path = publish(snapshot + fromElsewhere(script) + TAG);
    const page = await visit(t, path, (page) =>
      page.on('request', (request) => requests.push(request.url())),
    );
    // The driver adds globals of its own later on.
    const added = await page.evaluate(
      'Reflect.ownKeys(window).filter((key) => !before.includes(key)).map(String)',
    );
    // Copies of Lit find each other through these.
    assert.deepEqual(added.sort(), [
      'litElementVersions',
      'litHtmlVersions',
      'litPropertyMetadata',
      'reactiveElementVersions',
    ]);

    await tour(await findWidget(page));
    const own = [server.origin + path, `${elsewhere.origin}/dist/`, `blob:${server.origin}`];
    // Browsers ask for an icon unbidden, and Firefox for the font of its number fields.
    const isOwn = (url) =>
      own.some((start) => url.startsWith(start)) || /\.ico$|^data:font/.test(url);
    assert.ok(requests.length > 1);
    assert.deepEqual(
      requests.filter((url) => !isOwn(url)),
      [],
    );
    assert.deepEqual([...page.errors, ...(await heard(page, 'game-error'))], []);
  });

  test(`the ${name} finishes a game in a sandboxed frame with an opaque origin`, async (t) => {
    const listener = `window.codes = []; addEventListener('game-error', (e) => codes.push(e.detail.code))`;
    const inner = publish(`${fromElsewhere(script)}${TAG}<script>${listener}</script>`);
    const frameTag = `<iframe sandbox="allow-scripts" src="${inner}" width="500" height="500">`;
    const page = await open(t, `${frameTag}</iframe>`);
    const frame = await (await page.$('iframe')).contentFrame();
    const widget = await findWidget(frame);
    assert.equal(await frame.evaluate(() => window.origin), 'null');
    await win(widget);
    assert.equal((await read(widget, 'bestTimes')).length, 1);
    const hint = await widget.evaluate((element) => (element.newGame(), element.hint()));
    assert.equal(hint.action, 'reveal');
    await frame.waitForFunction(() => window.codes.length);
    assert.deepEqual(await frame.evaluate(() => window.codes), ['storage']);
    assert.deepEqual(page.errors, []);
  });
}

test('a plain game, won and lost, loads no files, review, rooms, referee or grades', async (t) => {
  const from = server.requests.length;
  const game = await findWidget(await open(t, MODULE + TAG));
  await win(game);
  await clickPart(game, 'face');
  await clickCell(game, 0, 0);
  await findPart(game, 'note');
  assert.deepEqual(
    server.requests
      .slice(from)
      .filter((path) => /cdn\/(files|review|together|guessing|no-guess)-/.test(path)),
    [],
  );
  await clickPart(game, 'review-button');
  await findPart(game, 'lead');
  assert.ok(server.requests.slice(from).some((path) => path.includes('cdn/review-')));
});
