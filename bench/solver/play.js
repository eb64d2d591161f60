import { Game, LEVELS } from 'mine-sweeper-element/engine';
import { bestMove, probabilities } from 'mine-sweeper-element/solver';
import {
  confidenceInterval,
  formatMs,
  formatPercent,
  percentile,
  startTable,
  timed,
} from './measure.js';

/** At 10,000 games, chance alone moves a win rate by up to a point. */
const GAMES = { beginner: 100_000, intermediate: 50_000, expert: 20_000 };
const TIMED_GAMES = 1000;

/** Plays from a corner through the public API, which `solver` stands for. Returns whether it won. */
function play(level, seed, solver) {
  const game = new Game({ ...LEVELS[level], firstClick: 'safe', seed });
  game.reveal(0, 0);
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

export function measureWins({ levels, games: chosenGames, seed }) {
  const printRow = startTable('Win rate, with a safe first click in a corner', [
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
        if (play(level, `${seed} ${game}`, { probabilities, bestMove })) wins++;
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
    'Median',
    '99th percentile',
    'Longest',
  ]);
  for (const [name, all] of Object.entries(times)) {
    printRow([name, all.length, ...[0.5, 0.99, 1].map((at) => formatMs(percentile(all, at)))]);
  }
}
