import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLayout } from '../../src/engine/layout.ts';
import * as solver from '../../src/solver/index.ts';
import {
  adviceTask,
  noGuessTask,
  probabilitiesTask,
  reviewTask,
  solvableTask,
} from '../../src/solver/tasks.ts';
import { run, scatteredPosition } from './helpers.js';

const size = { rows: 200, cols: 200, mines: 6000 };
const { view, isMine } = scatteredPosition(size, 0.7, 'tasks');
const open = [...view.cells.keys()].filter((cell) => view.cells[cell] >= 0);
const STARTS = [
  () => probabilitiesTask(view),
  () => adviceTask(view, { flags: [], near: 0, canFlag: true }),
  () => reviewTask(view, isMine.indexOf(1)),
  () => noGuessTask({ ...size, start: 0, seed: 'tasks' }),
  () => solvableTask({ ...createLayout(size, isMine), open }),
];

test('the public entry has exactly these names', () => {
  assert.deepEqual(Object.keys(solver).sort(), [
    'PATTERNS',
    'bestMove',
    'deduce',
    'generateNoGuess',
    'generatePuzzle',
    'probabilities',
  ]);
});

test('a long task pauses, and its progress stays in order from 0 to 1', () => {
  for (const start of STARTS) {
    const steps = [...start()];
    assert.ok(steps.length > 2);
    assert.ok(steps.every((step, at) => step >= (steps[at - 1] ?? 0) && step <= 1));
  }
});

test('tasks that take turns, or are dropped, do not disturb each other', () => {
  const tasks = STARTS.map((start) => start());
  const results = new Map();
  while (results.size < tasks.length) {
    for (const task of tasks.filter((other) => !results.has(other))) {
      const { done, value } = task.next();
      if (done) results.set(task, structuredClone(value));
    }
    STARTS[0]().next();
  }
  STARTS.forEach((start, at) => assert.deepEqual(results.get(tasks[at]), run(start())));
});
