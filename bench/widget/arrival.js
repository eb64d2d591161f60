/* What a visitor waits for: from the request for a page to its first painted board, on a slow phone. */
import { LEVELS } from '../../dist/esm/engine/levels.js';
import { startTable } from '../solver/measure.js';
import { interleave, ratio, spread } from './rounds.js';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const CPU_SLOWDOWN = 4;

const ourTag = ({ rows, cols, mines }) =>
  `<mine-sweeper rows="${rows}" cols="${cols}" mines="${mines}"></mine-sweeper>`;

/** For each script, its tag and the selector of its cells. */
const ENTRANTS = {
  ours: [ourTag, '[role=gridcell]'],
  single: [ourTag, '[role=gridcell]'],
  peer: [
    ({ rows, cols, mines }) =>
      `<minesweeper-game rows="${rows}" columns="${cols}" bombs="${mines}"></minesweeper-game>`,
    '[data-row][data-column]',
  ],
};

/** Runs in the page. Resolves at the end of the first frame that has every cell. */
async function firstBoard(selector, cells) {
  const widget = document.body.firstElementChild;
  await customElements.whenDefined(widget.localName);
  do await new Promise(requestAnimationFrame);
  while (widget.shadowRoot.querySelectorAll(selector).length < cells);
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  return performance.now();
}

/** Each visit has a new process and an empty cache. */
async function visit(stage, name, size) {
  const [tag, selector] = ENTRANTS[name];
  const watch = `window.arrival = (${firstBoard})('${selector}', ${size.rows * size.cols})`;
  const tab = await stage.open(name, {
    body: `${tag(size)}<script>${watch}</script>`,
    async prepare({ page, protocol }) {
      await protocol.send('Network.enable');
      await protocol.send('Network.emulateNetworkConditions', NETWORK);
      await page.emulateCPUThrottling(CPU_SLOWDOWN);
    },
  });
  const ms = await tab.page.evaluate(() => window.arrival);
  await tab.page.browserContext().close();
  return ms;
}

export async function measureArrival(stage, rounds) {
  const printRow = startTable(
    'From the request to the painted board, at 150 ms and 1.6 Mbit/s with the CPU slowed 4×: median (quartiles)',
    ['Board', 'The module', 'The single file', 'Peer', 'Peer / module'],
  );
  const boards = { Beginner: LEVELS.beginner, Expert: LEVELS.expert };
  for (const [title, size] of Object.entries(boards)) {
    const entrants = Object.keys(ENTRANTS).map((name) => () => visit(stage, name, size));
    const [ours, single, peer] = await interleave(rounds, entrants);
    printRow([title, ...[ours, single, peer].map(spread), ratio(peer, ours, 2)]);
  }
}
