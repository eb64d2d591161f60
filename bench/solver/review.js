/*
 * The time of `review` on the recorded Expert games of a folder of replay files.
 *
 *   npm run bench:review -- FOLDER
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGame } from 'mine-sweeper-element/formats';
import { verify } from 'mine-sweeper-element/replay';
import { review } from 'mine-sweeper-element/review';

const ROUNDS = 7;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of replay files: npm run bench:review -- FOLDER');

const byBoard = new Map();
for (const name of readdirSync(folder, { recursive: true }).filter((each) =>
  /\.(evf|avf|rmv|mvf|rawvf)$/.test(each),
)) {
  // A file that is refused has no game to review.
  const { code, layout } = await readGame(readFileSync(join(folder, name)), name).catch(() => ({}));
  if (code && verify(code).config.level === 'expert') byBoard.set(layout, code);
}
const codes = [...byBoard.values()];
if (!codes.length) throw new Error(`${folder} has no Expert replay.`);

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounds = Array.from({ length: ROUNDS }, () => codes.map((code) => cpuMs(() => review(code))));
const times = codes.map((_, game) => median(rounds.map((round) => round[game])));
const exact = codes.filter((code) => review(code).exact).length;
console.log(
  `${codes.length} Expert games, ${exact} of them exact. CPU time of the process, in ms:`,
);
console.table({ median: median(times), slowest: Math.max(...times), 'first call': rounds[0][0] });
