/* Whatever is picked in the playground's preview, the snippet makes the same game. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findInShadow } from '../support/browser.js';
import { CLASSIC, startSite } from '../support/site.js';

const { visit, publish } = await startSite({ folders: ['demo', 'dist'] });

const inPreview = (page, selector) => findInShadow(page, `#trial >>> ${selector}`);
const press = async (page, selector) => (await inPreview(page, selector)).click();
const snippetOf = (page) => page.$eval('#playground pre', ({ textContent }) => textContent);
const snippetHas = (page, text) =>
  page.waitForFunction(
    (each) => document.querySelector('#playground pre').textContent.includes(each),
    {},
    text,
  );

async function openPlayground(t) {
  const page = await visit(t, '/demo/index.html', (tab) =>
    tab.setViewport({ width: 1280, height: 1000 }),
  );
  // A click must not land while the page is still gliding to its target.
  await page.evaluate(() => (document.documentElement.style.scrollBehavior = 'auto'));
  t.after(() => assert.deepEqual(page.errors, []));
  return page;
}

/** A widget's `config`, the size of its cells and what its settings show. */
async function describe(game) {
  await game.updateComplete;
  const cell = game.shadowRoot.querySelector('[part~=cell]').getBoundingClientRect().width;
  await game.openPanel('settings');
  const [theme, , hold] = game.shadowRoot.querySelectorAll('[part~=settings-panel] select');
  const boxes = game.shadowRoot.querySelectorAll('[part~=settings-panel] input');
  const settings = [theme.value, hold.value, ...[...boxes].map(({ checked }) => checked)];
  await game.closePanel();
  return { ...game.config, storageKey: null, cell, settings };
}

async function assertSame(t, page) {
  const tag = (await snippetOf(page)).split('</script>')[1];
  const width = await page.$eval('#trial', ({ offsetWidth }) => offsetWidth);
  const path = publish(`${CLASSIC}<div style="width: ${width}px">${tag}</div>`);
  const copy = await visit(t, path, (tab) => tab.setViewport(page.viewport()));
  const pasted = await copy.$eval('mine-sweeper', describe);
  await page.bringToFront();
  assert.deepEqual(await page.$eval('#trial', describe), pasted);
}

async function assertResets(t, page) {
  await page.click('[type=reset]');
  await snippetHas(page, '<mine-sweeper></mine-sweeper>');
  await assertSame(t, page);
}

async function pickLevel(page, name) {
  await press(page, '[part~=levels-button]');
  await press(page, `[part~=level]::-p-text(${name})`);
}

/** Changes a setting by keys: a list goes two choices down, and a box is toggled. */
async function change(page, control) {
  const isList = await control.evaluate(({ localName }) => localName === 'select');
  await control.focus();
  for (const key of isList ? ['ArrowDown', 'ArrowDown'] : ['Space']) await page.keyboard.press(key);
}

test('each setting reaches the snippet at once, and Reset all takes it back', async (t) => {
  const page = await openPlayground(t);
  const expected = {
    Theme: 'theme="dark"',
    'Cell size': '--mine-sweeper-cell-size: 28px',
    'Question marks': 'question-marks="off"',
    'A click on a number': 'chording="classic"',
    'Marking a number': 'easy-flags',
    'Dim solved': 'dim-solved',
    Sound: 'sound',
    'Turn the board': 'orientation="fixed"',
    'Hide the clock': 'hide-clock',
  };
  await press(page, '[part~=settings-button]');
  const panel = await inPreview(page, '[part~=settings-panel]');
  // The hold time and the three keys are the others.
  assert.equal((await panel.$$('select, input')).length, Object.keys(expected).length + 4);
  for (const [label, text] of Object.entries(expected)) {
    const row = await inPreview(page, `label ::-p-text(${label})`);
    await change(page, await row.evaluateHandle((text) => text.closest('label').control));
    await snippetHas(page, text);
  }
  await assertSame(t, page);
  await page.reload();
  await assertSame(t, page);
  await assertResets(t, page);
});

test('the hold time, which no tag can set, goes back and says why', async (t) => {
  const page = await openPlayground(t);
  await press(page, '[part~=settings-button]');
  await (await inPreview(page, '[aria-labelledby=settings-play] select')).focus();
  await page.keyboard.press('ArrowDown');
  await page.waitForSelector('#playground .stage > [role=status]::-p-text(hold time)');
  await inPreview(page, '[part~=settings-panel]');
  await assertSame(t, page);
});

test('Reset all takes back a level and a theme that were picked in the preview', async (t) => {
  const page = await openPlayground(t);
  await pickLevel(page, 'Expert');
  await snippetHas(page, 'level="expert"');
  await press(page, '[part~=settings-button]');
  await change(page, await inPreview(page, '[part~=settings-panel] select'));
  await snippetHas(page, 'theme="dark"');
  await assertSame(t, page);
  await assertResets(t, page);
});

test('the form overrules a pick, also when it goes back to the default', async (t) => {
  const page = await openPlayground(t);
  await pickLevel(page, 'Expert');
  await snippetHas(page, 'level="expert"');
  await page.select('[name=level]', '');
  await assertSame(t, page);
  await press(page, '[part~=cell]');
  await page.waitForSelector('[for=trial] .game-start');
});

test('the snippet follows the level menu off a seeded board, to a custom one, and back', async (t) => {
  const page = await openPlayground(t);
  await page.select('[name=controls]', 'all');
  await page.type('[name=seed]', 'abc');
  await pickLevel(page, 'Beginner');
  await snippetHas(page, '<mine-sweeper controls="all">');
  await assertSame(t, page);

  await press(page, '[part~=levels-button]');
  await (await inPreview(page, '[part~=levels-panel] select')).select('No guessing');
  await snippetHas(page, 'no-guess');
  await (await inPreview(page, '[name=rows]')).click({ count: 3 });
  await page.keyboard.type('11');
  await press(page, '[part~=start-button]');
  await snippetHas(page, 'rows="11"');
  await assertSame(t, page);

  await press(page, '[part~=levels-button]');
  await press(page, '[part~=level]');
  await snippetHas(page, 'seed="abc"');
  await assertSame(t, page);
});

test('a pick leaves the game under way, and Undo takes the snippet back with the board', async (t) => {
  const page = await openPlayground(t);
  await page.select('[name=controls]', 'all');
  await page.select('[name=level]', 'intermediate');
  await press(page, '[part~=cell]');
  await press(page, '[part~=settings-button]');
  await change(page, await inPreview(page, '[part~=settings-panel] select'));
  await snippetHas(page, 'theme="dark"');
  await page.keyboard.press('Escape');
  await inPreview(page, '[part~=open]');
  await pickLevel(page, 'Expert');
  await snippetHas(page, 'level="expert"');
  await press(page, '[part~=undo-button]');
  await snippetHas(page, 'level="intermediate"');
  await assertSame(t, page);
});

test('no guessing stays chosen when a level is picked after it', async (t) => {
  const page = await openPlayground(t);
  await press(page, '[part~=levels-button]');
  await (await inPreview(page, '[part~=levels-panel] select')).select('No guessing');
  await snippetHas(page, 'no-guess');
  await press(page, '[part~=level]::-p-text(Intermediate)');
  await snippetHas(page, 'intermediate');
  assert.match(await snippetOf(page), /no-guess/);
  await assertSame(t, page);
});
