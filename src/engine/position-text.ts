import { COVERED, FLAG } from './cell.js';
import { EMPTY, readGrid, writeGrid, type GridText } from './grid-text.js';
import type { Size } from './grid.js';

/** What a player sees of a board whose mines are not known. */
export interface Seen extends Size {
  readonly looks: Uint8Array;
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

export function readPositionGrid(text: string): GridText {
  const grid = readGrid(text, 'Position', /[^0-8.#?hxf!]/iu, '0 to 8, ., #, ?, H, x, F or !');
  if (grid.hasEmptyFields || !hasBlankEdge(text)) return grid;
  throw new SyntaxError(
    'Position: its empty fields may stand for cells. Write each empty cell as "0".',
  );
}

function lookOf(symbol: string): number {
  if ('f!'.includes(symbol)) return FLAG;
  if ('#?hx'.includes(symbol)) return COVERED;
  return symbol === EMPTY ? 0 : Number(symbol);
}

export function seenOf({ rows, cols, symbols }: GridText): Seen {
  return { rows, cols, looks: Uint8Array.from(symbols.toLowerCase(), lookOf) };
}

export function formatPosition(seen: Seen): string {
  return writeGrid(
    seen,
    Array.from(seen.looks, (look) => (look === FLAG ? 'F' : look === COVERED ? '#' : String(look))),
  );
}
