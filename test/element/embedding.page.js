/* Runs the code of docs/embedding.md. Its shell commands run in test/package/hosts.js. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Snippets } from '../support/snippets.js';
import {
  assertSameLooks,
  assign,
  clickPart,
  findPart,
  findWidget,
  LAYOUT,
  looksOf,
  playAnyBoard,
  read,
  TAG,
  tour,
  until,
  win,
} from '../support/page-play.js';
import { CLASSIC, heard, IMPORTS, SCRIPTS, startSite } from '../support/site.js';

const docs = new Snippets('docs/embedding.md');
const { open, visit, routes } = await startSite();

/** The snippets name the scripts as if the page were in `dist`. */
function openBesideScripts(context, html) {
  routes['/dist/page'] = `<!doctype html>${html}`;
  return visit(context, '/dist/page');
}

for (const [heading, cols] of Object.entries({ 'The classic script': 30, 'The module': 16 })) {
  test(`${heading} plays`, async (t) => {
    const page = await openBesideScripts(t, docs.code(heading, 'html'));
    const widget = await findWidget(page);
    assert.equal((await read(widget, 'config')).cols, cols);
    await playAnyBoard(widget);
    assert.deepEqual([...page.errors, ...page.warnings], []);
  });
}

test('the fair game and the graded one have their rules', async (t) => {
  const page = await open(t, CLASSIC + docs.code('Fair and graded games', 'html'));
  await findWidget(page);
  const rules = await page.$$eval('mine-sweeper', (all) =>
    all.map(({ config }) => `${config.guessing} ${config.logic}`),
  );
  assert.deepEqual([...rules, ...page.warnings], ['fair any', 'luck hard']);
});

test('the fixed board has its mines, its open cell and its start', async (t) => {
  const widget = await findWidget(await open(t, CLASSIC + docs.code('Fixed boards', 'html')));
  const { rows, cols, mines } = await read(widget, 'config');
  assert.deepEqual([rows, cols, mines], [3, 4, 2]);
  await findPart(widget, 'count-1');
  await findPart(widget, 'start');
});

test('the unregistered class plays under another tag name', async (t) => {
  const map = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
  const script = `<script type="module">${docs.code('Another tag name', 'js')}</script>`;
  const page = await open(t, `${map}${script}<mine-field></mine-field>`);
  await playAnyBoard(await findWidget(page, 'mine-field'));
  assert.equal(await page.evaluate(() => typeof customElements.get('mine-sweeper')), 'undefined');
});

test('a subclass from the module plays under another tag name', async (t) => {
  const page = await openBesideScripts(t, docs.code('Another tag name', 'html'));
  await playAnyBoard(await findWidget(page, 'mine-field'));
});

test('listeners on the document hear a win and an error', async (t) => {
  const page = await open(t, CLASSIC + docs.code('Events', 'html'));
  const widget = await findWidget(page);
  const output = () => page.$eval('output', ({ textContent }) => textContent);
  await assign(widget, { layout: LAYOUT, storage: false });
  await win(widget);
  assert.match(await output(), /^Won in \d+\.\d\d s, a new best$/);
  await assign(widget, { theme: 'neon' });
  assert.match(await output(), /^attribute: .*neon/);
});

test('links from the share panel open the board and the replay', async (t) => {
  const html = SCRIPTS.module + docs.code('Links that open shared games', 'html');
  const sender = await findWidget(await open(t, html));
  await assign(sender, { layout: LAYOUT });
  await win(sender);
  await clickPart(sender, 'share-button');
  const copy = async (purpose) => {
    await clickPart(sender, `${purpose}-link-button`);
    const shown = ({ shadowRoot }, purpose) => {
      const { value } = shadowRoot.querySelector('[part~=copied] textarea') ?? {};
      return value?.includes(`#${purpose}=`) && value;
    };
    return (await until(sender, shown, purpose)).jsonValue();
  };
  const [gameLink, replayLink] = [await copy('game'), await copy('replay')];

  await findPart(await findWidget(await visit(t, replayLink)), 'replay-bar');

  const page = await visit(t, gameLink);
  const widget = await findWidget(page);
  await until(widget, ({ status, config }) => status === 'ready' && config.rows === 3);
  await win(widget);
  await page.evaluate((link) => (location.href = link), replayLink);
  await findPart(widget, 'replay-bar');

  await page.evaluate((link) => (location.href = link.slice(0, -3)), gameLink);
  await page.waitForFunction(() => window.heard.some(({ code }) => code === 'game'));
  assert.equal(await read(widget, 'status'), 'replaying');
  assert.deepEqual(page.errors, []);
});

function policyUnder(heading) {
  const [name, value] = docs
    .code(heading, 'http')
    .trim()
    .split(/: (.*)/);
  return { [name]: value };
}

/** Counts the workers that have answered, in `answers`. */
routes['/watch-workers.js'] = `window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', () => window.answers++, { once: true });
    }
  };`;

/** A browser's own request for an icon would break the policy too, so it is left out. */
async function violationsOf(page) {
  return (await page.evaluate(() => window.violations)).filter((each) => !each.endsWith('.ico'));
}

for (const [name, script] of Object.entries(SCRIPTS)) {
  test(`the ${name} keeps the documented policy, with its worker and the same looks`, async (t) => {
    const plain = await looksOf(await findWidget(await open(t, script + TAG)));
    const html = `<script src="/watch-workers.js"></script>${script}${TAG}`;
    const page = await open(t, html, policyUnder('Content Security Policy'));
    const widget = await findWidget(page);
    await assertSameLooks(widget, plain);
    await tour(widget);
    assert.ok(await page.evaluate(() => window.answers));
    assert.deepEqual([...(await violationsOf(page)), ...page.errors], []);
  });

  test(`the ${name} keeps the Trusted Types policy beside another Lit`, async (t) => {
    routes['/other-lit.js'] = `import { html, render } from '${IMPORTS['lit-html']}';
      render(html\`<b>\${'Other'} Lit</b>\`, document.querySelector('p'));`;
    const other = '<p></p><script type="module" src="/other-lit.js"></script>';
    const html = other + script + docs.code('Trusted Types', 'html');
    const page = await open(t, html, policyUnder('Trusted Types'));
    await tour(await findWidget(page));
    assert.equal(await page.$eval('b', ({ textContent }) => textContent), 'Other Lit');
    assert.deepEqual([...(await violationsOf(page)), ...page.errors], []);
  });
}

for (const [name, headers] of Object.entries({
  'without blob:': { 'content-security-policy': "default-src 'self'" },
  'with Trusted Types': policyUnder('Trusted Types'),
})) {
  test(`a policy ${name} costs one report, and hints still come`, async (t) => {
    const page = await open(t, CLASSIC + TAG + TAG, headers);
    const actions = await page.$$eval('mine-sweeper', async ([first, second]) => [
      (await first.hint()).action,
      (await second.hint()).action,
    ]);
    assert.deepEqual(actions, ['reveal', 'reveal']);
    await page.waitForFunction(() => window.violations.length);
    assert.equal((await violationsOf(page)).length, 1);
    assert.deepEqual([...page.errors, ...(await heard(page, 'game-error'))], []);
  });
}

test('every snippet has been run', () => assert.deepEqual(docs.untested('sh'), []));
