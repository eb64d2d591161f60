import { LEVELS } from 'mine-sweeper-element/engine';
import { probabilities } from 'mine-sweeper-element/solver';
import { createLayout } from '../../dist/esm/engine/layout.js';
import { Minefield } from '../../dist/esm/engine/minefield.js';
import { placeMines, protectedCells } from '../../dist/esm/engine/placement.js';
import { createRandom } from '../../dist/esm/engine/random.js';
import { viewOf } from '../../dist/esm/engine/view.js';
import { Referee } from '../../dist/esm/solver/referee.js';
import { finish } from '../../dist/esm/engine/task.js';
import { formatMs, percentile, startTable, timed } from './measure.js';

const GAMES = 1000;

/** Opens every cell that is provably safe, and where there is none, any cell that may be. */
function play(guessing, seed, times) {
  const { expert } = LEVELS;
  const random = createRandom(seed);
  const field = new Minefield(expert, null);
  const start = random(expert.rows * expert.cols);
  const isMine = placeMines(expert, protectedCells(expert, start, 'opening'), random);
  field.place(createLayout(expert, isMine));
  field.reveal(start);
  const referee = new Referee(field, guessing === 'strict');

  while (!field.isOver) {
    const view = viewOf(field);
    const { values } = probabilities(view);
    const possible = [...values.keys()].filter((cell) => view.cells[cell] < 0 && values[cell] < 1);
    const safe = possible.filter((cell) => !values[cell]);
    for (const cell of safe.length ? safe : [possible[random(possible.length)]]) {
      if (field.looks[cell] <= 8) continue;
      const { result, ms } = timed(() => finish(referee.judge([cell], `${seed} ${cell}`)));
      times[safe.length ? 'safe' : 'guess'].push(ms);
      field.moveMines(result);
      field.reveal(cell);
    }
  }
  return field.status === 'won';
}

export function measureGuessing({ games = GAMES, seed }) {
  const printRow = startTable(
    'Expert games of a player who guesses at random, but only if forced',
    ['Rule', 'Won', 'Move', 'Moves', 'Median', '99th percentile', 'Longest'],
  );
  for (const guessing of ['fair', 'strict']) {
    const times = { safe: [], guess: [] };
    let wins = 0;
    for (let game = 0; game < games; game++) if (play(guessing, `${seed} ${game}`, times)) wins++;
    for (const [move, all] of Object.entries(times)) {
      const figures = [0.5, 0.99, 1].map((at) => formatMs(percentile(all, at)));
      printRow([guessing, `${wins} of ${games}`, move, all.length, ...figures]);
    }
  }
}
