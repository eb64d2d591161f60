/* How boards are written as text. Layouts and positions differ only in their symbols. */
import { MAX_SIDE, type Size } from './grid.js';

/** What a spreadsheet's empty field stands for. Both kinds of board read it as a safe cell. */
export const EMPTY = '.';

/** A space or a tab on each side of a slash belongs to it. */
const ROW_END = / \/ |\t\/\t|\/|\r\n?|\n/;
const SEPARATOR = /[,;\t]/;

/** Marks that take no room, such as those that make a digit an emoji. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u20e3]/gu;

/** Makes wide digits, odd spaces and the like plain, and drops what cannot be seen. */
export const plainSigns = (text: string) => text.normalize('NFKC').replaceAll(INVISIBLE, '');

const withoutPadding = (text: string) => text.replaceAll(/[\s"]/g, '');

/** A spreadsheet may write 1 as `1.0`, which would read as three cells. */
function withoutDecimals(line: string): string {
  if (line.split(SEPARATOR).filter(withoutPadding).length < 2) return line;
  return line.replaceAll(/((?:^|[,;\t])[ "]*\d)\.0+(?=[ "]*(?:$|[,;\t]))/g, '$1');
}

export interface GridText extends Size {
  /** One character a cell, row by row. */
  readonly symbols: string;
  /** Whether empty fields counted, so that the text must not be trimmed. */
  readonly hasEmptyFields: boolean;
}

/** `kind` begins the message. */
export function fail(kind: string, row: number, col: number, problem: string): never {
  throw new SyntaxError(`${kind} row ${row + 1}, column ${col + 1}: ${problem}.`);
}

/**
 * The fields of each row, if empty ones are cells, and else `null`. They are cells when a row has one
 * between its cells or several after them, or when rows of one length begin in different columns.
 * Any other is indentation or a closing separator. A row's shape has `x` for a field with text, and
 * `-` for an empty one. A spreadsheet with each whole row in one field has no empty cells.
 */
function countedFields(lines: string[]): string[][] | null {
  // Beside commas, a tab is padding.
  const separator = lines.some((line) => /[,;]/.test(line)) ? /[,;]/ : '\t';
  const rows = lines
    .map((line) => line.split(separator).map(withoutPadding))
    .filter((fields) => fields.length > 1 || fields[0]);
  const shapes = rows.flatMap((fields) => {
    const shape = fields.map((field) => (field ? 'x' : '-')).join('');
    return shape.includes('x') ? shape : [];
  });
  const isOneColumn = shapes.every((shape) => /^-*x-*$/.test(shape));
  if (isOneColumn && rows.some((fields) => fields.some((field) => field.length > 1))) return null;
  const isStaggered =
    new Set(rows.map(({ length }) => length)).size === 1 &&
    new Set(shapes.map((shape) => shape.indexOf('x'))).size > 1;
  return isStaggered || shapes.some((shape) => /x-[x-]/.test(shape)) ? rows : null;
}

/** Whether spaces are used unevenly, in a text that has no other sign for an empty cell. */
function maySpacesBeCells(text: string, lines: string[]): boolean {
  if (/[.0]/.test(text) || lines.some((line) => SEPARATOR.test(line.trim()))) return false;
  const written = lines.filter((line) => line.trim());
  const gaps = written.flatMap((line) => line.replaceAll('"', '').trim().split(/\S/u).slice(1, -1));
  const [{ length: width }] = written;
  const isRectangle = written.every(({ length }) => length === width);
  const isStaggered = new Set(written.map((line) => line.search(/\S/))).size > 1;
  const isPadded =
    !gaps.some(Boolean) && lines.some((line) => line.length === width && line.endsWith(' '));
  return (
    (isRectangle && (isStaggered || isPadded)) || new Set(gaps.map(({ length }) => length)).size > 1
  );
}

function quote(symbol: string): string {
  const code = symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}]/u.test(symbol) ? `the character U+${code}` : `"${symbol}"`;
}

/**
 * Reads rows as people and spreadsheets write them. `/` or a line break ends one. Throws a
 * `SyntaxError` that names the cause. `stranger` finds a symbol that is not among the `allowed`.
 */
export function readGrid(
  written: string,
  kind: string,
  stranger: RegExp,
  allowed: string,
): GridText {
  const text = plainSigns(written);
  const lines = text.split(ROW_END).map(withoutDecimals);
  const fields = SEPARATOR.test(text) ? countedFields(lines) : null;
  const rows = fields
    ? fields.map((row) => row.map((field) => field || EMPTY).join(''))
    : lines.map((line) => line.replaceAll(/[\s",;]/g, '')).filter(Boolean);
  if (!rows.length) throw new SyntaxError(`${kind}: it has no cells.`);

  rows.forEach((symbols, row) => {
    const found = stranger.exec(symbols);
    if (found) fail(kind, row, found.index, `${quote(found[0])} is not ${allowed}`);
    const crowded = fields?.[row].findIndex((field) => field.length > 1) ?? -1;
    if (crowded >= 0) fail(kind, row, crowded, 'some fields are empty, so each must be one cell');
  });
  if (/[^\S\r\n]/.test(text) && !fields && maySpacesBeCells(text, lines)) {
    throw new SyntaxError(
      `${kind}: spaces may stand for cells here. Write each empty cell as ".".`,
    );
  }
  const cols = rows[0].length;
  if (rows.length > MAX_SIDE || cols > MAX_SIDE) {
    const [row, col] = [rows.length, cols].map((side) => Math.min(side - 1, MAX_SIDE));
    fail(kind, row, col, `a side is over ${MAX_SIDE}`);
  }
  rows.forEach(({ length }, row) => {
    if (length === cols) return;
    const note = fields ? ', counting its empty fields' : '';
    fail(kind, row, Math.min(length, cols), `the row has ${length} cells${note}, not ${cols}`);
  });
  return { rows: rows.length, cols, symbols: rows.join(''), hasEmptyFields: Boolean(fields) };
}

/** The one plain spelling, with `/` between rows. Each cell has the symbol at its kind's place. */
export function writeGrid({ cols }: Size, kinds: Uint8Array, symbols: string): string {
  const text = new TextDecoder().decode(kinds.map((kind) => symbols.charCodeAt(kind)));
  return text.match(RegExp(`.{${cols}}`, 'g'))!.join('/');
}
