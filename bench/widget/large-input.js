import { formatMs, percentile, startTable } from '../solver/measure.js';
import { traceTasks } from './smoothness.js';

const CODE = 'ms1-B_AP4jCELCEIRhhCEYb0I_867e329b';
const RUNS = 3;

/** Each runs in the page. `until` waits for a function to give something. */
const CASES = {
  'One click on a million cells, as a link to play': async (game, until, code) => {
    location.hash = `game=${code}`;
    await until(() => game.status === 'won');
  },
  'The same, as a link to watch, and its review': async (game, until, code) => {
    location.hash = `replay=${code}`;
    await until(() => game.config.rows === 1000 && game.cellAt(5, 5).state === 'open');
    await game.openPanel('review');
    await until(() => game.shadowRoot.querySelector('[part=lead]'));
  },
  'A RAWVF of a million events': (game) => game.open(window.longReplay),
};

function makeLongReplay() {
  const events = '0 mv (8 8)\n'.repeat(999_990);
  window.longReplay = new Blob([
    `Width: 2\nHeight: 1\nBoard:\n*0\n${events}0 lc (24 8)\n0 lr (24 8)`,
  ]);
}

export async function measureLargeInput(stage) {
  const printRow = startTable(`Large input in a new page: the median of ${RUNS} runs`, [
    'Input',
    'CPU time',
    'Longest task',
  ]);
  for (const [name, work] of Object.entries(CASES)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const tab = await stage.open('ours', {
        body: '<mine-sweeper links controls="all"></mine-sweeper>',
      });
      await tab.page.evaluate(makeLongReplay);
      await tab.painted();
      const until =
        'async (holds) => { while (!holds()) await new Promise((go) => setTimeout(go, 50)); }';
      const tasks = await traceTasks(tab, () =>
        tab.timeUntilStill(() =>
          tab.page.evaluate(`(${work})(document.body.firstChild, ${until}, '${CODE}')`),
        ),
      );
      runs.push([tasks.reduce((sum, ms) => sum + ms), tasks.reduce((a, b) => Math.max(a, b))]);
      await tab.page.close();
    }
    printRow([
      name,
      ...[0, 1].map((at) =>
        formatMs(
          percentile(
            runs.map((run) => run[at]),
            0.5,
          ),
        ),
      ),
    ]);
  }
}
