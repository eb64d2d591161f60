import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { LEVELS } from 'mine-sweeper-element/engine';
import { generateNoGuess } from 'mine-sweeper-element/solver';
import { parseLayout } from '../../dist/esm/engine/layout-text.js';
import { countMines } from '../../dist/esm/engine/layout.js';
import { createRandom } from '../../dist/esm/engine/random.js';
import { measureBoard } from '../../dist/esm/engine/statistics.js';
import { formatMs, formatSize, mean, percentile, startTable, timed } from './measure.js';

const COMPARED = [
  ...Object.values(LEVELS),
  { ...LEVELS.expert, mines: 130 },
  { ...LEVELS.expert, mines: 170 },
];
const LARGE = { rows: 100, cols: 100, mines: 2000 };
/** The two programs take turns, so that both meet the same load on the machine. */
const TURN = 50;

/** The CPU times that Simon Tatham's Mines reports for some boards; none if it is not installed. */
function peerTimes({ rows, cols, mines }, boards, seed) {
  const { stdout } = spawnSync(
    'sgt-mines',
    ['--generate', boards, '--time-generation', `${cols}x${rows}n${mines}#${seed}`],
    // Debian puts games outside the usual PATH.
    {
      encoding: 'utf8',
      env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` },
    },
  );
  return [...(stdout ?? '').matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => seconds * 1000);
}

/** The start is a random cell, as it is for the peer. */
function generate(size, seed, logic) {
  const random = createRandom(`start ${seed}`);
  const start = { row: random(size.rows), col: random(size.cols) };
  const { result, ms } = timed(() => generateNoGuess({ ...size, start, seed, logic }));
  if (!result) throw new Error(`Gave up on ${formatSize(size)} with the seed "${seed}".`);
  const layout = parseLayout(result);
  const counts = countMines(layout, layout.isMine);
  return { ms, bbbv: measureBoard({ ...layout, counts, looks: counts }).bbbv };
}

export function measureNoGuess({ boards, seed }) {
  const printRow = startTable(`CPU time a no-guess board, over ${boards} boards of each size`, [
    'Board',
    'Median',
    '99th percentile',
    'sgt-mines median',
    'Ratio',
    'Mean 3BV',
  ]);
  for (let board = 0; board < TURN; board++) {
    for (const size of COMPARED) generate(size, `warm-up ${board}`);
  }
  for (const size of [...COMPARED, LARGE]) {
    const ours = [];
    const theirs = [];
    while (ours.length < boards) {
      const turn = Math.min(TURN, boards - ours.length);
      if (size !== LARGE) theirs.push(...peerTimes(size, turn, `${seed}${ours.length}`));
      for (let left = turn; left; left--) ours.push(generate(size, `${seed} ${ours.length}`));
    }
    const times = ours.map(({ ms }) => ms);
    const median = percentile(times, 0.5);
    const peerMedian = percentile(theirs, 0.5);
    printRow([
      formatSize(size),
      formatMs(median),
      formatMs(percentile(times, 0.99)),
      theirs.length ? formatMs(peerMedian) : 'not run',
      theirs.length ? (median / peerMedian).toFixed(2) : '',
      mean(ours.map(({ bbbv }) => bbbv)).toFixed(1),
    ]);
  }
}

export function measureGrades({ boards, levels, seed }) {
  const printRow = startTable(`CPU time a graded board, over ${boards} boards of each`, [
    'Level',
    'Grade',
    'Median',
    '99th percentile',
  ]);
  for (const level of levels) {
    for (const logic of ['easy', 'medium', 'hard']) {
      const time = (_, board) => generate(LEVELS[level], `${seed} ${board}`, logic).ms;
      const times = Array.from({ length: boards }, time);
      printRow([level, logic, ...[0.5, 0.99].map((at) => formatMs(percentile(times, at)))]);
    }
  }
}
