import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../src/engine/random.ts';
import { probabilities } from '../../src/solver/index.ts';
import {
  arrangements,
  bruteForceRisks,
  scatteredPosition,
  smallPosition,
  viewFrom,
} from './helpers.js';

function assertClose(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

function assertMatchesBruteForce(view) {
  const { values, exact } = probabilities(view);
  assert.equal(exact, true);
  bruteForceRisks(view).forEach((risk, cell) => {
    assertClose(values[cell], risk, risk === 0 || risk === 1 ? 0 : 1e-12);
  });
}

/** Only what is true is called certain, and the risks add up to the mines. */
function assertSound({ view, isMine }, values, tolerance) {
  assert.ok(
    values.every((risk, cell) => (isMine[cell] ? risk > 0 && risk <= 1 : risk >= 0 && risk < 1)),
  );
  assertClose(values.reduce((sum, risk) => sum + risk) / view.mines, 1, tolerance);
}

test('small positions match a brute force', () => {
  for (let seed = 0; seed < 500; seed++) assertMatchesBruteForce(smallPosition(`${seed}`).view);
});

test('a changed number or mine total throws exactly when nothing fits', () => {
  let impossible = 0;
  for (let seed = 0; seed < 500; seed++) {
    const { view } = smallPosition(`changed ${seed}`);
    const random = createRandom(`change ${seed}`);
    if (seed % 2) view.cells[random(view.cells.length)] = random(4);
    else view.mines = random(Math.min(8, view.cells.length));
    if (arrangements(view).length) assertMatchesBruteForce(view);
    else {
      assert.throws(() => probabilities(view), /position is impossible/);
      impossible++;
    }
  }
  assert.ok(impossible > 100 && impossible < 450);
});

test('the mine total decides what the numbers leave open', () => {
  assert.deepEqual([...probabilities(viewFrom('#1#1#', 1)).values], [0, 0, 1, 0, 0]);
  assert.deepEqual([...probabilities(viewFrom('#1#1#', 2)).values], [1, 0, 0, 0, 1]);
});

test('1000×1000 is exact at any density', () => {
  const cells = new Int8Array(1_000_000).fill(-1);
  cells[1] = cells[3] = 1;
  for (const mines of [2, 200_000, 999_980]) {
    // Either one of the two shared cells is a mine, or one of each number's three own cells.
    const interior = 1_000_000 - 10;
    const apart = (9 * (mines - 1)) / (interior - mines + 2);
    const { values, exact } = probabilities({ rows: 1000, cols: 1000, mines, cells });
    assert.equal(exact, true);
    assertClose(values[2], 1 / (2 + apart), 1e-12);
  }
});

test('more arrangements than a double can count do not overflow', () => {
  const eights = ['###', '#4#', '###'].map((row) => row.repeat(300));
  const { values, exact } = probabilities(viewFrom([...eights, '#'.repeat(900)].join('/'), 1290));
  assert.equal(exact, true);
  assertClose(values[0], 0.5, 1e-12);
  assertClose(values.at(-1), 0.1, 1e-12);
});

test('a total that only the rarest arrangements reach still proves its cells', () => {
  const row = '#1#1#'.repeat(200);
  const { values } = probabilities(viewFrom(row, 400));
  assert.deepEqual([...values], Array(200).fill([1, 0, 0, 0, 1]).flat());
  const nearly = probabilities(viewFrom(row, 399));
  assert.equal(nearly.exact, true);
  assertClose(nearly.values[2], 1 / 200, 1e-12);
});

test('scattered Expert positions are sound', () => {
  for (let seed = 0; seed < 20; seed++) {
    const position = scatteredPosition(
      { rows: 16, cols: 30, mines: 99 },
      0.1 + seed / 30,
      `${seed}`,
    );
    const { values, exact } = probabilities(position.view);
    assertSound(position, values, exact ? 1e-9 : 0.02);
  }
});

test('a position too tangled to count gets an estimate that is sound and well calibrated', () => {
  const position = scatteredPosition({ rows: 100, cols: 100, mines: 3500 }, 0.35, 'tangled');
  const { values, exact } = probabilities(position.view);
  assert.equal(exact, false);
  assertSound(position, values, 0.02);
  for (const low of [0, 0.25, 0.5, 0.75]) {
    const cells = [...values.keys()].filter((at) => values[at] > low && values[at] < low + 0.25);
    const surprise = cells.reduce((sum, cell) => sum + position.isMine[cell] - values[cell], 0);
    assertClose(surprise / cells.length, 0, 0.06);
  }
});

test('the view is left as it was', () => {
  const view = viewFrom('1##/###', 2);
  probabilities(view);
  assert.deepEqual(view, viewFrom('1##/###', 2));
});

test('a malformed view gets a clear error', () => {
  const view = viewFrom('1#/##', 1);
  for (const [change, message] of [
    [{ mines: undefined }, /view must have mines/],
    [{ rows: 0 }, /rows must be a whole number from 1 to 1000, not 0/],
    [{ cells: [1, -1] }, /cells must be an array of 4 numbers/],
    [{ cells: '1###' }, /cells must be an array of 4 numbers/],
    [{ cells: [1, -1, 9, -1] }, /Cell \(1, 0\) must be 0 to 8, or -1 if covered, not 9/],
    [{ cells: ['1', -1, -1, -1] }, /not "1"/],
  ]) {
    assert.throws(() => probabilities({ ...view, ...change }), message);
  }
  assert.throws(() => probabilities(null), /view must have rows/);
});
