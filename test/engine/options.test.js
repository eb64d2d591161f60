import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inspect } from 'node:util';
import { Game, LEVELS } from '../../src/engine/index.ts';
import { levelOf } from '../../src/engine/levels.ts';

describe('sizes and their defaults', () => {
  for (const [options, size] of [
    [undefined, [9, 9, 10]],
    [{ rows: null, cols: undefined, mines: null, layout: null }, [9, 9, 10]],
    [{ mines: 0 }, [9, 9, 0]],
    [{ mines: 80 }, [9, 9, 80]],
    [{ rows: 20, cols: 20 }, [20, 20, 60]],
    [{ cols: 20 }, [9, 20, 27]],
    [{ rows: 1, cols: 1 }, [1, 1, 0]],
    [LEVELS.expert, [16, 30, 99]],
    [{ ...LEVELS.expert, layout: '*../...' }, [2, 3, 1]],
  ]) {
    test(inspect(options), () => {
      const { rows, cols, mines } = new Game(options);
      assert.deepEqual([rows, cols, mines], size);
    });
  }
});

test('only a standard size with its own mines is a level', () => {
  assert.equal(levelOf({ rows: 16, cols: 16, mines: 40 }), 'intermediate');
  assert.equal(levelOf({ rows: 16, cols: 16, mines: 41 }), null);
  assert.equal(levelOf({ rows: 30, cols: 16, mines: 99 }), null);
});

describe('a bad option throws, naming it and what is allowed', () => {
  const NEVER_A_COUNT = [-1, 2.5, 1e21, Infinity, NaN, '', '9', 'many', true, [], {}, 5n];

  for (const [name, range, ...outside] of [
    ['rows', '1 to 1000', 0, 1001],
    ['cols', '1 to 1000', 0, 1001],
    ['mines', '0 to 80', 81, 82],
  ]) {
    test(name, () => {
      const message = new RegExp(`^${name} must be a whole number from ${range}, not `);
      for (const value of [...outside, ...NEVER_A_COUNT]) {
        assert.throws(
          () => new Game({ [name]: value }),
          { name: 'RangeError', message },
          inspect(value),
        );
      }
    });
  }

  for (const [options, message] of [
    [{ rows: '9' }, 'rows must be a whole number from 1 to 1000, not "9".'],
    [{ firstClick: 'lucky' }, 'firstClick must be one of opening, safe, any, not "lucky".'],
    [{ layout: 5 }, 'layout must be a string, not 5.'],
    [{ seed: true }, 'seed must be a string or number, not true.'],
    [{ questionMarks: 'off' }, 'questionMarks must be a boolean, not "off".'],
    [{ flagLimit: 1 }, 'flagLimit must be a boolean, not 1.'],
    [{ winByFlags: '' }, 'winByFlags must be a boolean, not "".'],
    ['expert', 'options must be an object, not "expert".'],
    [null, 'options must be an object, not null.'],
  ]) {
    test(inspect(options), () => assert.throws(() => new Game(options), { message }));
  }
});

test('a place off the board throws a RangeError and changes nothing', () => {
  const game = new Game({ rows: 2, cols: 3, mines: 1 });
  for (const method of ['reveal', 'mark', 'chord', 'cellAt']) {
    for (const place of [[-1, 0], [0, -1], [2, 0], [0, 3], [0.5, 0], [NaN, 0], ['1', 1], []]) {
      assert.throws(() => game[method](...place), { name: 'RangeError', message: /2×3 board/ });
    }
  }
  assert.deepEqual([game.status, game.minesLeft], ['ready', 1]);
});
