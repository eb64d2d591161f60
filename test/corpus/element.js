// Recorded games pass through the built element as real mouse input.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { readRecordedGames } from '../support/recorded-games.js';
import { serve } from '../support/server.js';

/** Between them: a loss, the middle button, question marks, early flags and a release off the board. */
const NAMES = ['04', '06', '07', '14', '15', '21', '24', '49', '52'].map((name) => `${name}.json`);
const OFF_BOARD = { x: 1190, y: 890 };

const games = readRecordedGames().filter(({ name }) => NAMES.includes(name));
assert.equal(games.length, NAMES.length, 'The corpus lacks some of these games.');

const browser = await launchBrowser({ defaultViewport: { width: 1200, height: 900 } });
const server = await serve({
  routes: { '/': '<!doctype html><script src="/dist/mine-sweeper.js"></script><body>' },
});
after(() => Promise.all([browser.close(), server.close()]));

/** Runs in the page. Returns the centre of each cell, row by row. */
async function show({ layout, marks }) {
  const game = document.createElement('mine-sweeper');
  Object.assign(game, { layout: layout.join('/'), questionMarks: marks, chording: 'classic' });
  document.body.append(game);
  await game.updateComplete;
  return [...game.shadowRoot.querySelectorAll('[role=gridcell]')].map((cell) => {
    const { left, top, width, height } = cell.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });
}

for (const { name, layout, marks, cols, events, expected } of games) {
  test(`recorded game ${name} gives its outcome and clicks through the element`, async () => {
    const page = await browser.newPage();
    await page.goto(server.origin);
    const centres = await page.evaluate(show, { layout, marks });
    let pointer;
    for (const [, kind, row, col] of events) {
      const [button, direction] = kind.split('-');
      if (!direction) continue;
      const point = row < 0 ? OFF_BOARD : centres[row * cols + col];
      if (point !== pointer) await page.mouse.move(point.x, point.y);
      pointer = point;
      await page.mouse[direction]({ button });
    }

    const { status, stats } = await page.$eval('mine-sweeper', ({ status, stats }) => ({
      status,
      stats,
    }));
    await page.close();
    const isOver = expected.outcome !== 'unfinished';
    assert.equal(status, isOver ? expected.outcome : 'playing');
    for (const key of ['left', 'right', 'chord']) assert.equal(stats[key], expected[key], key);
    for (const key of ['bbbv', 'bbbvSolved', 'openings', 'islands']) {
      assert.equal(stats[key], isOver ? expected[key] : null, key);
    }
  });
}
