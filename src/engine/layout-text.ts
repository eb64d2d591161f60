import { MAX_SIDE, NO_CELL } from './grid.js';
import { countMines, type Layout } from './layout.js';

/** `/` or line breaks end a row. Separators and quotes, as spreadsheets write them, mean nothing. */
function splitRows(text: string): string[] {
  return text
    .normalize('NFKC')
    .replaceAll(/[^\S\r\n]|[,;"]/g, '')
    .split(/[/\r\n]/)
    .filter(Boolean);
}

function fail(row: number, col: number, problem: string): never {
  throw new SyntaxError(`Layout row ${row + 1}, column ${col + 1}: ${problem}.`);
}

/** Reads a layout as people write it. Throws a `SyntaxError` that names the row and column. */
export function parseLayout(text: string): Layout {
  const lines = splitRows(text);
  const rows = lines.length;
  const cols = lines[0]?.length ?? 0;
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    fail(Math.min(rows - 1, MAX_SIDE), Math.min(cols - 1, MAX_SIDE), `a side is over ${MAX_SIDE}`);
  }

  const isMine = new Uint8Array(rows * cols);
  const open: number[] = [];
  const numbered: number[] = [];
  let mines = 0;
  let start = NO_CELL;
  lines.forEach((line, row) => {
    let col = 0;
    for (const symbol of line) {
      const index = row * cols + col;
      if ('*xX9'.includes(symbol)) mines += isMine[index] = 1;
      else if ('oO'.includes(symbol)) open.push(index);
      else if ('012345678'.includes(symbol)) numbered.push(index);
      else if ('sS'.includes(symbol)) {
        if (start !== NO_CELL) fail(row, col, 'only one start is allowed');
        start = index;
      } else if (symbol !== '.') fail(row, col, `"${symbol}" is not *, ., o, s or a number`);
      col++;
    }
    if (col !== cols) fail(row, Math.min(col, cols), `the row has ${col} cells, not ${cols}`);
  });
  if (mines + open.length === rows * cols) fail(0, 0, 'no safe cell is left to open');

  const counts = countMines({ rows, cols }, isMine);
  for (const index of numbered) {
    const row = Math.floor(index / cols);
    const written = lines[row][index % cols];
    if (Number(written) !== counts[index]) {
      fail(row, index % cols, `the mines around it make ${counts[index]}, not ${written}`);
    }
  }
  return { rows, cols, mines, isMine, open, start };
}

/** The one plain spelling of a layout, with `/` between rows. */
export function formatLayout({ rows, cols, isMine, open, start }: Layout): string {
  const symbols = Array.from(isMine, (mine): string => (mine ? '*' : '.'));
  for (const index of open) symbols[index] = 'o';
  if (start !== NO_CELL) symbols[start] = 's';
  return Array.from({ length: rows }, (_, row) =>
    symbols.slice(row * cols, (row + 1) * cols).join(''),
  ).join('/');
}
