import assert from 'node:assert/strict';
import { test } from 'node:test';
import { neighbours } from '../../src/engine/grid.ts';
import { formatLayout, parseLayout } from '../../src/engine/layout-text.ts';
import { createLayout } from '../../src/engine/layout.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { placeMines, protectedCells } from '../../src/engine/placement.ts';
import { createRandom, fingerprint } from '../../src/engine/random.ts';
import { generateNoGuess } from '../../src/solver/index.ts';
import { GENERATOR_VERSION, solvableTask } from '../../src/solver/tasks.ts';
import { finishesWithoutGuess } from './checker.js';
import { run } from './helpers.js';

const CORNER = { row: 0, col: 0 };

function checkBoard(size, seed) {
  const random = createRandom(`start ${seed}`);
  const start = { row: random(size.rows), col: random(size.cols) };
  const text = generateNoGuess({ ...size, start, seed });
  const { rows, cols, mines, isMine, start: first } = parseLayout(text);
  assert.deepEqual({ rows, cols, mines }, size);
  assert.equal(first, start.row * cols + start.col);
  assert.ok(!neighbours(size, first).some((cell) => isMine[cell]), `no opening in ${text}`);
  assert.ok(finishesWithoutGuess(text), text);
}

for (const [size, boards] of [
  [LEVELS.beginner, 100],
  [LEVELS.intermediate, 20],
  [LEVELS.expert, 10],
  [{ rows: 16, cols: 30, mines: 130 }, 5],
  [{ rows: 16, cols: 30, mines: 170 }, 5],
  [{ rows: 9, cols: 9, mines: 35 }, 30],
  [{ rows: 3, cols: 30, mines: 20 }, 10],
  [{ rows: 40, cols: 40, mines: 400 }, 1],
  [{ rows: 40, cols: 1, mines: 3 }, 5],
  [{ rows: 5, cols: 5, mines: 0 }, 1],
]) {
  test(`a second solver finishes boards of ${size.rows}×${size.cols} with ${size.mines} mines`, () => {
    for (let board = 0; board < boards; board++) checkBoard(size, `board ${board}`);
  });
}

test('the second solver does not finish a coin flip, and does use the mine total', () => {
  assert.equal(finishesWithoutGuess('s.*/...'), false);
  assert.equal(finishesWithoutGuess('s.*.'), true);
});

test('a layout is called solvable exactly when the second solver finishes it', () => {
  const size = { rows: 6, cols: 7, mines: 9 };
  const verdicts = new Set();
  for (let board = 0; board < 200; board++) {
    const start = board % 42;
    const keptClear = protectedCells(size, start, 'opening');
    const layout = createLayout(size, placeMines(size, keptClear, createRandom(`${board}`)), start);
    const verdict = run(solvableTask(layout));
    assert.equal(verdict, finishesWithoutGuess(formatLayout(layout)), formatLayout(layout));
    verdicts.add(verdict);
  }
  assert.equal(verdicts.size, 2);
});

test('open cells count as a start, and a layout with neither needs a guess', () => {
  assert.equal(run(solvableTask(parseLayout('*../.../..o'))), true);
  assert.equal(run(solvableTask(parseLayout('*../.../...'))), false);
});

test('every solvable board of a small size is about equally likely', () => {
  const size = { rows: 3, cols: 4, mines: 2 };
  const times = new Map();
  for (let seed = 0; seed < 2000; seed++) {
    const text = generateNoGuess({ ...size, start: CORNER, seed });
    times.set(text, (times.get(text) ?? 0) + 1);
  }
  const free = [2, 3, 6, 7, 8, 9, 10, 11];
  const solvable = free
    .flatMap((first) => free.filter((second) => second > first).map((second) => [first, second]))
    .map((mines) => Uint8Array.from({ length: 12 }, (_, cell) => mines.includes(cell)))
    .map((isMine) => formatLayout(createLayout(size, isMine, 0)))
    .filter(finishesWithoutGuess);
  assert.deepEqual([...times.keys()].sort(), solvable.sort());
  const expected = 2000 / solvable.length;
  for (const seen of times.values()) assert.ok(Math.abs(seen - expected) < 4 * Math.sqrt(expected));
});

test('seeds give the boards that this generator version promises', () => {
  const board = (size) => generateNoGuess({ ...size, start: { row: 4, col: 4 }, seed: 'pinned' });
  assert.equal(GENERATOR_VERSION, 1);
  assert.equal(
    board(LEVELS.beginner),
    '**....*.*/.*...*.../.......*./........./....s..../........./........./....*..../.*......*',
  );
  assert.equal(fingerprint(board(LEVELS.expert)), 'k80e3q-r74ngu');
  assert.equal(fingerprint(board({ rows: 16, cols: 30, mines: 170 })), '17iehqh-1uw2ap');
  assert.equal(fingerprint(board({ rows: 100, cols: 100, mines: 2000 })), 'z6qu3j-c68j8u');
});

test('without a seed, boards differ', () => {
  const board = () => generateNoGuess({ ...LEVELS.expert, start: CORNER });
  assert.notEqual(board(), board());
});

test('a board with no room for an opening keeps just the start clear', () => {
  assert.equal(generateNoGuess({ rows: 2, cols: 2, mines: 3, start: CORNER }), 's*/**');
  assert.equal(generateNoGuess({ rows: 1, cols: 1, mines: 0, start: CORNER }), 's');
});

test('it gives up where no board can be solved', () => {
  assert.equal(generateNoGuess({ rows: 2, cols: 2, mines: 1, start: CORNER }), null);
  assert.equal(generateNoGuess({ rows: 3, cols: 3, mines: 4, start: { row: 1, col: 1 } }), null);
});

test('bad options get a clear error', () => {
  const options = { ...LEVELS.beginner, start: CORNER };
  for (const [change, message] of [
    [{ rows: undefined }, /options must have rows/],
    [{ cols: 1001 }, /cols must be a whole number from 1 to 1000, not 1001/],
    [{ mines: 81 }, /mines must be a whole number from 0 to 80/],
    [{ start: 4 }, /start, as \{ row, col \}/],
    [{ start: { row: 9, col: 0 } }, /off the 9×9 board/],
    [{ seed: true }, /seed must be a string or number/],
  ]) {
    assert.throws(() => generateNoGuess({ ...options, ...change }), message);
  }
  assert.throws(() => generateNoGuess(), /options must have rows/);
});
