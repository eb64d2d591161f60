/* A script that comes late moves nothing on its page. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { chromiumOnly } from '../support/browser.js';
import { findComforts, findWidget } from '../support/page-play.js';
import { startSite } from '../support/site.js';
import { Snippets } from '../support/snippets.js';

const { routes, browser, server, open } = await startSite({ scrollbars: true });

const RESERVE = readFileSync('dist/reserve.css', 'utf8');
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width">';

const TAGS = [
  '',
  'level="beginner"',
  'level="intermediate"',
  'level="expert"',
  'rows="9" cols="9"',
  'rows="16" cols="16" mines="40"',
  'rows="16" cols="30" mines="99"',
];
const WINDOWS = [
  '320×568',
  '360×640',
  '390×664',
  '412×915',
  '740×320',
  '844×390',
  '768×1024',
  '1366×650',
  '1920×1080',
];

function viewportOf(size, hasTouch) {
  const [width, height] = size.split('×').map(Number);
  return { width, height, hasTouch };
}

const painted = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

const boxesOn = (page) =>
  page.$$eval('mine-sweeper', (all) =>
    all.map((each) => `${each.offsetWidth}×${each.offsetHeight}`),
  );

/** Paints a page that stands beside the scripts, and only then lets its script come. */
async function arriveLate(html, viewport) {
  const { promise: released, release } = gate();
  for (const path of ['/dist/mine-sweeper.js', '/dist/cdn/mine-sweeper.js'])
    routes[path] = () => released;
  routes['/dist/page'] = `${HEAD}${html}<p>${'Text. '.repeat(900)}`;
  const page = await browser.newPage();
  try {
    await page.setViewport(viewport);
    const loading = page.goto(`${server.origin}/dist/page`);
    // A script that blocked the page would keep the paragraph away.
    await page.waitForSelector('p', { visible: true });
    await painted(page);
    const reserved = await boxesOn(page);
    release();
    await loading;
    await findComforts(await findWidget(page));
    await painted(page);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    return { reserved, taken: await boxesOn(page), shift };
  } finally {
    release();
    await page.close();
  }
}

function gate() {
  let release;
  return { promise: new Promise((resolve) => (release = resolve)), release };
}

const SCRIPTS = [
  '<script type="module" src="cdn/mine-sweeper.js"></script>',
  '<script defer src="mine-sweeper.js"></script>',
];

for (const hasTouch of [false, true]) {
  for (const [at, size] of WINDOWS.entries()) {
    const options = hasTouch ? chromiumOnly : {};
    test(
      `each level takes the box reserved for it at ${size}, ${hasTouch ? 'with' : 'without'} touch`,
      options,
      async () => {
        // Each tag comes first in some window, and each window gets both scripts.
        const tags = TAGS.map((_, place) => TAGS[(place + at) % TAGS.length]);
        const html = tags.map(
          (each) => `<div><mine-sweeper ${each}></mine-sweeper></div><p>Text.</p>`,
        );
        const script = SCRIPTS[(at + Number(hasTouch)) % 2];
        const { reserved, taken, shift } = await arriveLate(
          `<style>${RESERVE}</style>${script}${html.join('')}`,
          viewportOf(size, hasTouch),
        );
        assert.deepEqual(reserved, taken);
        assert.equal(shift, 0);
      },
    );
  }
}

const ADVICE = {
  'the README’s snippet': new Snippets('README.md').code('`<mine-sweeper>`', 'html'),
  'the advice on styling': new Snippets('docs/styling.md').code('Reserving its box', 'html'),
};

for (const [name, html] of Object.entries(ADVICE)) {
  for (const viewport of [viewportOf('1366×650', false), viewportOf('360×640', true)]) {
    test(
      `${name} neither blocks nor shifts a page of ${viewport.width} px`,
      chromiumOnly,
      async () => {
        const { shift } = await arriveLate(html, viewport);
        assert.ok(shift < 0.02, String(shift));
      },
    );
  }
}

test('without a reserved box, the page does shift', chromiumOnly, async () => {
  const { shift } = await arriveLate(
    `${SCRIPTS[0]}<mine-sweeper></mine-sweeper>`,
    viewportOf('360×640', true),
  );
  assert.ok(shift > 0.02, String(shift));
});

test('a host’s own size, and `hidden`, win over the reserved box', async (t) => {
  const page = await open(
    t,
    `<style>mine-sweeper { width: 400px; height: 300px }</style><style>${RESERVE}</style>
    <mine-sweeper level="expert"></mine-sweeper><mine-sweeper hidden></mine-sweeper>`,
  );
  assert.deepEqual(await boxesOn(page), ['400×300', '0×0']);
});
