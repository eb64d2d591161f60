import assert from 'node:assert/strict';
import { neighbours } from '../../src/engine/grid.ts';
import { deduce } from '../../src/solver/index.ts';
import { canHold, suppose } from './checker.js';

/** Checks that `deduce` gives just the cells whose risk is 0 or 1, and that each proof stands alone. */
export function checkDeductions(view, risks) {
  const indexOf = ({ row, col }) => row * view.cols + col;
  const found = deduce(view);
  assert.deepEqual(
    found.map((each) => [indexOf(each), Number(each.isMine)]).sort(([a], [b]) => a - b),
    [...risks.entries()].filter(([cell, risk]) => view.cells[cell] < 0 && risk % 1 === 0),
  );

  const isCovered = (cell) => view.cells[cell] < 0;
  for (const { isMine, rule, proof, ...place } of found) {
    const numbers = proof.map(indexOf);
    assert.ok(!numbers.some(isCovered));
    const clues = numbers.map((number) => ({
      cells: neighbours(view, number).filter(isCovered),
      mines: view.cells[number],
    }));
    if (rule === 'total') {
      // Too many cells for the plain checker. Every number that says anything must be listed.
      const says = (cell) => !isCovered(cell) && neighbours(view, cell).some(isCovered);
      assert.deepEqual(new Set(numbers), new Set([...view.cells.keys()].filter(says)));
    } else {
      assert.ok(!canHold(suppose(clues, indexOf(place), !isMine)), JSON.stringify(place));
    }
  }
  return found;
}
