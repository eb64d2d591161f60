/* Runs the snippets of the README and of the pages that have no test of their own. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchBrowser, findInShadow } from '../support/browser.js';
import { Snippets } from '../support/snippets.js';

const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-'));
for (const name of ['mine-sweeper.js', 'reserve.css'])
  copyFileSync(`dist/${name}`, join(folder, name));
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function openFile(context, html) {
  const file = join(folder, 'index.html');
  writeFileSync(file, `<!doctype html>${html}`);
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.goto(pathToFileURL(file));
  await findInShadow(page, 'mine-sweeper >>> [role=gridcell]');
  return page;
}

test('the README’s snippet gives a plain game and logs a win’s time', async (t) => {
  const page = await openFile(t, new Snippets('README.md').code('`<mine-sweeper>`', 'html'));
  assert.equal(await page.$eval('mine-sweeper', ({ config }) => config.level), 'beginner');
  const logged = new Promise((resolve) => page.once('console', (line) => resolve(line.text())));
  await page.$eval('mine-sweeper', (widget) => (widget.mines = 0));
  await page.click('mine-sweeper >>> [role=gridcell]');
  assert.equal(await logged, '0');
});

test('the snippets on styling do what their page says', async (t) => {
  const docs = new Snippets('docs/styling.md');
  const styles = ['Colours', 'Size', 'Parts', 'Your own artwork', 'States'].map((heading) =>
    docs.code(heading, 'css'),
  );
  const page = await openFile(
    t,
    `<script src="mine-sweeper.js"></script><style>${styles.join('')}</style>
    <mine-sweeper theme="light" layout="*./../../../../../../../../.."></mine-sweeper>${docs.code('Themes', 'html')}`,
  );
  const styleOf = (part, property) =>
    page.$eval(
      `mine-sweeper >>> [part~=${part}]`,
      (element, name) => getComputedStyle(element)[name],
      property,
    );

  await findInShadow(page, 'mine-sweeper[theme=classic] >>> [part~=counter] .digit');
  assert.equal(await styleOf('covered', 'backgroundColor'), 'rgb(0, 128, 128)');
  assert.equal(await styleOf('cell', 'width'), '40px');
  assert.equal(await styleOf('viewport', 'height'), '240px');
  assert.equal(await styleOf('summary', 'display'), 'none');
  await page.$eval('mine-sweeper', (widget) => widget.reveal(9, 1) && widget.reveal(0, 1));
  assert.equal(await styleOf('flag', 'backgroundColor'), 'rgb(128, 0, 128)');
  assert.equal(await styleOf('flag-picture', 'visibility'), 'hidden');
  assert.equal(await styleOf('frame', 'backgroundColor'), 'rgb(255, 215, 0)');
  // `test/view/reserve.page.js` measures this one.
  docs.code('Reserving its box', 'html');
  assert.deepEqual(docs.untested(), []);
});

for (const page of ['docs/solver.md', 'docs/codes.md', 'docs/files.md']) {
  for (const { language, heading, code } of new Snippets(page).all) {
    if (language !== 'js') continue;
    const expected = /\n\/\/ (.+)\n$/.exec(code)?.[1];
    test(`"${heading}" in ${page} prints "${expected}"`, () => {
      const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code });
      assert.equal(String(printed).trim(), expected);
    });
  }
}
