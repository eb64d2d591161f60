import { Game } from 'mine-sweeper-element/engine';
import { bestMove, generateNoGuess } from 'mine-sweeper-element/solver';
import { formatMs, percentile, startTable } from '../solver/measure.js';
import { CONTENDERS, pointAt } from './contenders.js';

const PAN_FRAMES = 240;
const PAN_PIXELS = 40;
const SLOWDOWN = 4;

function summarise(times) {
  return [times.length, ...[0.5, 0.95, 1].map((share) => formatMs(percentile(times, share)))];
}

/** The CPU time of each task on the page's main thread while the work runs. */
export async function traceTasks({ page }, work) {
  await page.tracing.start({
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await page.evaluate(() => void performance.mark('main-thread'));
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'main-thread');
  return traceEvents
    .filter(
      (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.tdur,
    )
    .map(({ tdur }) => tdur / 1000);
}

async function pan(tab, printRow) {
  await tab.page.evaluate(CONTENDERS.ours.create, { rows: 1000, cols: 1000, mines: 120_000 });
  await tab.page.evaluate(() => document.body.firstChild.reveal(5, 5));
  const step = (pixels) => {
    document.body.firstChild.shadowRoot.querySelector('[part=viewport]').scrollBy(pixels, pixels);
    return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };
  const frames = [];
  for (let frame = 0; frame < PAN_FRAMES; frame++) {
    const before = await tab.cpuMs();
    await tab.page.evaluate(step, PAN_PIXELS);
    frames.push((await tab.cpuMs()) - before);
  }
  printRow([`Pan 1000×1000, a frame of ${PAN_PIXELS} px each way`, ...summarise(frames)]);
}

/** The clicks of a whole game on a no-guess board. */
function clicksThatWin(layout, start) {
  const game = new Game({ layout });
  const clicks = [];
  for (
    let next = start;
    game.status !== 'won';
    next = game.status === 'won' || bestMove(game.view)
  ) {
    clicks.push(next);
    game.reveal(next.row, next.col);
  }
  return clicks;
}

async function playSlowly(tab, printRow) {
  const start = { row: 5, col: 5 };
  const layout = generateNoGuess({ rows: 16, cols: 30, mines: 99, start, seed: 'bench' });
  await tab.clear();
  await tab.page.evaluate(CONTENDERS.ours.create, { layout });
  await tab.page.emulateCPUThrottling(SLOWDOWN);
  const inputs = [];
  const tasks = await traceTasks(tab, async () => {
    for (const place of clicksThatWin(layout, start)) {
      await pointAt(tab, 'ours', place);
      await tab.page.mouse.down();
      inputs.push(await tab.time(() => tab.page.mouse.up()));
    }
  });
  const status = await tab.page.evaluate(() => document.body.firstChild.status);
  if (status !== 'won') throw new Error(`The Expert game ended as ${status}.`);
  printRow([`Expert, CPU slowed ${SLOWDOWN}×, release to frame`, ...summarise(inputs)]);
  printRow([`Expert, CPU slowed ${SLOWDOWN}×, each task`, ...summarise(tasks)]);
  const long = tasks.filter((ms) => ms > 50).map(formatMs);
  console.log(`\nTasks over 50 ms, in order: ${long.join(', ') || 'none'}`);
}

export async function measureSmoothness(stage) {
  const tab = await stage.open('ours');
  const headings = ['Work', 'Count', 'Median', '95th percentile', 'Longest'];
  const printRow = startTable('Frames and input, in main-thread CPU time', headings);
  await pan(tab, printRow);
  await playSlowly(tab, printRow);
  await tab.page.close();
}
