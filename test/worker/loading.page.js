import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../support/browser.js';
import { PROJECT_ROOT, serve } from '../support/server.js';

const SCRIPTS = {
  'single file': (base) => `<script src="${base}/dist/mine-sweeper.js"></script>`,
  module: (base) => `<script type="module" src="${base}/dist/cdn/mine-sweeper.js"></script>`,
};
const STRICT = "default-src 'none'; script-src 'self'";
const TRUSTED = `${STRICT}; require-trusted-types-for 'script'`;

const routes = {};
const browser = await launchBrowser();
const site = await serve({ routes });
const elsewhere = await serve({ headers: { 'access-control-allow-origin': '*' } });
const folder = await mkdtemp(join(tmpdir(), 'mine-sweeper-'));
after(() =>
  Promise.all([browser.close(), site.close(), elsewhere.close(), rm(folder, { recursive: true })]),
);

function pageWith(script, attributes = '') {
  return `<!doctype html>${script}<mine-sweeper no-guess seed="page" ${attributes}></mine-sweeper>`;
}

function publish(body, policy) {
  routes['/'] = { body, headers: policy ? { 'content-security-policy': policy } : {} };
  return site.origin;
}

async function inPage(url, work, ...args) {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    return await page.evaluate(work, ...args);
  } finally {
    await page.close();
  }
}

/** Runs in the page: wins a no-guess board by its hints. */
async function followHints() {
  const seen = { errors: [], violations: 0, workerAnswered: false };
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('game-error', ({ detail }) => seen.errors.push(detail.message));
  addEventListener('securitypolicyviolation', () => seen.violations++);
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', () => (seen.workerAnswered = true));
    }
  };
  const element = document.querySelector('mine-sweeper');
  for (let hint; (hint = await element.hint());) {
    element[hint.action === 'reveal' ? 'reveal' : 'mark'](hint.row, hint.col);
    do await new Promise((resolve) => setTimeout(resolve));
    while (element.status === 'preparing');
  }
  return { status: element.status, ...seen };
}

async function expectWin(url, { workerAnswered, mayViolate = false }) {
  const { violations, ...seen } = await inPage(url, followHints);
  assert.deepEqual(seen, { status: 'won', errors: [], workerAnswered });
  // A page learns that its policy refuses the worker only by trying, once.
  assert.ok(violations <= Number(mayViolate), `${violations} violations`);
}

test('hints and no-guess work from file://, in a worker', async () => {
  const file = join(folder, 'index.html');
  await writeFile(file, pageWith(SCRIPTS['single file'](pathToFileURL(PROJECT_ROOT))));
  await expectWin(pathToFileURL(file).href, { workerAnswered: true });
});

for (const [bundle, script] of Object.entries(SCRIPTS)) {
  test(`the ${bundle} solves from another origin, in a worker`, () =>
    expectWin(publish(pageWith(script(elsewhere.origin))), { workerAnswered: true }));

  test(`the ${bundle} solves in a worker under a strict policy that allows one`, () =>
    expectWin(publish(pageWith(script('')), `${STRICT}; worker-src blob:`), {
      workerAnswered: true,
    }));

  for (const [name, policy] of Object.entries({
    'a strict policy': STRICT,
    'Trusted Types': TRUSTED,
  })) {
    test(`the ${bundle} falls back to the main thread under ${name}`, () =>
      expectWin(publish(pageWith(script('')), policy), {
        workerAnswered: false,
        mayViolate: true,
      }));
  }

  test(`the ${bundle} breaks no policy with worker="off"`, () =>
    expectWin(publish(pageWith(script(''), 'worker="off"'), TRUSTED), { workerAnswered: false }));
}

/** Runs in the page: the two longest jobs, and whether timers fired during each. */
async function workHard() {
  const element = document.querySelector('mine-sweeper');
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  async function turnsUntil(isDone) {
    let turns = 0;
    for (; !isDone(); turns++) await pause();
    return turns;
  }
  await element.hint();

  let error;
  element.addEventListener('game-error', ({ detail }) => (error = detail.code));
  // On two rows, an odd count of mines always leaves a guess.
  Object.assign(element, { rows: 2, cols: 200, mines: 101 }).reveal(0, 0);
  const turns = [await turnsUntil(() => element.status !== 'preparing')];

  let hint;
  Object.assign(element, { rows: 1000, cols: 1000, mines: 150_000, noGuess: false }).reveal(
    500,
    500,
  );
  void element.hint().then((answer) => (hint = answer));
  turns.push(await turnsUntil(() => hint !== undefined));
  return { error, isCertain: hint.risk % 1 === 0, gaveWay: turns.map((count) => count > 2) };
}

for (const worker of ['on', 'off']) {
  test(`the longest jobs end, and let the page run, with the worker ${worker}`, async () => {
    const url = publish(pageWith(SCRIPTS.module(''), `worker="${worker}"`));
    assert.deepEqual(await inPage(url, workHard), {
      error: 'no-guess',
      isCertain: true,
      gaveWay: [true, true],
    });
  });
}
