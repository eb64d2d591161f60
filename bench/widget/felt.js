/* The work that a player waits for most often, with real input and with motion on. */
import { Game } from 'mine-sweeper-element/engine';
import { startTable } from '../solver/measure.js';
import { boardThatOpens } from './boards.js';
import { CONTENDERS, pointAt } from './contenders.js';
import { interleave, ratio, spread } from './rounds.js';

const NAMES = Object.keys(CONTENDERS);
const EXPERT = { rows: 16, cols: 30, mines: 99 };

/** The cells of a board that open only themselves. */
function numberedCells({ rows, cols, layout }) {
  const places = Array.from({ length: rows * cols }, (_, at) => ({
    row: Math.floor(at / cols),
    col: at % cols,
  }));
  return places.filter(({ row, col }) => {
    const game = new Game({ layout });
    return game.reveal(row, col).length === 1 && game.status === 'playing';
  });
}

async function clicks(stage, rounds) {
  const board = { ...boardThatOpens(0, EXPERT, 1), opened: 0 };
  const places = numberedCells(board);
  const tabs = await Promise.all(NAMES.map((name) => stage.open(name)));
  const entrants = NAMES.map((name, at) => async (round) => {
    const tab = tabs[at];
    if (!round) await tab.page.evaluate(CONTENDERS[name].create, board);
    await pointAt(tab, name, places[(round * 37) % places.length]);
    const ms = await tab.timeUntilStill(async () => {
      await tab.page.mouse.down();
      // A hand holds the button for a few frames.
      await new Promise((resolve) => setTimeout(resolve, 60));
      await tab.page.mouse.up();
    });
    const opened = await tab.page.evaluate(CONTENDERS[name].countOpen);
    if (opened !== round + 1) throw new Error(`${name} has opened ${opened}, not ${round + 1}.`);
    return ms;
  });
  const times = await interleave(rounds, entrants);
  await Promise.all(tabs.map(({ page }) => page.close()));
  return times;
}

/** Each round has a new process, in which the script has loaded and nothing else has run. */
function firstBoards(stage, rounds, ourPage = 'ours') {
  const entrants = NAMES.map((name) => async () => {
    const tab = await stage.open(name === 'ours' ? ourPage : name);
    const ms = await tab.time(() => tab.page.evaluate(CONTENDERS[name].create, EXPERT));
    await tab.page.browserContext().close();
    return ms;
  });
  return interleave(rounds, entrants);
}

async function openEditor(stage, rows, cols) {
  const tab = await stage.open('ours');
  await tab.page.$eval(
    'body',
    (body, html) => (body.innerHTML = html),
    `<mine-sweeper rows="${rows}" cols="${cols}" controls="editor"></mine-sweeper>`,
  );
  await tab.page.locator('>>> [part~=editor-button]').click();
  const cell = await tab.page.waitForSelector(
    '>>> [part~=panel] [aria-rowindex="3"] [aria-colindex="3"]',
    { visible: true },
  );
  await cell.hover();
  return tab;
}

async function strokes(stage, rounds) {
  const tabs = [await openEditor(stage, 50, 100), await openEditor(stage, 1000, 1000)];
  const stroke = (tab) => () =>
    tab.timeUntilStill(async () => {
      await tab.page.mouse.down();
      await tab.page.mouse.up();
    });
  const times = await interleave(rounds, tabs.map(stroke));
  await Promise.all(tabs.map(({ page }) => page.close()));
  return times;
}

export async function measureFelt(stage, rounds) {
  const printRow = startTable('Main-thread CPU time: median (quartiles)', [
    'Work',
    'This widget',
    'Peer',
    'Bare divs',
    'Peer / this',
    'This / bare',
  ]);
  const works = {
    'One click on Expert, until all is still': clicks,
    'The first Expert board of a page': firstBoards,
    'The same, from the single file': (stage, rounds) => firstBoards(stage, rounds, 'single'),
  };
  for (const [title, measure] of Object.entries(works)) {
    const [ours, peer, floor] = await measure(stage, rounds);
    printRow([title, ...[ours, peer, floor].map(spread), ratio(peer, ours), ratio(ours, floor)]);
  }
  const [small, large] = await strokes(stage, rounds);
  console.log(
    `\nA stroke in the editor: ${spread(small)} on 50×100, ${spread(large)} on 1000×1000: ${ratio(large, small)}`,
  );
}
