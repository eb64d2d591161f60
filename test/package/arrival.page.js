/* What the two bundles fetch and run, up to the first board and after it. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { chromiumOnly } from '../support/browser.js';
import { clickPart, findComforts, findPart, findWidget, TAG, win } from '../support/page-play.js';
import { CLASSIC, MODULE, startSite } from '../support/site.js';

const { open, visit, publish, routes, server } = await startSite();

const CORE = readFileSync('dist/cdn/mine-sweeper.js', 'utf8');
const FILES = JSON.parse(readFileSync('dist/cdn/files.json', 'utf8'));
const PARTS = FILES.filter((file) => file !== 'mine-sweeper.js');

test('the module is one request, whatever becomes of the others', async (t) => {
  for (const file of PARTS) routes[`/dist/cdn/${file}`] = () => new Promise(() => {});
  t.after(() => PARTS.forEach((file) => delete routes[`/dist/cdn/${file}`]));
  const preload = '<link rel="modulepreload" href="/dist/cdn/mine-sweeper.js">';
  server.requests.length = 0;
  await win(await findWidget(await open(t, preload + MODULE + TAG)));
  assert.equal(server.requests.filter((path) => path.endsWith('/mine-sweeper.js')).length, 1);
});

for (const address of ['/dist/cdn/mine-sweeper.js?v=2', '/dist/cdn/game.js']) {
  test(`loaded as ${address}, the core is fetched and run once`, async (t) => {
    routes['/dist/cdn/game.js'] = CORE;
    server.requests.length = 0;
    const page = await open(t, `<script type="module" src="${address}"></script>${TAG}`);
    const widget = await findWidget(page);
    await clickPart(widget, 'hint-button');
    await findPart(widget, 'hint');
    await clickPart(widget, 'help-button');
    await findPart(widget, 'help-panel');
    const cores = server.requests.filter((path) => /\/(mine-sweeper|game)\.js$/.test(path));
    assert.equal(cores.length, 1);
    assert.equal(await page.evaluate(() => window.litElementVersions.length), 1);
    assert.deepEqual([...page.errors, ...page.warnings], []);
  });
}

test('the module exports what the package does, and no more', async (t) => {
  const page = await open(t, '');
  const names = await page.evaluate(`import('/dist/cdn/mine-sweeper.js').then(Object.keys)`);
  assert.deepEqual(names, Object.keys(await import('../../dist/esm/index.js')));
});

test('files.json lists every script of the module, and the parts share one stamp', () => {
  assert.deepEqual([...FILES, 'files.json'].sort(), readdirSync('dist/cdn').sort());
  const [stamp] = /-[\da-f]{8}\.js$/.exec(PARTS[0]);
  assert.ok(CORE.includes(stamp) && PARTS.every((file) => file.endsWith(stamp)));
});

test('the single file is pure ASCII', () => {
  assert.ok(readFileSync('dist/mine-sweeper.js').every((byte) => byte < 128));
});

test('the single file runs a part only once it is used', chromiumOnly, async (t) => {
  let protocol;
  const page = await visit(t, publish(CLASSIC + TAG), async (page) => {
    protocol = await page.createCDPSession();
    await protocol.send('Profiler.enable');
    await protocol.send('Profiler.startPreciseCoverage', { callCount: true });
  });
  /** A part is a function of its name. Each call gives those that have run since the last. */
  const partsRun = async () => {
    const { result } = await protocol.send('Profiler.takePreciseCoverage');
    const { functions } = result.find(({ url }) => url.endsWith('/mine-sweeper.js'));
    const run = functions
      .filter(({ ranges }) => ranges[0].count)
      .map(({ functionName }) => functionName);
    return ['comforts', 'help', 'dialog', 'together', 'probabilities'].filter((name) =>
      run.includes(name),
    );
  };
  const widget = await findWidget(page);
  await findComforts(widget);
  assert.deepEqual(await partsRun(), ['comforts']);
  await clickPart(widget, 'help-button');
  await findPart(widget, 'help-panel');
  assert.deepEqual(await partsRun(), ['help', 'dialog']);
});
