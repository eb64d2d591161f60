import { Game, LEVELS } from 'mine-sweeper-element/engine';
import { bestMove, probabilities } from 'mine-sweeper-element/solver';
import {
  confidenceInterval,
  formatMs,
  formatPercent,
  mean,
  percentile,
  startTable,
  timed,
} from './measure.js';

/** At 10,000 games, chance alone moves a win rate by up to a point. */
const GAMES = { beginner: 100_000, intermediate: 50_000, expert: 20_000 };
const TIMED_GAMES = 1000;

const CORNER = { firstClick: 'safe', cell: [0, 0], name: 'a safe first click in a corner' };
const OPENING = { firstClick: 'opening', cell: [3, 3], name: 'an opening at 3,3' };

/** Plays through the public API, which `solver` stands for. Returns whether it won. */
function play(level, seed, solver, { firstClick, cell } = CORNER) {
  const game = new Game({ ...LEVELS[level], firstClick, seed });
  game.reveal(...cell);
  while (game.status === 'playing') {
    const { view } = game;
    let opened = 0;
    solver.probabilities(view).values.forEach((risk, index) => {
      if (risk || view.cells[index] >= 0) return;
      opened += game.reveal(Math.floor(index / view.cols), index % view.cols).length;
    });
    if (game.status === 'lost') throw new Error(`A cell of risk 0 was a mine in game "${seed}".`);
    if (opened) continue;
    const { row, col } = solver.bestMove(view);
    game.reveal(row, col);
  }
  return game.status === 'won';
}

export function measureWins({ levels, games: chosenGames, seed, opening }) {
  const start = opening ? OPENING : CORNER;
  const printRow = startTable(`Win rate, with ${start.name}`, [
    'Level',
    'Games',
    'Won',
    '95% interval',
    'CPU a game',
  ]);
  for (const level of levels) {
    const games = chosenGames ?? GAMES[level];
    let wins = 0;
    const { ms } = timed(() => {
      for (let game = 0; game < games; game++) {
        if (play(level, `${seed} ${game}`, { probabilities, bestMove }, start)) wins++;
      }
    });
    const interval = confidenceInterval(wins, games).map(formatPercent).join(' to ');
    printRow([level, games, formatPercent(wins / games), interval, formatMs(ms / games)]);
  }
}

export function measureProbabilities({ games = TIMED_GAMES, seed }) {
  const times = { probabilities: [], bestMove: [] };
  const recorded = (name, solve) => (view) => {
    const { result, ms } = timed(() => solve(view));
    times[name].push(ms);
    return result;
  };
  const solver = {
    probabilities: recorded('probabilities', probabilities),
    bestMove: recorded('bestMove', bestMove),
  };
  for (let game = 0; game < Math.min(games, TIMED_GAMES); game++) {
    play('expert', `${seed} ${game}`, solver);
  }

  const printRow = startTable('CPU time a call in Expert games; bestMove only where it guesses', [
    'Call',
    'Positions',
    'Mean',
    'Median',
    '99th percentile',
    'Longest',
  ]);
  for (const [name, all] of Object.entries(times)) {
    const figures = [mean(all), ...[0.5, 0.99, 1].map((at) => percentile(all, at))];
    printRow([name, all.length, ...figures.map(formatMs)]);
  }
}
