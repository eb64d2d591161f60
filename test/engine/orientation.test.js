import assert from 'node:assert/strict';
import { test } from 'node:test';
import { neighbours } from '../../src/engine/grid.ts';
import { Orientation } from '../../src/engine/orientation.ts';

const seen = (orientation) =>
  Array.from({ length: orientation.rows }, (_, row) =>
    Array.from({ length: orientation.cols }, (_, col) => orientation.indexAt(row, col)).join(''),
  );

test('a turned board is a quarter turn clockwise, and no mirror image', () => {
  assert.deepEqual(seen(new Orientation({ rows: 2, cols: 3 })), ['012', '345']);
  assert.deepEqual(seen(new Orientation({ rows: 2, cols: 3 }, true)), ['30', '41', '52']);
});

test('each cell has one place on screen, beside the same neighbours', () => {
  for (const size of [
    { rows: 1, cols: 5 },
    { rows: 4, cols: 7 },
    { rows: 6, cols: 2 },
  ]) {
    const turned = new Orientation(size, true);
    for (let index = 0; index < size.rows * size.cols; index++) {
      const { row, col } = turned.positionOf(index);
      assert.equal(turned.indexAt(row, col), index);
      for (const other of neighbours(size, index).map((each) => turned.positionOf(each)))
        assert.equal(Math.max(Math.abs(other.row - row), Math.abs(other.col - col)), 1);
    }
  }
});
