import { startTable } from '../solver/measure.js';
import { boardThatOpens, FIRST } from './boards.js';
import { CONTENDERS, pointAt } from './contenders.js';
import { interleave, ratio, spread } from './rounds.js';

async function timeCreating(tab, name, size) {
  await tab.clear();
  return tab.time(() => tab.page.evaluate(CONTENDERS[name].create, size));
}

async function timeOpening(tab, name, board) {
  const { create, countOpen } = CONTENDERS[name];
  await tab.clear();
  await tab.page.evaluate(create, board);
  await pointAt(tab, name, FIRST);
  await tab.page.mouse.down();
  const ms = await tab.time(() => tab.page.mouse.up());
  const opened = await tab.page.evaluate(countOpen);
  if (opened !== board.opened) throw new Error(`${name} opened ${opened}, not ${board.opened}.`);
  return ms;
}

/** This widget, the peer and the floor on the same boards. */
export async function compareWithPeer(stage, rounds) {
  const names = Object.keys(CONTENDERS);
  const tabs = await Promise.all(names.map((name) => stage.open(name)));
  const printRow = startTable('Main-thread CPU time up to the painted frame: median (quartiles)', [
    'Work',
    'This widget',
    'Peer',
    'Bare divs',
    'Peer / this',
  ]);
  const small = { rows: 16, cols: 30 };
  const large = { rows: 100, cols: 100 };
  const few = Math.ceil(rounds / 4);
  // The peer's flood is recursive, and overflows the stack on 100×100 with far fewer mines.
  const works = [
    ['Nothing', rounds, (tab) => tab.time(() => tab.page.evaluate(() => {})), () => null],
    ['Create Expert', rounds, timeCreating, () => ({ ...small, mines: 99 })],
    [
      'Open most of 16×30',
      rounds,
      timeOpening,
      (seed) => boardThatOpens(0.8, { ...small, mines: 20 }, seed),
    ],
    ['Create 100×100', few, timeCreating, () => ({ ...large, mines: 1500 })],
    [
      'Open most of 100×100',
      few,
      timeOpening,
      (seed) => boardThatOpens(0.8, { ...large, mines: 600 }, seed),
    ],
  ];
  for (const [title, count, time, boardFor] of works) {
    const entrants = names.map((name, at) => (round) => time(tabs[at], name, boardFor(round)));
    const [ours, peer, floor] = await interleave(count, entrants);
    printRow([title, ...[ours, peer, floor].map(spread), ratio(peer, ours)]);
  }
  await Promise.all(tabs.map(({ page }) => page.close()));
}

/** How this widget's own cost grows up to a million cells. */
export async function compareSizes(stage, rounds) {
  const tab = await stage.open('ours');
  const printRow = startTable('Growth with the board', ['Work', 'Smaller', '1000×1000', 'Ratio']);
  const square = (side, density) => ({
    rows: side,
    cols: side,
    mines: Math.round(side * side * density),
  });

  const creations = [100, 1000].map((side) => () => timeCreating(tab, 'ours', square(side, 0.15)));
  const [hundred, thousand] = await interleave(rounds, creations);
  printRow([
    'Create, against 100×100',
    spread(hundred),
    spread(thousand),
    ratio(thousand, hundred),
  ]);

  const boards = [316, 1000].map((side) => boardThatOpens(0.95, square(side, 0.01), 1));
  const openings = boards.map((board) => () => timeOpening(tab, 'ours', board));
  const [tenth, whole] = await interleave(Math.ceil(rounds / 2), openings);
  printRow(['Open nearly all, against 316×316', spread(tenth), spread(whole), ratio(whole, tenth)]);
  await tab.page.close();

  const fresh = await stage.open('ours');
  await timeOpening(fresh, 'ours', boards[1]);
  const megabytes = ((await fresh.memoryBytes()) / 1e6).toFixed(1);
  console.log(`\nMemory of the whole page after that click on 1000×1000: ${megabytes} MB`);
  await fresh.page.close();
}
