import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LEVELS } from '../../src/engine/levels.ts';
import { generateNoGuess } from '../../src/solver/index.ts';
import { gradeLayout } from './grader.js';

const start = { row: 4, col: 4 };

for (const [name, size, boards] of [
  ['beginner', LEVELS.beginner, 30],
  ['intermediate', LEVELS.intermediate, 6],
  ['expert', LEVELS.expert, 2],
  ['dense', { rows: 9, cols: 9, mines: 24 }, 6],
]) {
  for (const logic of ['easy', 'medium', 'hard']) {
    test(`a second grader calls ${logic} ${name} boards ${logic}`, () => {
      for (let seed = 0; seed < boards; seed++) {
        const layout = generateNoGuess({ ...size, start, seed, logic });
        assert.equal(gradeLayout(layout), logic, layout);
      }
    });
  }
}

test('`any` is the default, seed for seed', () => {
  const options = { ...LEVELS.intermediate, start, seed: 'same' };
  assert.equal(generateNoGuess({ ...options, logic: 'any' }), generateNoGuess(options));
});

test('a grade that the board cannot hold gives null, and an unknown one an error', () => {
  const options = { rows: 5, cols: 5, mines: 1, start };
  assert.equal(generateNoGuess({ ...options, logic: 'hard' }), null);
  assert.throws(() => generateNoGuess({ ...options, logic: 'evil' }), /logic must be one of any/);
});
