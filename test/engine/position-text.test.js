import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPosition } from '../../src/config/drawn-board.ts';

const { board } = readPosition('F#10/1110/0000');

for (const [name, text] of Object.entries({
  dots: '!?1./111./....',
  letters: 'fH10\r\n1110\r\n0000\r\n',
  spaces: '\n  F x 1 0\n  1 1 1 0\n  0 0 0 0\n',
  'a spreadsheet': 'F,#,1,\n1,1,1,\n0,,,',
  tabs: 'F\t#\t1\t0\n1\t1\t1\t\n0\t\t\t',
  'emoji digits': 'F#1️⃣0️⃣/1110/0000',
})) {
  test(`a position written with ${name} is the same`, () => {
    assert.deepEqual([board.rows, board.cols], [3, 4]);
    assert.deepEqual(readPosition(text).board, board);
  });
}

for (const [text, cause] of [
  ['#1  1#/11  11', /spaces may stand for cells/],
  ['\t1\t#\n\t1\t#', /empty fields may stand for cells/],
  ['#,#,#\n1,1,1\n,,', /empty fields may stand for cells/],
  ['##/#*', /row 2, column 2: "\*" is not/],
  ['###/##', /row 2, column 3: the row has 2 cells/],
]) {
  test(`"${text}" names its cause`, () => assert.match(readPosition(text).error, cause));
}
