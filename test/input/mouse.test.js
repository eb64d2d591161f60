import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { NO_CELL } from '../../src/engine/grid.ts';
import { Mouse } from '../../src/input/mouse.ts';

/** `a` and `b` are covered, `open` is a blank, and a plain click on `number` chords. */
const CELLS = { a: 0, b: 1, open: 2, number: 3, nowhere: NO_CELL };
const nameOf = (index) => Object.keys(CELLS).find((name) => CELLS[name] === index);

/** Plays steps such as `left down a shiftKey`, and returns the mouse and the moves that it made. */
function play(script) {
  const moves = [];
  const mouse = new Mouse({
    act: (action, index) => moves.push(`${action} ${nameOf(index)}`) > 0,
    canMark: (index) => index === CELLS.a || index === CELLS.b,
    clickAction: (index) => (index === CELLS.number ? 'chord' : 'reveal'),
  });
  for (const step of script.split(', ')) {
    const [button, direction, cell = 'a', modifier] = step.split(' ');
    if (step === 'cancel') mouse.cancel();
    else mouse[direction](button, CELLS[cell], modifier && { [modifier]: true });
  }
  return { mouse, moves: moves.join(', ') };
}

function table(rows) {
  for (const [name, script, moves] of rows)
    test(name, () => assert.equal(play(script).moves, moves));
}

describe('one button', () => {
  table([
    ['left down only presses', 'left down', ''],
    ['left up reveals', 'left down, left up', 'reveal a'],
    ['the cell under the release opens', 'left down a, left up b', 'reveal b'],
    ['a release off the board counts, on no cell', 'left down, left up nowhere', 'reveal nowhere'],
    ['a plain click can stand for a chord', 'left down a, left up number', 'chord number'],
    ['right down marks at once', 'right down', 'mark a'],
    ['right up adds nothing', 'right down a, right up b', 'mark a'],
    ['an idle right click counts, on no cell', 'right down open, right up a', 'mark nowhere'],
    ['middle up chords', 'middle down a, middle up b', 'chord b'],
    ['Shift+click chords', 'left down a shiftKey, left up', 'chord a'],
    ['Ctrl+click marks and does not reveal', 'left down a ctrlKey, left up b', 'mark a'],
    ['a release without a press does nothing', 'left up, right up, middle up', ''],
  ]);
});

describe('two buttons', () => {
  table([
    ['the second press makes no move', 'left down, right down', ''],
    ['left up first chords once', 'left down, right down, left up b, right up', 'chord b'],
    ['right up first chords once', 'left down, right down, right up b, left up', 'chord b'],
    [
      'a mark runs into a chord',
      'right down a, left down b, left up b, right up b',
      'mark a, chord b',
    ],
    [
      'an idle right press that joins a chord is no click',
      'right down open, left down, left up, right up',
      'chord a',
    ],
    [
      'a held right button stays live',
      'right down open, left down, left up a, left down, left up b, right up',
      'chord a, chord b',
    ],
    [
      'a held left button stays live',
      'left down, right down, right up a, right down, right up b, left up',
      'chord a, chord b',
    ],
    [
      'the click after a chord reveals',
      'left down, right down, right up, left up, left down, left up b',
      'chord a, reveal b',
    ],
    [
      'Ctrl does not mark during a chord',
      'right down open, left down a ctrlKey, left up',
      'chord a',
    ],
    ['middle then left up chords once', 'left down, middle down, middle up b, left up', 'chord b'],
    ['left then middle up chords once', 'left down, middle down, left up, middle up b', 'chord b'],
  ]);
});

describe('a cancelled press', () => {
  table([
    [
      'makes no move',
      'left down, right down, middle down, cancel, left up, right up, middle up',
      '',
    ],
    ['leaves no button held', 'right down open, cancel, left down, left up', 'reveal a'],
  ]);
});

describe('the pressed look', () => {
  for (const [script, pending] of [
    ['left down', 'reveal'],
    ['left down a shiftKey', 'chord'],
    ['left down a ctrlKey', null],
    ['right down', null],
    ['middle down', 'chord'],
    ['left down, right down', 'chord'],
    ['left down, right down, left up', null],
    ['left down, right down, right up', null],
    ['left down, left up', null],
    ['left down, cancel', null],
  ]) {
    test(`${script}: ${pending}`, () => assert.equal(play(script).mouse.pending(CELLS.b), pending));
  }
});
