import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game } from '../../src/engine/index.ts';
import { picture } from '../support/picture.js';

describe('revealing', () => {
  test('a flood opens question marks and leaves flags', () => {
    const game = new Game({ layout: '..../..../...*' });
    game.mark(0, 3);
    game.mark(2, 0);
    game.mark(2, 0);
    game.reveal(0, 0);
    assert.equal(picture(game), '000F/0011/001#');
  });

  test('a flag cannot be revealed, and that does not start the game', () => {
    const game = new Game();
    game.mark(0, 0);
    assert.deepEqual([game.reveal(0, 0), game.status, game.minesLeft], [[], 'ready', 9]);
  });

  test('a layout starts with exactly its `o` cells open', () => {
    const game = new Game({ layout: 'o.o*/s...' });
    assert.deepEqual([picture(game), game.status], ['0#1#/####', 'ready']);
  });
});

describe('chording', () => {
  function afterChord(...flags) {
    const game = new Game({ layout: '*..*/.o../....' });
    for (const [row, col] of flags) game.mark(row, col);
    game.chord(1, 1);
    return picture(game);
  }

  test('too few or too many flags open nothing', () => {
    assert.equal(afterChord(), '####/#1##/####');
    assert.equal(afterChord([0, 0], [0, 1]), 'FF##/#1##/####');
  });

  test('the right flag opens the rest, which can win', () =>
    assert.equal(afterChord([0, 0]), 'F11F/1111/0000'));

  test('a wrong flag loses', () => assert.equal(afterChord([0, 1]), '!X1*/1111/0000'));

  test('a zero chords once the flag beside it is gone', () => {
    const game = new Game({ layout: '...*.' });
    game.mark(0, 1);
    game.reveal(0, 0);
    game.mark(0, 1);
    game.chord(0, 0);
    assert.equal(picture(game), '001##');
  });
});

describe('the end', () => {
  test('a win flags the mines', () => {
    const game = new Game({ layout: '*../...' });
    game.reveal(0, 2);
    game.reveal(1, 0);
    assert.deepEqual([picture(game), game.status, game.minesLeft], ['F10/110', 'won', 0]);
  });

  test('a loss keeps right flags, crosses out wrong ones and ends all moves', () => {
    const game = new Game({ layout: '***..' });
    game.mark(0, 0);
    game.mark(0, 3);
    game.reveal(0, 1);
    assert.deepEqual([game.reveal(0, 4), game.mark(0, 4), game.chord(0, 4)], [[], [], []]);
    assert.deepEqual([picture(game), game.status], ['F!*X#', 'lost']);
  });

  test('flags win only when the last wrong one is gone', () => {
    const game = new Game({ layout: '.*..', winByFlags: true });
    game.reveal(0, 0);
    game.mark(0, 3);
    game.mark(0, 1);
    assert.equal(game.status, 'playing');
    assert.deepEqual(game.mark(0, 3).toSorted(), [2, 3]);
    assert.deepEqual([picture(game), game.status], ['1F10', 'won']);
  });

  test('flags alone do not win before a cell is open', () => {
    const game = new Game({ layout: '.*..', winByFlags: true });
    game.mark(0, 1);
    assert.equal(game.status, 'ready');
  });
});

test('the view is a copy that tells nothing of marks or mines', () => {
  const game = new Game({ layout: '.*..' });
  game.reveal(0, 0);
  game.mark(0, 1);
  game.view.cells.fill(5);
  assert.deepEqual(game.view, { rows: 1, cols: 4, mines: 1, cells: Int8Array.of(1, -1, -1, -1) });
});
