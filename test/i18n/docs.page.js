import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser, findInShadow } from '../support/browser.js';
import { serve } from '../support/server.js';
import { Snippets } from '../support/snippets.js';

const docs = new Snippets('docs/languages.md');
const german = docs.code('Pick a language', 'html');
const additions = ['Add a language', 'Reword a message'].map(
  (heading) => `<script type="module">${docs.code(heading, 'js')}</script>`,
);
const games = `${german}<mine-sweeper lang="pl" layout=".*./***/..."></mine-sweeper><mine-sweeper></mine-sweeper>`;

const routes = {};
const browser = await launchBrowser();
const server = await serve({ routes });
after(() => Promise.all([browser.close(), server.close()]));

test('every snippet of the page on languages is run', () => assert.deepEqual(docs.untested(), []));

for (const script of ['dist/mine-sweeper.js', 'dist/cdn/mine-sweeper.js']) {
  test(`the snippets pick, add and reword a language with ${script}`, async () => {
    routes['/'] = `<script type="module" src="/${script}"></script>${games}${additions.join('')}`;
    const page = await (await browser.createBrowserContext()).newPage();
    await page.goto(server.origin);
    for (const name of ['Neues Spiel', 'Nowa gra', 'Play again']) {
      await findInShadow(page, `mine-sweeper >>> [aria-label="${name}"]`);
    }
    await page.click('mine-sweeper[lang=pl] >>> [role=gridcell]');
    await findInShadow(page, 'mine-sweeper[lang=pl] >>> [role=status]::-p-text(Odkryto 1 pole)');
    await page.close();
  });
}
