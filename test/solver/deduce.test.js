import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/game.ts';
import { deduce, generatePuzzle, PATTERNS } from '../../src/solver/index.ts';
import { adviceTask } from '../../src/solver/tasks.ts';
import { finishesWithoutGuess } from './checker.js';
import { bruteForceRisks, run, smallPosition, viewFrom } from './helpers.js';
import { checkDeductions } from './proofs.js';

const name = ({ row, col }) => `${row},${col}`;

test('deduce gives every certain cell of a small position, each with a proof that stands alone', () => {
  const rules = new Set();
  for (let seed = 0; seed < 500; seed++) {
    const { view } = smallPosition(`deduce ${seed}`);
    for (const { rule } of checkDeductions(view, bruteForceRisks(view))) rules.add(rule);
  }
  assert.deepEqual([...rules].sort(), ['pair', 'search', 'single', 'total']);
});

test('a proof takes in the numbers that prove the mines it leans on', () => {
  const safe = deduce(viewFrom('1#1#', 1)).find(({ isMine }) => !isMine);
  assert.deepEqual(
    [name(safe), safe.rule, safe.proof.map(name), safe.pattern],
    ['0,3', 'single', ['0,2', '0,0'], null],
  );
});

test('deduce refuses what is malformed or impossible', () => {
  assert.throws(() => deduce({ rows: 1 }), /cols/);
  assert.throws(() => deduce(viewFrom('3#', 1)), RangeError);
});

for (const pattern of PATTERNS) {
  test(`a ${pattern} puzzle needs its pattern first, and logic finishes it`, () => {
    const layouts = new Set();
    for (let seed = 0; seed < 5; seed++) {
      const { layout, highlight } = generatePuzzle({ pattern, seed });
      layouts.add(layout);
      const game = new Game({ layout });
      const safe = deduce(game.view).filter(({ isMine }) => !isMine);
      assert.ok(safe.every(({ rule }) => rule !== 'single'));
      assert.ok(safe.some((each) => each.pattern === pattern));

      const numbers = highlight.split(' ').map((cell) => cell.split(',').map(Number));
      const { view } = game;
      const flags = [...layout.replaceAll('/', '')].flatMap((symbol, cell) =>
        symbol === 'f' ? cell : [],
      );
      const near = numbers[1][0] * view.cols + numbers[1][1];
      assert.equal(
        run(adviceTask(view, { flags, near, isAimed: true, canFlag: true })).pattern,
        pattern,
      );

      const flagsAround = ([row, col]) =>
        [-1, 0, 1]
          .flatMap((down) =>
            [-1, 0, 1].map((across) => layout.split('/')[row + down]?.[col + across]),
          )
          .filter((symbol) => symbol === 'f').length;
      const shown = numbers.map((cell) => game.view.cells[cell[0] * game.cols + cell[1]]);
      const reduced = shown.map((number, at) => number - flagsAround(numbers[at]));
      assert.equal(reduced.join('-') + (`${shown}` === `${reduced}` ? '' : '-reduced'), pattern);
      assert.ok(finishesWithoutGuess(layout.replaceAll('f', '*')), layout);
    }
    assert.equal(layouts.size, 5);
    assert.ok(layouts.has(generatePuzzle({ pattern, seed: 0 }).layout));
  });
}

test('an unknown pattern is an error that lists the known ones', () => {
  assert.throws(() => generatePuzzle({ pattern: '2-2' }), /one of 1-1, 1-2, 1-2-1/);
  assert.throws(() => generatePuzzle(), RangeError);
});
