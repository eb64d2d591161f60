import assert from 'node:assert/strict';
import { test } from 'node:test';
import { neighbours } from '../../src/engine/grid.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { bestMove, probabilities } from '../../src/solver/index.ts';
import { arrangements, newGame, scatteredPosition, viewFrom } from './helpers.js';

/** How many arrangements perfect play wins if it opens `cell` next. No shortcut but a memo. */
function winsAfter(view, heap, cell, covered, memo) {
  const shows = (isMine) => neighbours(view, cell).filter((other) => isMine[other]).length;
  const rest = covered.filter((other) => other !== cell);
  let wins = 0;
  for (let count = 0; count <= 8; count++) {
    const next = heap.filter((isMine) => !isMine[cell] && shows(isMine) === count);
    const key = `${rest}|${next}`;
    if (next.length > 1 && !memo.has(key)) {
      memo.set(key, Math.max(...rest.map((other) => winsAfter(view, next, other, rest, memo))));
    }
    wins += next.length > 1 ? memo.get(key) : next.length;
  }
  return wins;
}

test('in a small endgame no other cell wins more often', () => {
  let guesses = 0;
  for (let seed = 0; seed < 400; seed++) {
    const { view } = scatteredPosition({ rows: 3, cols: 4, mines: 3 + (seed % 2) }, 0.4, `${seed}`);
    const covered = [...view.cells.keys()].filter((cell) => view.cells[cell] < 0);
    if (covered.length > 9 || covered.length === view.mines) continue;
    const { row, col, risk } = bestMove(view);
    const all = arrangements(view);
    const memo = new Map();
    const wins = (cell) => winsAfter(view, all, cell, covered, memo);
    assert.equal(wins(row * 4 + col), Math.max(...covered.map(wins)), `seed ${seed}`);
    if (risk) guesses++;
  }
  assert.ok(guesses > 20);
});

test('it takes a safe cell whenever there is one, and reports the true risk', () => {
  let riskier = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { game } = newGame({ ...LEVELS.expert, firstClick: 'safe', seed });
    game.reveal(0, 0);
    while (game.status === 'playing') {
      const { view } = game;
      const { row, col, risk } = bestMove(view);
      const { values } = probabilities(view);
      const lowest = Math.min(...values.filter((_, cell) => view.cells[cell] < 0));
      assert.equal(risk, values[row * view.cols + col]);
      assert.equal(risk === 0, lowest === 0);
      if (risk > lowest + 1e-9) riskier++;
      assert.ok(game.reveal(row, col).length);
      assert.ok(risk || game.status !== 'lost');
    }
  }
  assert.ok(riskier, 'some guesses trade a little safety for progress');
});

test('a coin flip that nothing can ever settle is taken before a safer guess', () => {
  const view = viewFrom(['###', '13#', '012'].map((row) => row + '#'.repeat(40)).join('/'), 16);
  const { row, col, risk } = bestMove(view);
  assert.deepEqual([row, col < 2, risk], [0, true, 0.5]);
  assert.ok(probabilities(view).values.at(-1) < 0.11);
});

test('the first move is a corner', () => {
  const view = { ...LEVELS.expert, cells: Array(480).fill(-1) };
  const { row, col, risk } = bestMove(view);
  assert.deepEqual([row % 15, col % 29], [0, 0]);
  assert.ok(Math.abs(risk - 99 / 480) < 1e-12);
});

test('a finished or impossible position gets a clear error', () => {
  assert.throws(() => bestMove(viewFrom('1#', 1)), /no safe cell is left/);
  assert.throws(() => bestMove(viewFrom('2##', 1)), /position is impossible/);
  assert.throws(() => bestMove({}), /view must have rows/);
});
