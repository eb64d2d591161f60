/* Nothing moves or changes size in the tightest boxes. `screen-suite.js` has the usual windows. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findWidget } from '../support/page-play.js';
import { CLASSIC, startSite } from '../support/site.js';

const { publish, visit } = await startSite({ folders: ['dist', 'test'], scrollbars: true });

const PLACES = {
  '640×360': [640, 360, ''],
  'a 360×360 box': [800, 600, 'width: 360px; height: 360px'],
};

/** Runs in the page. Gives what was wrong at each step. */
async function tour(element) {
  const { screenFaults } = await import('/test/view/screen-faults.js');
  const part = (name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (condition) => {
    while (!condition()) await frame();
  };
  const press = async (name) => {
    if (!part(`${name}-button`).checkVisibility()) await press('more');
    part(`${name}-button`).focus({ preventScroll: true });
    part(`${name}-button`).click();
    await element.updateComplete;
  };
  const { rows, cols } = element.config;
  const revealAll = (isOver) => {
    for (let index = 0; index < rows * cols && !isOver(); index++) {
      element.reveal(Math.floor(index / cols), index % cols);
      if (element.status === 'lost' && !isOver()) element.undo();
    }
  };
  const panel = (name) => async () => {
    if (part('panel')) await press('close');
    await press(name);
    await until(() => part(`${name}-panel`));
  };
  const steps = {
    playing: () => element.reveal(4, 4),
    hint: () => element.hint(),
    probabilities: () => ((element.showProbabilities = true), until(() => part('probability'))),
    paused: () => ((element.showProbabilities = false), element.pause()),
    ...Object.fromEntries(
      ['levels', 'settings', 'help', 'editor', 'stats', 'share'].map((name) => [name, panel(name)]),
    ),
    copied: async () => (await press('game-link'), until(() => part('copied'))),
    lost: async () => {
      element.resume();
      revealAll(() => element.status === 'lost');
      await until(() => part('note'));
    },
    replaying: () => element.replay(),
    won: () => (element.stopReplay(), element.undo(), revealAll(() => element.status === 'won')),
    'bad attribute': () =>
      (element.chording = 'a mistake that is long enough to take a line or two'),
    preparing: () => (
      Object.assign(element, { chording: null, noGuess: true }),
      element.reveal(4, 4)
    ),
    ready: () => element.newGame(),
  };

  const measure = () => {
    const boxes = [element, part('viewport')].map((each) => each.getBoundingClientRect());
    const { offsetWidth, offsetHeight } = part('board');
    return JSON.stringify([boxes, offsetWidth, offsetHeight, scrollX, scrollY]);
  };
  await until(() => part('frame').lang === element.lang);
  const before = measure();
  const faults = [];
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await element.updateComplete;
    await frame();
    const isStatus = ['playing', 'paused', 'lost', 'replaying', 'won', 'ready'].includes(name);
    if (isStatus && element.status !== name) faults.push(`${name}: the game is ${element.status}`);
    if (measure() !== before) faults.push(`${name}: ${before} became ${measure()}`);
    for (const animation of element.shadowRoot.getAnimations()) animation.finish();
    await frame();
    for (const fault of screenFaults(element, '.surface')) faults.push(`${name}: ${fault}`);
  }
  return faults;
}

for (const [place, [width, height, style]] of Object.entries(PLACES)) {
  test(`each level stands still through a whole game in ${place}`, async (t) => {
    const path = publish(
      `${CLASSIC}<body style="margin: 8px; min-height: 200vh; text-align: center">`,
    );
    const page = await visit(t, path, (each) => each.setViewport({ width, height }));
    for (const level of ['beginner', 'intermediate', 'expert']) {
      for (const lang of ['en', 'de']) {
        const tag = `<mine-sweeper level="${level}" lang="${lang}" style="${style}" controls="all" seed="still"></mine-sweeper>`;
        await page.$eval('body', (body, html) => (body.innerHTML = html), tag);
        const widget = await findWidget(page);
        assert.deepEqual(await widget.evaluate(tour), [], `${level}, ${lang}`);
        const box = await widget.boundingBox();
        assert.ok(box.y + box.height <= height, `${level}, ${lang} is ${box.height} px high`);
      }
    }
    assert.deepEqual(page.errors, []);
  });
}

test('a widget that reaches below the window never scrolls the page', async (t) => {
  const tag = '<mine-sweeper lang="en" controls="all" seed="still"></mine-sweeper>';
  const path = publish(
    `${CLASSIC}<p style="height: 400px"></p>${tag}<p style="height: 900px"></p>`,
  );
  const page = await visit(t, path, (each) => each.setViewport({ width: 1366, height: 650 }));
  assert.deepEqual(await (await findWidget(page)).evaluate(tour), []);
});
