import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from './browser.js';
import { Driver } from './driver.js';
import { serve } from './server.js';

const browser = await launchBrowser();
const server = await serve({ routes: { '/': '<input style="width: 200px; height: 100px">' } });
after(() => Promise.all([browser.close(), server.close()]));

test('a driver sends real input to a served page', async () => {
  const page = await browser.newPage();
  await page.goto(server.origin);
  const { mouse, keyboard } = new Driver(page);
  await mouse.click({ x: 50, y: 50 });
  await keyboard.type('mine');
  assert.equal(await page.$eval('input', (input) => input.value), 'mine');
});
