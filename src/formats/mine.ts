/* JSMinesweeper's positions. */
import { COVERED, FLAG } from '../engine/cell.js';
import { writeGrid } from '../engine/grid-text.js';
import { neighbours, type Size } from '../engine/grid.js';
import type { Seen } from '../engine/position-text.js';
import { checkSize } from './board.js';
import { broken } from './errors.js';
import { checkMines, layoutIn, type ReadPosition } from './position.js';
import { isProse } from './unwrap.js';

/** It may stand below some words, and its rows may have been run together behind it. */
export const MINE_HEADER =
  /^[^\S\r\n]{0,99}(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})(?=[ \t]*(?:\/|$)|(?: [\d.#?hf!]+){2})/im;

/** The rows behind a header. Words may follow them. */
function readLines(text: string, rows: number): string[] {
  const rowEnd =
    /[\r\n]/.test(text.trim()) || /^[ \t]*[\r\n]/.test(text)
      ? /[\r\n]+/
      : text.includes('/')
        ? '/'
        : ' ';
  const lines = text.split(rowEnd, 4 * rows + 4).filter((line) => line.trim());
  if (lines.length > rows && !isProse(lines[rows])) throw broken(`it has more than ${rows} rows`);
  if (lines.length < rows) throw broken(`it has only ${lines.length} of its ${rows} rows`);
  return lines.slice(0, rows);
}

/** A row may be indented, or spaced out. Failing that, a space is a covered cell like any unknown sign. */
function readRow(line: string, cols: number, row: number): string {
  const bare = line.replaceAll(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  if (bare.length === cols) return bare;
  if (line.length >= cols && !line.slice(cols).trim()) return line.slice(0, cols);
  throw broken(`row ${row + 1} has ${bare.length} cells, not ${cols}`);
}

/**
 * JSMinesweeper takes any unknown sign for a covered cell, but people write `.`, `_` or `-` for an empty
 * one. It is that where no cell is `0`, covered cells have a sign of their own, and none touches it.
 */
function withZeros(symbols: string, size: Size): string {
  const isCovered = (cell: number) => 'Hh#'.includes(symbols[cell]);
  if (symbols.includes('0') || !/[h#]/i.test(symbols)) return symbols;
  for (const { index } of symbols.matchAll(/[._-]/g))
    if (neighbours(size, index).some(isCovered)) return symbols;
  return symbols.replaceAll(/[._-]/g, '0');
}

export function readMine(text: string): ReadPosition {
  const header = MINE_HEADER.exec(text);
  if (!header) throw broken('its first line is not COLUMNSxROWSxMINES');
  const [cols, rows, mines] = header.slice(1).map(Number);
  checkSize({ rows, cols });
  const rest = text.slice(header.index + header[0].length);
  const cells = readLines(rest, rows).map((line, row) => readRow(line, cols, row));
  const symbols = withZeros(cells.join(''), { rows, cols });

  const looks = new Uint8Array(symbols.length);
  const isMine = new Uint8Array(symbols.length);
  for (let cell = 0; cell < symbols.length; cell++) {
    const symbol = symbols[cell];
    const isFlag = 'FfOo!'.includes(symbol);
    const isNumber = symbol >= '0' && symbol <= '8';
    looks[cell] = isNumber ? Number(symbol) : isFlag ? FLAG : COVERED;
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
