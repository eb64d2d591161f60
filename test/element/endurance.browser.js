/* global SETTINGS */
import { expect } from '@open-wc/testing';
import { describeLook } from '../../src/engine/cell.js';
import { createRandom } from '../../src/engine/random.js';
import { createWidget, part, parts } from '../support/widget.js';

// The test runner fills this from the settings STEPS and SEED.
const { steps = 1500, seed = 'endurance' } = SETTINGS;

const ATTRIBUTES = {
  rows: [null, 1, 4, 9, 60, 'x'],
  cols: [null, 1, 5, 12, 70, -2],
  mines: [null, 0, 3, 12, 9999],
  level: [null, 'beginner', 'intermediate'],
  layout: [null, null, null, '*o./.../s.*', '*./.'],
  seed: ['a', 'b', 'c', 'd'],
  'first-click': [null, 'safe', 'any'],
  'question-marks': [null, 'off'],
  'flag-limit': [null, ''],
  'win-by-flags': [null, ''],
  theme: [null, 'dark', 'classic'],
  lang: [null, 'ar', 'de'],
  controls: [null, 'none', 'all'],
  'storage-key': [null, 'other'],
  autosave: [null, null, ''],
};

const STATUSES = ['ready', 'preparing', 'playing', 'paused', 'won', 'lost', 'replaying'];
const STATE_PARTS = Array.from({ length: 15 }, (_, look) => describeLook(look).state);

/** Each step, as often as it stands in the list. */
function stepsFor(widget, homes, random) {
  const pick = (list) => list[random(list.length)];
  const place = () => [random(widget.config.rows), random(widget.config.cols)];
  const weighted = [
    [10, () => widget.reveal(...place())],
    [6, () => widget.mark(...place())],
    [4, () => widget.chord(...place())],
    [3, () => ['won', 'lost'].includes(widget.status) && widget.newGame()],
    [1, () => widget.retry()],
    [2, () => widget.undo()],
    [1, () => widget.pause()],
    [3, () => widget.resume()],
    [1, () => (widget.showProbabilities = !random(4))],
    [1, async () => (random(3) ? widget.stopReplay() : widget.replay())],
    [1, async () => random(3) || widget.load(await widget.save())],
    [1, () => part(widget, 'viewport').scrollTo(random(2000), random(2000))],
    [2, () => pick(homes).append(widget)],
    [1, () => widget.remove()],
    [
      2,
      () => {
        const name = pick(Object.keys(ATTRIBUTES));
        const value = pick(ATTRIBUTES[name]);
        if (value === null) widget.removeAttribute(name);
        else widget.setAttribute(name, value);
      },
    ],
  ];
  return weighted.flatMap(([weight, step]) => Array(weight).fill(step));
}

/** Everything on screen that disagrees with the game. */
function disagreements(widget) {
  const found = [];
  const check = (what, shown, truth) =>
    shown !== truth && found.push(`${what}: ${shown}, not ${truth}`);
  const { status, config } = widget;
  const grid = part(widget, 'board');
  let count = 0;
  for (const line of grid.children) {
    for (const cell of line.children) {
      const [down, across] = [line.ariaRowIndex - 1, cell.ariaColIndex - 1];
      const isTurned = Number(grid.ariaRowCount) !== config.rows;
      const [row, col] = isTurned ? [config.rows - 1 - across, down] : [down, across];
      const { state, count: number } = widget.cellAt(row, col);
      const shown = [...cell.part].filter((name) => STATE_PARTS.includes(name)).join();
      check(`cell ${row},${col}`, shown, state);
      if (state === 'open')
        check(`number ${row},${col}`, cell.textContent, number ? `${number}` : '');
      check(
        `picture ${row},${col}`,
        cell.querySelectorAll('svg').length,
        Number(
          /flag|mine|exploded/.test(state) || (state !== 'open' && cell.part.contains('hint-safe')),
        ),
      );
      count++;
    }
  }
  if (config.rows * config.cols <= 2000) check('cells', count, config.rows * config.cols);
  const sides = (...both) => both.map(Number).sort().join();
  check('size', sides(grid.ariaRowCount, grid.ariaColCount), sides(config.rows, config.cols));
  check('tab stops', grid.querySelectorAll('[tabindex="0"]').length, 1);
  check('states', STATUSES.filter((each) => widget.matches(`:state(${each})`)).join(), status);
  check('resume buttons', parts(widget, 'resume-button').length, Number(status === 'paused'));
  if (status !== 'replaying') {
    check(
      'face',
      part(widget, 'face').part[1],
      ['won', 'lost'].includes(status) ? status : 'smile',
    );
    check('results', parts(widget, 'result').length, Number(['won', 'lost'].includes(status)));
  }
  const counter = part(widget, 'counter')
    .getAttribute('aria-label')
    .replaceAll(/[^\d-]/g, '');
  check('counter', counter, `${widget.minesLeft}`);
  return found;
}

it(`keeps the screen true to the game for ${steps} random steps from the seed "${seed}"`, async function () {
  this.timeout(30_000 + steps * 100);
  const widget = await createWidget(
    { seed: 'a', worker: 'off' },
    '<div><div></div><div></div></div>',
  );
  const homes = [
    widget.parentElement,
    widget.parentElement.firstElementChild.attachShadow({ mode: 'open' }),
  ];
  const random = createRandom(seed);
  const choices = stepsFor(widget, homes, random);
  const { warn } = console;
  console.warn = () => {};
  try {
    for (let step = 0; step < steps; step++) {
      await choices[random(choices.length)]();
      // Now and then timers, frames and the parts that load late get their turn.
      if (step % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
      while (!(await widget.updateComplete));
      expect(disagreements(widget), `step ${step}`).to.deep.equal([]);
    }
  } finally {
    console.warn = warn;
    widget.remove();
  }
  const seen = new Set(widget.events.types());
  expect(seen).to.include.all.keys(
    'game-win',
    'game-loss',
    'game-pause',
    'game-undo',
    'game-reset',
  );
});
