import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../../test/support/browser.js';
import { serve } from '../../test/support/server.js';

const STILL_MS = 300;

/** The script of each page: its attribute and its file. */
const SCRIPTS = {
  ours: ['type="module"', 'dist/cdn/mine-sweeper.js'],
  single: ['defer', 'dist/mine-sweeper.js'],
  peer: ['type="module"', 'node_modules/minesweeper-for-web/dist/custom-element.js'],
};

function page(name, body) {
  const [kind, file] = SCRIPTS[name] ?? [];
  const tag = file ? `<script ${kind} src="/${file}"></script>` : '';
  return `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">${tag}<body style="margin: 0">${body}`;
}

const gzipped = (content) => ({
  headers: { 'content-encoding': 'gzip' },
  body: gzipSync(content, { level: 9 }),
});

/** Starts Chromium and a server. Each contender has a page, and so a process, of its own. */
export async function openStage() {
  const routes = Object.fromEntries(
    Object.values(SCRIPTS).map(([, file]) => [`/${file}`, gzipped(readFileSync(file))]),
  );
  const server = await serve({ folders: ['dist'], routes });
  const browser = await launchBrowser({ protocolTimeout: 600_000 });
  return {
    version: await browser.version(),
    /** `prepare` gets the tab before its page is asked for. */
    async open(name, { body = '', prepare } = {}) {
      routes[`/${name}`] = gzipped(page(name, body));
      return Tab.open(await browser.createBrowserContext(), `${server.origin}/${name}`, prepare);
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** One page, with a stopwatch on its main thread. */
class Tab {
  static async open(context, url, prepare) {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.setViewport({ width: 1280, height: 800 });
    tab.protocol = await tab.page.createCDPSession();
    await prepare?.(tab);
    await tab.page.goto(url);
    await tab.protocol.send('Performance.enable');
    return tab;
  }

  /** Resolves once the next frame has been painted. */
  painted() {
    return this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve))),
    );
  }

  /** Empties the page, so that no run pays for the one before. */
  async clear() {
    await this.page.evaluate(() => {
      document.body.replaceChildren();
      // A saved game would come back in place of the next board.
      localStorage.clear();
    });
    await this.page.mouse.move(0, 799);
    await this.painted();
  }

  async cpuMs() {
    const { metrics } = await this.protocol.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  }

  /** The main thread's CPU time from the start of the work up to the painted frame. */
  async time(work) {
    await this.painted();
    const before = await this.cpuMs();
    await work();
    await this.painted();
    return (await this.cpuMs()) - before;
  }

  /** The same, until every animation has had time to end. Nothing asks for frames meanwhile. */
  async timeUntilStill(work) {
    await setTimeout(STILL_MS);
    const before = await this.cpuMs();
    await work();
    await setTimeout(STILL_MS);
    return (await this.cpuMs()) - before;
  }

  /** What is alive after a collection: the JavaScript heap, typed arrays and DOM objects. */
  async memoryBytes() {
    for (let pass = 0; pass < 3; pass++) await this.protocol.send('HeapProfiler.collectGarbage');
    const usage = await this.protocol.send('Runtime.getHeapUsage');
    return usage.usedSize + usage.backingStorageSize + usage.embedderHeapUsedSize;
  }
}
