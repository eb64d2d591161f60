import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Game } from '../../src/engine/index.ts';
import { launchBrowser, findInShadow } from '../support/browser.js';

const folder = mkdtempSync(join(tmpdir(), 'mine-sweeper-'));
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const BOARD = { rows: 5, cols: 6, mines: 5, seed: 'file' };

/** The cells of the seed's board when it is begun at 0,0, as `[safe, mined]`. */
function surveyBoard() {
  const cells = Array.from({ length: 30 }, (_, index) => [Math.floor(index / 6), index % 6]);
  const isMine = (cell) => {
    const game = new Game(BOARD);
    game.reveal(0, 0);
    game.reveal(...cell);
    return game.status === 'lost';
  };
  return [cells.filter((cell) => !isMine(cell)), cells.filter(isMine)];
}

test('a file with only the script and the tag is won and lost with the mouse', async () => {
  copyFileSync('dist/mine-sweeper.js', join(folder, 'mine-sweeper.js'));
  const file = join(folder, 'index.html');
  writeFileSync(
    file,
    `<script src="mine-sweeper.js"></script>
    <mine-sweeper rows="5" cols="6" mines="5" seed="file"></mine-sweeper>`,
  );
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(pathToFileURL(file).href);

  const log = await page.evaluateHandle(() => {
    const events = [];
    for (const type of ['game-start', 'game-win', 'game-loss', 'game-reset', 'game-error']) {
      document.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
    }
    return events;
  });
  const click = async (selector) =>
    (await findInShadow(page, `mine-sweeper >>> ${selector}`)).click();
  const open = ([row, col]) => click(`[aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`);
  const [safe, mined] = surveyBoard();
  for (const cell of safe) await open(cell);
  await click('[part~=face]');
  await open([0, 0]);
  await open(mined[0]);

  const events = await log.jsonValue();
  const [start, win, , , loss] = events;
  assert.deepEqual(
    events.map(({ type }) => type),
    ['game-start', 'game-win', 'game-reset', 'game-start', 'game-loss'],
  );
  const size = { rows: 5, cols: 6, mines: 5 };
  const { elapsedMs, stats } = win;
  assert.deepEqual(start, { type: 'game-start', ...size, elapsedMs: start.elapsedMs });
  const standing = { ranked: true, isBest: true, bestMs: elapsedMs, timeToBeat: null, day: null };
  const rules = { guessing: 'luck', logic: 'any' };
  assert.deepEqual(win, { type: 'game-win', ...size, elapsedMs, ...standing, ...rules, stats });
  assert.ok(elapsedMs > 0 && stats.bbbv > 1 && stats.bbbvSolved === stats.bbbv);
  assert.deepEqual([loss.row, loss.col, loss.stats.left], [...mined[0], 2]);

  const best = () =>
    page.$eval('mine-sweeper', async (game) => {
      await game.updateComplete;
      const shown = game.shadowRoot.querySelector('[part~=best]').textContent.trim();
      return [shown, ...game.bestTimes.map((time) => time.elapsedMs)];
    });
  await page.reload();
  assert.deepEqual(await best(), [`Best time: ${(elapsedMs / 1000).toFixed(3)} s`, elapsedMs]);
  await page.$eval('mine-sweeper', (game) => game.setAttribute('rows', '6'));
  assert.deepEqual(await best(), ['No best time yet']);
  assert.deepEqual(errors, []);
});
