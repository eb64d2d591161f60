import { Game } from 'mine-sweeper-element/engine';
import { countMines } from '../../dist/esm/engine/layout.js';
import { placeMines } from '../../dist/esm/engine/placement.js';
import { createRandom } from '../../dist/esm/engine/random.js';
import { adviceTask } from '../../dist/esm/solver/advice.js';
import { noGuessTask } from '../../dist/esm/solver/no-guess.js';
import { formatMs, formatSize, percentile, startTable, timed } from './measure.js';

const HUGE = { rows: 1000, cols: 1000, mines: 200_000 };
const GENERATED = [HUGE, { ...HUGE, mines: 500_000 }, { rows: 100, cols: 100, mines: 7000 }];

function afterFirstClick(seed) {
  const game = new Game({ ...HUGE, seed });
  game.reveal(500, 500);
  return game.view;
}

/** Safe cells opened at random tangle the whole board, far beyond what play can reach. */
function scattered(percent, seed) {
  const random = createRandom(seed);
  const isMine = placeMines(HUGE, [], random);
  const cells = Int8Array.from(countMines(HUGE, isMine), (count, index) =>
    isMine[index] || random(100) >= percent ? -1 : count,
  );
  return { ...HUGE, cells };
}

export function measureLimits({ seed }) {
  const printRow = startTable('The hardest requests, and the slices that they run in', [
    'Request',
    'Answer',
    'CPU time',
    'Median slice',
    '99th percentile',
    'Longest slice',
  ]);
  function measure(name, task, describe) {
    const slices = [];
    const { result, ms } = timed(() => {
      for (;;) {
        // The wall clock also counts other programs, and CPU time other threads. Both are ceilings.
        const start = performance.now();
        const step = timed(() => task.next());
        slices.push(Math.min(step.ms, performance.now() - start));
        if (step.result.done) return step.result.value;
      }
    });
    const lengths = [0.5, 0.99, 1].map((share) => formatMs(percentile(slices, share)));
    printRow([name, describe(result), formatMs(ms), ...lengths]);
  }

  const hint = (name, view) =>
    measure(
      `Hint, ${formatSize(HUGE)}, ${name}`,
      adviceTask(view, { flags: [], near: 500_500, canFlag: true }),
      ({ reason }) => reason,
    );
  hint('one click', afterFirstClick(seed));
  for (const percent of [20, 90]) hint(`${percent}% open`, scattered(percent, seed));
  for (const size of GENERATED) {
    measure(`No-guess, ${formatSize(size)}`, noGuessTask({ ...size, start: 0, seed }), (board) =>
      board ? 'a board' : 'gives up',
    );
  }
}
