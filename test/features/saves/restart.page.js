/* A real browser process with a profile on disk, ended as a computer or a phone would end it. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { clickPart, findWidget, read, until } from '../../support/page-play.js';
import { chromiumOnly, launchBrowser } from '../../support/browser.js';
import { serve } from '../../support/server.js';
import { CLASSIC, MODULE } from '../../support/site.js';

const tag = '<mine-sweeper daily level="intermediate"></mine-sweeper>';
const server = await serve({
  routes: {
    '/module': `<!doctype html>${MODULE}${tag}`,
    '/single': `<!doctype html>${CLASSIC}${tag}`,
  },
});
after(() => server.close());

/** The browser writes to disk a few seconds after the page, and a signal before then can lose that. */
async function untilOnDisk(profile, text) {
  const folder = join(profile, 'Default', 'Local Storage', 'leveldb');
  const has = (file) => readFileSync(join(folder, file), 'latin1').includes(text);
  while (!readdirSync(folder).some(has)) await setTimeout(100);
}

for (const [signal, path] of [
  ['SIGTERM', '/module'],
  ['SIGKILL', '/module'],
  ['SIGKILL', '/single'],
]) {
  test(
    `a daily is back, paused and ranked, after ${signal} on ${path}`,
    { ...chromiumOnly, timeout: 120_000 },
    async (t) => {
      const profile = mkdtempSync(join(tmpdir(), 'mine-sweeper-profile-'));
      let browser;
      t.after(async () => {
        await browser.close();
        rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
      });
      async function start() {
        browser = await launchBrowser({ userDataDir: profile });
        const page = await browser.newPage();
        await page.goto(server.origin + path);
        return findWidget(page);
      }

      const before = await start();
      await clickPart(before, 'start');
      await until(before, ({ status }) => status === 'playing');
      // A phone hides the page first.
      if (signal === 'SIGKILL') await browser.newPage();
      else await clickPart(before, 'pause-button');
      await until(before, ({ status }) => status === 'paused');
      const code = await before.evaluate((element) => element.save());
      await untilOnDisk(profile, code);
      const child = browser.process();
      // Puppeteer starts the browser as a group of its own, and a phone kills all of it.
      process.kill(signal === 'SIGKILL' ? -child.pid : child.pid, signal);
      await once(child, 'exit');

      const widget = await start();
      assert.equal(await widget.evaluate((element) => element.save()), code);
      assert.equal(await read(widget, 'status'), 'paused');
      assert.doesNotMatch(
        await widget.evaluate(({ shadowRoot }) => shadowRoot.textContent),
        /Not ranked/,
      );
    },
  );
}
