import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COVERED, FLAG, QUESTION } from '../../src/engine/cell.ts';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Orientation } from '../../src/engine/orientation.ts';
import { nextFrontierCell } from '../../src/input/frontier.ts';
import { cellKey, commandKey, keyDestination } from '../../src/input/keys.ts';
import { USUAL_KEYS } from '../../src/storage/settings.ts';

const press = (key, more) => ({ key, code: '', ...more });

test('the grid keys move by a cell, a row or a page, and stop at the edges', () => {
  const size = new Orientation({ rows: 25, cols: 10 });
  for (const [key, from, to, more] of [
    ['ArrowRight', 123, 124],
    ['ArrowLeft', 123, 122],
    ['ArrowUp', 123, 113],
    ['ArrowDown', 123, 133],
    ['ArrowRight', 129, 129],
    ['ArrowLeft', 120, 120],
    ['Home', 123, 120],
    ['End', 123, 129],
    ['PageUp', 123, 23],
    ['PageUp', 23, 3],
    ['PageDown', 223, 243],
    ['Home', 123, 0, { ctrlKey: true }],
    ['End', 123, 249, { ctrlKey: true }],
    ['ArrowLeft', 123, undefined, { altKey: true }],
    ['PageDown', 123, undefined, { ctrlKey: true }],
    ['Tab', 123, undefined],
  ]) {
    assert.equal(keyDestination(press(key, more), size, from), to, `${key} from ${from}`);
  }
});

test('letters work in either case, and by their place where they are not Latin', () => {
  assert.equal(cellKey(press('F', { code: 'KeyF' }), USUAL_KEYS), 'mark');
  assert.equal(cellKey(press('а', { code: 'KeyF' }), USUAL_KEYS), 'mark');
  assert.equal(cellKey(press('f', { code: 'KeyY' }), USUAL_KEYS), 'mark');
  assert.equal(cellKey(press('y', { code: 'KeyF' }), USUAL_KEYS), undefined);
  for (const key of '?？؟') assert.equal(commandKey(press(key, { code: 'Slash' })), 'help');
});

test('a shortcut of the browser is never a key of the game', () => {
  for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
    for (const key of ['f', 'n', 'p', '+', '-', 'Enter']) {
      const shortcut = press(key, { [modifier]: true });
      assert.equal(cellKey(shortcut, USUAL_KEYS) ?? commandKey(shortcut), undefined);
    }
  }
});

test('the frontier skips flags and cells far from any number, and wraps around', () => {
  const size = { rows: 1, cols: 7 };
  const looks = Uint8Array.of(COVERED, 1, FLAG, COVERED, COVERED, QUESTION, 1);
  const next = (from, step) =>
    nextFrontierCell({ ...size, looks }, new Orientation(size), from, step);
  assert.equal(next(0, 1), 5);
  assert.equal(next(5, 1), 0);
  assert.equal(next(0, -1), 5);
  looks.fill(COVERED);
  assert.equal(next(3, 1), NO_CELL);
});
