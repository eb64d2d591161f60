/* JSMinesweeper's positions. */
import { COVERED, FLAG } from '../engine/cell.js';
import { writeGrid } from '../engine/grid-text.js';
import { neighbours, type Size } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import { checkSize, layoutFrom } from './board.js';
import { broken, severalBoards } from './errors.js';
import { checkMines, layoutIn, type ReadPosition } from './position.js';
import { hasRows, MOST_LINES } from './post.js';
import { isProse } from './signs.js';

/** It may stand below some words or in a spreadsheet, and its rows may have been run together behind it. */
export const MINE_HEADER =
  /^[ \t"]{0,99}(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})(?:[ \t",;]*(?=\/|$)|(?= [\d.#?hf!]{1,1000}[ /]+[\d.#?hf!]))/im;

const withoutSpaces = (line: string) => line.replaceAll(/\s/g, '');

/** Rows may be on one line, with slashes or with spaces between them. */
function rowEndIn(text: string, cols: number): RegExp {
  const [first] = text.trim().split(/[\r\n]/, 1);
  if (first.includes('/') && withoutSpaces(first).length > cols) return /[/\r\n]+/;
  const words = first.split(' ', MOST_LINES);
  return words.length > 1 && words[0].length === cols && cols > 1 ? /\s+/ : /[\r\n]+/;
}

/** The rows behind a header. Words may follow them. */
function readLines(text: string, { rows, cols }: Size): string[] {
  const all = text.split(rowEndIn(text, cols), MOST_LINES).filter(Boolean);
  const written = all.filter((line) => line.trim());
  // Where rows are missing, a line of spaces is one.
  const lines = written.length < rows && all.length === rows ? all : written;
  if (lines.length < rows) throw broken(`it has only ${lines.length} of its ${rows} rows`);
  const rest = lines.slice(rows).join('\n');
  if (MINE_HEADER.test(rest)) throw severalBoards();
  if (rest && !isProse(lines[rows])) throw broken(`it has more than ${rows} rows`);
  if (hasRows(rest)) throw severalBoards();
  return lines.slice(0, rows);
}

/** A row may be indented or spaced out, or come from a spreadsheet, where an empty field is an empty cell. */
function cellsIn(line: string, cols: number): string {
  const fields = line
    .replaceAll('"', '')
    .split(/[,;\t]/, MOST_LINES)
    .map(withoutSpaces);
  const isSheet = cols > 1 && fields.length === cols && fields.every(({ length }) => length < 2);
  return fields.map((field) => (isSheet ? field || '0' : field)).join('');
}

/** One character a cell. A space is a cell only where no row is longer than the board is wide. */
function readCells(written: string[], cols: number): string {
  // An emoji takes two characters.
  const lines = written.map((line) => line.replaceAll('🚩', 'F').replaceAll(/[^\0-\uffff]/gu, 'H'));
  const maySpacesBeCells = lines.every((line) => line.trimEnd().length <= cols);
  const rows = lines.map((line, row) => {
    const cells = cellsIn(line, cols);
    if (cells.length === cols) return cells;
    if (maySpacesBeCells && line.length >= cols && !/[,;\t]/.test(line)) return line.slice(0, cols);
    throw broken(`row ${row + 1} has ${cells.length} cells, not ${cols}`);
  });
  return rows.join('');
}

/**
 * JSMinesweeper takes any unknown sign for a covered cell, but people write `.`, `_`, `-` or a space for an
 * empty one. It is that where no cell is `0`, covered cells have another sign, and none touches it.
 */
function withZeros(symbols: string, size: Size): string {
  const [covered, empty] = [/[^\dfo!._ -]/i, /[._ -]/g];
  if (symbols.includes('0') || !covered.test(symbols)) return symbols;
  const isCovered = (cell: number) => covered.test(symbols[cell]);
  for (const { index } of symbols.matchAll(empty))
    if (neighbours(size, index).some(isCovered)) return symbols;
  return symbols.replaceAll(empty, '0');
}

/** People also put a header above a board of stars and dots. */
function drawnLayout(cells: string, size: Size, mines: number): Layout | undefined {
  if (!/^[.*]+$/.test(cells) || !cells.includes('*')) return undefined;
  return layoutFrom(
    size,
    Uint8Array.from(cells, (cell) => Number(cell === '*')),
    mines,
  );
}

export function readMine(text: string): Partial<ReadPosition> & { layout: Layout | null } {
  const header = MINE_HEADER.exec(text);
  if (!header) throw broken('its first line is not COLUMNSxROWSxMINES');
  const [cols, rows, mines] = header.slice(1).map(Number);
  const size = { rows, cols };
  checkSize(size);
  const rest = text.slice(header.index + header[0].length);
  const cells = readCells(readLines(rest, size), cols);
  const layout = drawnLayout(cells, size, mines);
  if (layout) return { layout };
  const symbols = withZeros(cells, size);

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
