import { COVERED, FLAG } from './cell.js';
import { EMPTY, plainSigns, readGrid, writeGrid, type GridText } from './grid-text.js';
import type { Size } from './grid.js';

/** What a player sees of a board whose mines are not known. */
export interface Seen extends Size {
  readonly looks: Uint8Array;
  /** On the whole board, if that is known. */
  readonly mines?: number | undefined;
}

/** Whether a sheet with no sign for an empty cell has a whole row or column of empty fields. */
function hasBlankEdge(text: string): boolean {
  const rows = text
    .split(/[/\r\n]/)
    .map((line) => line.split(/[,;\t]/))
    .filter(({ length }) => length > 1);
  const isSheet = rows.some((row) => row.filter((field) => field.trim()).length > 1);
  const isRectangle = rows.every(({ length }) => length === rows[0].length);
  return isSheet && isRectangle && !/[.0]/.test(text) && rows.flat().some((field) => !field.trim());
}

function readCells(text: string): GridText {
  const grid = readGrid(text, 'Position', /[^0-8.#?hxf!]/iu, '0 to 8, ., #, ?, H, x, F or !');
  if (grid.hasEmptyFields || !hasBlankEdge(text)) return grid;
  throw new SyntaxError(
    'Position: its empty fields may stand for cells. Write each empty cell as "0".',
  );
}

/** JSMinesweeper's first line: the columns, the rows and the mines. */
const HEADER = /^[\s"]*((\d+) ?[x×] ?(\d+) ?[x×] ?(\d+))(?:[ \t",;]*[/\r\n]|(?<=x\d+) )/i;

/** `mines` are those of its header, if it has one. */
export function readPositionGrid(written: string): GridText & Pick<Seen, 'mines'> {
  const text = plainSigns(written);
  const [line, header, ...numbers] = HEADER.exec(text) ?? [''];
  const [cols, rows, mines] = numbers.map(Number);
  const grid = readCells(text.slice(line.length));
  if (!header) return grid;
  if (grid.cols === cols && grid.rows === rows && mines < rows * cols) return { ...grid, mines };
  // A row of cells may look like a header. Its first is a corner, which shows no more than 3.
  if (header.replaceAll(' ', '').length === grid.cols && header < '4') return readCells(text);
  throw new SyntaxError(`Position: its ${grid.rows} rows of ${grid.cols} do not fit ${header}.`);
}

function lookOf(symbol: string): number {
  if ('f!'.includes(symbol)) return FLAG;
  if ('#?hx'.includes(symbol)) return COVERED;
  return symbol === EMPTY ? 0 : Number(symbol);
}

export function seenOf({ rows, cols, symbols, mines }: GridText & Pick<Seen, 'mines'>): Seen {
  return { rows, cols, mines, looks: Uint8Array.from(symbols.toLowerCase(), lookOf) };
}

export function formatPosition(seen: Seen): string {
  return writeGrid(seen, seen.looks, '012345678#F');
}
