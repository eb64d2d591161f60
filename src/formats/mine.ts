/* JSMinesweeper's positions. */
import { COVERED, FLAG } from '../engine/cell.js';
import { writeGrid } from '../engine/grid-text.js';
import type { Seen } from '../engine/position-text.js';
import { checkSize } from './board.js';
import { broken } from './errors.js';
import { checkMines, layoutIn, type ReadPosition } from './position.js';

export const MINE_HEADER = /^(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)[ \t]*(?:[/\r\n]|$)/i;

/** A row may be indented, or spaced out. Failing that, a space is a covered cell like any unknown sign. */
function readRow(line: string, cols: number, row: number): string {
  const bare = line.replaceAll(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  if (bare.length === cols) return bare;
  if (line.length >= cols && !line.slice(cols).trim() && /\S\s+\S/.test(line))
    return line.slice(0, cols);
  throw broken(`row ${row + 1} has ${bare.length} cells, not ${cols}`);
}

export function readMine(whole: string): ReadPosition {
  const text = whole.trimStart();
  const header = MINE_HEADER.exec(text);
  if (!header) throw broken('its first line is not COLUMNSxROWSxMINES');
  const [cols, rows, mines] = header.slice(1).map(Number);
  checkSize({ rows, cols });
  const lines = text
    .slice(header[0].length)
    .split(/[/\r\n]+/, 4 * rows)
    .filter((line) => line.trim());
  if (lines.length > rows) throw broken(`it has more than ${rows} rows`);
  if (lines.length < rows) throw broken(`it has ${lines.length} rows, not ${rows}`);
  const symbols = lines.map((line, row) => readRow(line, cols, row)).join('');

  // Where covered cells have a sign of their own and empty ones have none, a dot is an empty cell.
  const dot = /[h#]/i.test(symbols) && !symbols.includes('0') ? 0 : COVERED;
  const looks = new Uint8Array(symbols.length);
  const isMine = new Uint8Array(symbols.length);
  for (let cell = 0; cell < symbols.length; cell++) {
    const symbol = symbols[cell];
    const isFlag = 'FfOo!'.includes(symbol);
    const isNumber = symbol >= '0' && symbol <= '8';
    looks[cell] = isNumber ? Number(symbol) : isFlag ? FLAG : symbol === '.' ? dot : COVERED;
    isMine[cell] = Number(isFlag || symbol === '?');
  }
  const seen = { rows, cols, mines, looks };
  checkMines(seen);
  return { seen, layout: layoutIn(seen, isMine) };
}

/** By look. The mines that a lost game shows are `?`. */
const SYMBOLS = '012345678HFH??F';

/** Without a count of mines, there is no header. */
export function writeMine(seen: Seen): string {
  const { rows, cols, mines } = seen;
  const header = mines === undefined ? '' : `${cols}x${rows}x${mines}\n`;
  return `${header}${writeGrid(seen, seen.looks, SYMBOLS).replaceAll('/', '\n')}\n`;
}
