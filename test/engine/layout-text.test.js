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
    flags: [],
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

describe('no cell is lost', () => {
  for (const [name, text, board] of [
    ['empty fields', '*,1,,\n1,1,,\n,,,', '*.../..../....'],
    ['empty fields between tabs', '\t\t\t\r\n\t*\t\t\r\n', '..../.*..'],
    ['empty quoted fields', '"*";"";""\n"";"";""', '*../...'],
    ['decimals', '*,1.0,0.0\n1.0,1.0,0.0', '*../...'],
    ['tabs around a slash', '*\t.\t/\t.\t.', '*./..'],
    ['numbers around a slash', '*1 / 11', '*./..'],
    ['numbers with a space after each', '* 1 \n1 1 \n', '*./..'],
    ['ones and zeros', '0 1 0\n0 0 1', '.*./..*'],
    ['emoji digits', '*1️⃣/1️⃣1️⃣', '*./..'],
    ['flags', 'F W . / . . *', 'fw./..*'],
  ]) {
    test(name, () => assert.equal(formatLayout(parseLayout(text)), board));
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
    ['a solved board', 'fo/oo', /^Layout: it is solved/],
    ['spaces for cells', '*1  1*/11  11', /spaces may stand for cells/],
    ['spaces before a row', '  1*\n1111\n*1  ', /spaces may stand for cells/],
    ['spaces after the rows', '*1  \n11  \n    ', /spaces may stand for cells/],
    ['spaces beside a slash', '*1  /  1*', /spaces may stand for cells/],
    ['a spreadsheet row that is short', '*,1,,\n1,1,\n,,,', /row 2.*counting its empty fields/],
    ['a control character', '*\u0001/..', /the character U\+0001/],
    ['no cells', ' /\n', /no cells/],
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
