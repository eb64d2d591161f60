import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { probabilities } from '../../src/solver/index.ts';
import { checkDeductions } from '../solver/proofs.js';

const lines = readFileSync(join(process.env.CORPUS, 'positions.jsonl'), 'utf8').trim().split('\n');

lines.forEach((line, at) => {
  test(`position ${at + 1} has the reference probabilities and certain cells`, () => {
    const { rows, cols, mines, board, probabilities: expected } = JSON.parse(line);
    const cells = Array.from(board.join(''), (symbol) => (symbol === '#' ? -1 : Number(symbol)));
    const { values, exact } = probabilities({ rows, cols, mines, cells });
    assert.equal(exact, true);
    assert.equal(values.length, expected.length);
    values.forEach((value, index) => {
      assert.ok(Math.abs(value - expected[index]) <= 1e-9, `cell ${index}: ${value}`);
    });
    checkDeductions({ rows, cols, mines, cells }, expected);
  });
});
