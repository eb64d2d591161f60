import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { formatLayout, parseLayout } from '../../src/engine/layout-text.ts';

const PLAIN = '*.o./..../s..*';

test('a layout gives its size, mines, open cells and start', () => {
  assert.deepEqual(parseLayout(PLAIN), {
    rows: 3,
    cols: 4,
    mines: 2,
    isMine: Uint8Array.of(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1),
    open: [2],
    start: 8,
  });
});

describe('every spelling gives the same board', () => {
  for (const [name, text] of Object.entries({
    plain: PLAIN,
    'line breaks': '*.o.\n....\ns..*',
    CRLF: '*.o.\r\n....\r\ns..*\r\n',
    CR: '*.o.\r....\rs..*',
    'slashes and line breaks': '*.o./\n..../\ns..*/\n',
    'indentation and blank lines': '\n\n    *.o.\n  \n\t....  \n    s..*\n  ',
    'a BOM': '\uFEFF*.o./..../s..*',
    'upper case': 'X.O./..../S..X',
    'x for a mine': 'x.o./..../s..x',
    '9 for a mine, and numbers': '91o0/1111/s019',
    spaces: '* . o . / . . . . / s . . *',
    'no-break spaces': '*\xa0.\xa0o\xa0./..../s..*',
    commas: '*,.,o,.\n.,.,.,.\ns,.,.,*',
    semicolons: '*; .; o; .;\n.; .; .; .;\n;;;;\ns; .; .; *;',
    tabs: '*\t.\to\t.\n.\t.\t.\t.\ns\t.\t.\t*',
    'quoted cells': '"*",".","o","."\n".",".",".","."\n"s",".",".","*"',
    'full-width characters': '＊１ｏ０／．．．．／ｓ．．＊',
    'dots that an editor made an ellipsis': '*.o./…./s..*',
  })) {
    test(name, () => assert.equal(formatLayout(parseLayout(text)), PLAIN));
  }
});

describe('an error names the row and column', () => {
  for (const [name, text, message] of [
    ['a short row', '*../..', /row 2, column 3: the row has 2 cells, not 3/],
    ['a long row', '*../.../....', /row 3, column 4: the row has 4 cells, not 3/],
    ['another character', '\n * . .\n\n . ? .', /row 2, column 2: "\?" is not/],
    ['an emoji', '.💣./...', /row 1, column 2: "💣" is not/],
    ['a wrong number', '*1./12.', /row 2, column 2: the mines around it make 1, not 2/],
    ['two starts', 's.*/..s', /row 2, column 3: only one start/],
    ['only mines', '**/**', /no safe cell/],
    ['nothing left to open', '*o/oo', /no safe cell/],
    ['no cells', ' /\n', /no safe cell/],
    ['too many columns', '.'.repeat(1001), /row 1, column 1001: a side is over 1000/],
    ['too many rows', './'.repeat(1001), /row 1001, column 1: a side is over 1000/],
  ]) {
    test(name, () => assert.throws(() => parseLayout(text), { name: 'SyntaxError', message }));
  }
});

test('the largest layout reads and writes back', () => {
  const text = Array(1000).fill('*...'.repeat(250)).join('/');
  const layout = parseLayout(text);
  assert.deepEqual([layout.rows, layout.cols, layout.mines], [1000, 1000, 250_000]);
  assert.ok(formatLayout(layout) === text);
});
