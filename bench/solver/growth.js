/*
 * How the time of `verify`, `review` and `readGame` grows with the job.
 *
 *   npm run bench:growth
 */
import { readGame, writeGame } from 'mine-sweeper-element/formats';
import { verify } from 'mine-sweeper-element/replay';
import { review } from 'mine-sweeper-element/review';
import { probabilities } from 'mine-sweeper-element/solver';
import { Minefield } from '../../dist/esm/engine/minefield.js';
import { PLAIN_RULES } from '../../dist/esm/engine/setup.js';
import { viewOf } from '../../dist/esm/engine/view.js';
import { encode } from '../../dist/esm/replay/encode.js';
import { blankRecord } from '../../dist/esm/replay/record.js';
import { formatMs, formatSize, percentile, startTable } from './measure.js';

const SIZES = [
  { rows: 16, cols: 30, mines: 99 },
  { rows: 48, cols: 100, mines: 990 },
];
const GAMES = 10;
const ROUNDS = 41;
const ONE_CLICK_ON_A_MILLION_CELLS = 'ms1-B_AP4jCELCEIRhhCEYb0I_867e329b';

/** A win by logic, with every mine flagged, and with a lucky guess wherever logic is stuck. */
function wonGame(size, seed) {
  const setup = { ...PLAIN_RULES, ...size, firstClick: 'opening', seed, fixed: false };
  const field = new Minefield(setup, null);
  const moves = [];
  const play = (action, index) => {
    if (field[action](index, false).length) moves.push({ action, index, time: 200 * moves.length });
  };
  play('reveal', 3 * size.cols + 3);
  while (!field.isOver) {
    const { values } = probabilities(viewOf(field));
    const covered = [...values.keys()].filter((cell) => field.looks[cell] === 9);
    const certain = covered.filter((cell) => values[cell] % 1 === 0);
    for (const cell of certain) play(values[cell] ? 'mark' : 'reveal', cell);
    if (!certain.length)
      play(
        'reveal',
        covered.find((cell) => !field.layout.isMine[cell]),
      );
  }
  return encode({ ...blankRecord(setup, field.layout), moves, elapsedMs: moves.at(-1).time });
}

async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const games = SIZES.map((size) =>
  Array.from({ length: GAMES }, (_, game) => {
    const code = wonGame(size, `growth ${game}`);
    return { code, rawvf: writeGame(code, 'rawvf'), evf: writeGame(code, 'evf') };
  }),
);
const CALLS = {
  verify: ({ code }) => verify(code),
  review: ({ code }) => review(code),
  'readGame, RAWVF': ({ rawvf }) => readGame(rawvf),
  'readGame, EVF': ({ evf }) => readGame(evf),
};

const printRow = startTable('CPU time a won game', ['Call', ...SIZES.map(formatSize), 'Ratio']);
for (const [name, call] of Object.entries(CALLS)) {
  const times = SIZES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, all] of games.entries()) {
      const ms = await cpuMs(async () => {
        for (const game of all) await call(game);
      });
      times[at].push(ms / GAMES);
    }
  }
  const [usual, large] = times.map((each) => percentile(each, 0.5));
  printRow([name, formatMs(usual), formatMs(large), (large / usual).toFixed(1)]);
}

console.log('\nOne click on a million cells');
for (const call of [verify, review])
  console.log(`${call.name}: ${formatMs(await cpuMs(() => call(ONE_CLICK_ON_A_MILLION_CELLS)))}`);
