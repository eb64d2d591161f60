import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Touch } from '../../src/input/touch.ts';

const at = (x, y = 0) => ({ x, y });

/** A machine whose hold timer runs out only on `wait()`. */
function createTouch() {
  const done = [];
  const timers = new Set();
  const touch = new Touch({
    tap: (index) => done.push(`tap ${index}`),
    hold: (index) => done.push(`hold ${index}`),
    pinch: (factor, { x }) => done.push(`pinch ${factor} at ${x}`),
    startHoldTimer(callback) {
      timers.add(callback);
      return () => timers.delete(callback);
    },
  });
  return {
    touch,
    done,
    timers,
    wait: () => [...timers].forEach((callback) => (timers.delete(callback), callback())),
  };
}

test('a short press is a tap, even if the finger wobbles', () => {
  const { touch, done, wait } = createTouch();
  touch.down(1, 7, at(0));
  touch.move(1, at(6, 6));
  assert.equal(touch.pressed, 7);
  touch.up(1);
  wait();
  assert.deepEqual(done, ['tap 7']);
});

test('a long press holds once, and lifting does nothing', () => {
  const { touch, done, wait } = createTouch();
  touch.down(1, 7, at(0));
  wait();
  wait();
  assert.equal(touch.pressed, NO_CELL);
  touch.up(1);
  assert.deepEqual(done, ['hold 7']);
});

test('a finger that strays is a pan, even if it comes back', () => {
  const { touch, done, wait } = createTouch();
  touch.down(1, 7, at(0));
  touch.move(1, at(11));
  touch.move(1, at(0));
  wait();
  touch.up(1);
  assert.deepEqual(done, []);
});

test('two fingers pinch around their middle, and neither taps nor holds', () => {
  const { touch, done, wait } = createTouch();
  touch.down(1, 7, at(0));
  touch.down(2, 9, at(100));
  touch.move(2, at(200));
  touch.up(2);
  wait();
  touch.up(1);
  assert.deepEqual(done, ['pinch 2 at 100']);
});

test('a cancelled press does nothing, and the next one works', () => {
  const { touch, done, wait } = createTouch();
  touch.down(1, 7, at(0));
  touch.cancel();
  wait();
  touch.up(1);
  touch.down(2, 8, at(0));
  touch.up(2);
  assert.deepEqual(done, ['tap 8']);
});

test('in any sequence, a press makes at most one move and leaves no timer behind', () => {
  const kinds = fc.constantFrom('down', 'move', 'up', 'wait', 'cancel');
  const steps = fc.array(fc.tuple(kinds, fc.nat(2), fc.nat(40)), { maxLength: 30 });
  const property = fc.property(steps, (script) => {
    const { touch, done, timers, wait } = createTouch();
    script.forEach(([kind, finger, x], step) => {
      if (kind === 'wait') wait();
      else if (kind === 'down') touch.down(finger, step, at(x));
      else touch[kind](finger, at(x));
      assert.equal(timers.size, touch.pressed === NO_CELL ? 0 : 1);
    });
    const cells = done
      .filter((line) => !line.startsWith('pinch'))
      .map((line) => line.slice(4).trim());
    assert.equal(new Set(cells).size, cells.length);
    assert.doesNotMatch(done.join(), /NaN|Infinity/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a finger that drifts holds only once it rests, and one that keeps on never does', () => {
  const { touch, done, wait } = createTouch();
  touch.down(0, 1, at(0));
  for (const x of [3, 6, 9]) {
    touch.move(0, at(x));
    wait();
  }
  touch.up(0, true);
  touch.down(0, 2, at(0));
  touch.move(0, at(4));
  wait();
  wait();
  assert.deepEqual(done, ['hold 2']);
});
