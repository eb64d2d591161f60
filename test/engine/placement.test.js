import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { formatLayout } from '../../src/engine/layout-text.ts';
import { createRandom, fingerprint } from '../../src/engine/random.ts';
import { createSession } from '../support/sessions.js';

/** The layout text of the board that a first reveal draws. */
function boardAfter(options, row, col) {
  const { field } = createSession(options).session;
  field.reveal(row * field.cols + col);
  return formatLayout(field.layout);
}

/** Fails when counts that should be equal are over four deviations of chi-squared from it. */
function assertEven(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  const freedom = counts.length - 1;
  assert.ok(chiSquared < freedom + 4 * Math.sqrt(2 * freedom), `χ² ${chiSquared} for ${freedom}`);
}

describe('every allowed arrangement is equally likely', () => {
  for (const [options, row, col, arrangements] of [
    [{ rows: 3, cols: 3, mines: 3, firstClick: 'any' }, 0, 0, 84],
    [{ rows: 3, cols: 3, mines: 6, firstClick: 'safe' }, 1, 1, 28],
    [{ rows: 4, cols: 4, mines: 3, firstClick: 'opening' }, 1, 2, 35],
    [{ rows: 3, cols: 4, mines: 4, firstClick: 'opening' }, 2, 0, 70],
    [{ rows: 3, cols: 3, mines: 2, firstClick: 'opening' }, 1, 1, 28],
  ]) {
    test(JSON.stringify(options), () => {
      const counts = new Map();
      for (let seed = 0; seed < arrangements * 200; seed++) {
        const board = boardAfter({ ...options, seed }, row, col);
        counts.set(board, (counts.get(board) ?? 0) + 1);
      }
      assert.equal(counts.size, arrangements);
      assertEven([...counts.values()]);
    });
  }
});

test('each allowed cell of Expert is a mine equally often', () => {
  const counts = new Array(480).fill(0);
  for (let seed = 0; seed < 2000; seed++) {
    const cells = boardAfter({ rows: 16, cols: 30, mines: 99, seed }, 8, 15).replaceAll('/', '');
    for (const { index } of cells.matchAll(/\*/g)) counts[index]++;
  }
  const allowed = counts.filter(Boolean);
  assert.equal(allowed.length, 480 - 9);
  assertEven(allowed);
});

test('a bound near the range of the generator does not favour small numbers', () => {
  const random = createRandom('thirds');
  const counts = [0, 0, 0];
  for (let draw = 0; draw < 3000; draw++) counts[Math.floor(random(3 * 2 ** 30) / 2 ** 30)]++;
  assertEven(counts);
});

test('the mine count is exact and the first-click rule holds, at any density', () => {
  const side = fc.integer({ min: 1, max: 8 });
  const rule = fc.constantFrom('opening', 'safe');
  const property = fc.property(
    side,
    side,
    rule,
    fc.nat(),
    fc.nat(),
    (rows, cols, firstClick, seed, pick) => {
      const [mines, row, col] = [seed % (rows * cols), pick % rows, (pick >> 3) % cols];
      const board = boardAfter({ rows, cols, mines, firstClick, seed }, row, col).split('/');
      const near = (line, at) => line.slice(Math.max(at - 1, 0), at + 2);
      const block = near(board, row)
        .map((line) => near(line, col))
        .join('');
      assert.equal(board.join('').replaceAll('.', '').length, mines);
      assert.equal(board[row][col], '.');
      if (firstClick === 'opening' && mines + block.length <= rows * cols) {
        assert.doesNotMatch(block, /\*/);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('without a seed, boards differ', () => {
  const expert = { rows: 16, cols: 30, mines: 99 };
  for (const seed of [undefined, null, '']) {
    assert.notEqual(boardAfter({ ...expert, seed }, 0, 0), boardAfter({ ...expert, seed }, 0, 0));
  }
});

test('a number seeds as its text does, and letter case matters', () => {
  assert.equal(boardAfter({ seed: 0 }, 4, 4), boardAfter({ seed: '0' }, 4, 4));
  assert.notEqual(boardAfter({ seed: 'a' }, 4, 4), boardAfter({ seed: 'A' }, 4, 4));
});

// These are promises to everyone who has published a seed or holds a best time. Never update them.
describe('seeds keep their boards', () => {
  for (const [options, row, col, board] of [
    [
      { seed: 'hello' },
      4,
      4,
      '........./....**.../........./.*......./**......./........./*.......*/.......*./....*...*',
    ],
    [
      { rows: 5, cols: 8, mines: 12, seed: 42, firstClick: 'safe' },
      0,
      7,
      '.....**./...**.../**....../...**.**/..*....*',
    ],
    [
      { rows: 4, cols: 6, mines: 9, seed: 'Größe 💣', firstClick: 'any' },
      2,
      2,
      '*...../.*.***/*..**./.....*',
    ],
    [{ rows: 3, cols: 5, mines: 12, seed: 'crowded' }, 1, 1, '****./*.***/****.'],
  ]) {
    test(JSON.stringify(options), () => assert.equal(boardAfter(options, row, col), board));
  }

  test('and their fingerprints', () => assert.equal(fingerprint('hello'), '6mityc-1myletc'));
});
