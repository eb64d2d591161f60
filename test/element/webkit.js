/* A core game in WebKitGTK, which puppeteer cannot drive. It needs a display: npm run test:webkit */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, serve } from '../support/server.js';
import { TAG } from '../support/page-play.js';
import { SCRIPTS } from '../support/site.js';

const port = await freePort();
const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
  stdio: 'ignore',
});
await once(driver, 'spawn');
process.on('exit', () => driver.kill());

async function send(path, body, method = 'POST') {
  const request = { method, body: JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

/** Waits until a function gives something truthy. */
async function eventually(ask) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Never came true: ${ask.source ?? ask}`);
    await sleep(50);
  }
}

await eventually(() => send('status', undefined, 'GET').catch(() => null));
const { sessionId, capabilities } = await send('session', { capabilities: {} });
const command = (name, body) => send(`session/${sessionId}/${name}`, body);

const routes = {};
const server = await serve({ routes });
after(async () => {
  await send(`session/${sessionId}`, undefined, 'DELETE').finally(() => driver.kill());
  await server.close();
});

/** Runs a function of the element in the page. */
function ask(question, ...args) {
  const script = `return (${question})(document.querySelector('mine-sweeper'), ...arguments)`;
  return command('execute/sync', { script, args });
}

const until = (condition, ...args) =>
  eventually(Object.assign(() => ask(condition, ...args), { source: `${condition} ${args}` }));

const boxOf = (selector) =>
  until(
    (element, css) => element.shadowRoot?.querySelector(css)?.getBoundingClientRect().toJSON(),
    selector,
  );

const cell = (row, col) => `[aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`;
const part = (name) => `[part~=${name}]`;

async function click(selector) {
  const { x, y, width, height } = await boxOf(selector);
  const actions = [
    { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  await command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
}

const KEYS = { Enter: '\ue007', ArrowLeft: '\ue012', ArrowDown: '\ue015' };

function press(...keys) {
  const actions = keys.flatMap((key) =>
    ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
  );
  return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
}

for (const [name, script] of Object.entries(SCRIPTS)) {
  test(`the ${name} plays in WebKitGTK ${capabilities.browserVersion}`, async () => {
    const watch = `window.errors = [];
      for (const type of ['error', 'unhandledrejection', 'game-error']) {
        addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.detail.message))) }`;
    const tag = TAG.replace('>', ` storage-key="${name}">`);
    routes['/'] = `<!doctype html><script>${watch}</script>${script}${tag}`;
    await command('url', { url: server.origin });
    const { width, height } = await boxOf(cell(0, 0));
    assert.deepEqual([width, height], [32, 32]);

    await click(cell(0, 2));
    await press('ArrowLeft', 'ArrowLeft', 'f');
    await until((element) => element.cellAt(0, 0).state === 'flag');
    await press('ArrowDown', 'ArrowDown', 'Enter');
    await until((element) => element.matches(':state(won)'));
    assert.deepEqual(await ask(() => window.errors), []);

    await command('refresh', {});
    await until(({ bestTimes }) => bestTimes?.length === 1);
    await click(part('hint-button'));
    await boxOf(part('hint'));
    await click(cell(0, 0));
    await boxOf(part('exploded'));
    await click(part('help-button'));
    await boxOf(part('help-panel'));
    assert.deepEqual(await ask(() => window.errors), []);
  });
}
