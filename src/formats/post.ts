/*
 * Tells the rows of a board from the words of the post around them. A line that is taken for words
 * is left out, so one that could be a row as well must lead to an error, and never to a smaller board.
 */
import { NoGameError, severalBoards } from './errors.js';

/** What a layout or a position may write for a cell, in either case, as the inside of `[…]`. */
export const CELL_SIGNS = '\\d.*#?!xosfwh';

/** Even a spreadsheet of the largest board has fewer. */
export const MOST_LINES = 20_000;

/** Longer than any post, or any board in hexadecimal. */
const LONGEST_POST = 500_000;

/** How much of a line or a text is looked at to tell what it is. */
const SAMPLE = 3000;

const CELL_SIGN = RegExp(`[${CELL_SIGNS}]`, 'gi');
const NO_CELL_SIGN = RegExp(`[^${CELL_SIGNS}]`, 'i');
const ONLY_CELLS = RegExp(`^[\\s${CELL_SIGNS}]+$`, 'i');
const OTHER_LETTER = RegExp(`[^\\P{L}${CELL_SIGNS}]`, 'giu');
/** With its punctuation. A few words are spelt with the signs of cells alone. */
const WORD = RegExp(
  `(?:[a-z]{0,20}${OTHER_LETTER.source}(?:(?<=[a-z])[a-z]*)?|\\b(?:how|who|show|so|of|oh|wow)\\b)(?:[.?!]{1,3}(?!\\S))?`,
  'giu',
);
const HEXADECIMAL = /^\s*[\da-f]{2}(?:[ ,]+[\da-f]{2}){3}/i;

/** Without what only stands between cells. */
const signsOf = (line: string) => line.slice(0, SAMPLE).replaceAll(/[\s",;]/g, '');

/** The letters that stand for no cell. */
const otherLettersIn = (signs: string) => signs.match(OTHER_LETTER) ?? [];

/** A line with words, a smiley or the dashes before a signature. A row with a slip in it is neither. */
export function isProse(line: string): boolean {
  const signs = signsOf(line);
  if (/^(?:--|:-?[()]|50\/50\??)$/.test(signs)) return true;
  const letters = otherLettersIn(signs);
  if (!letters.length || HEXADECIMAL.test(line)) return false;
  const isShortWord = /^\p{L}{1,4}[.:?!]{0,3}$/u.test(signs);
  return isShortWord || (new Set(letters).size > 1 && letters.length >= signs.length / 4);
}

/** Whether so much of a text is signs for cells that a word on its rows would be of help. */
export function looksLikeGrid(text: string): boolean {
  const signs = signsOf(text).replaceAll('/', '');
  return signs.replaceAll(CELL_SIGN, '').length < signs.length / 4;
}

/** Whether a text is too long for a post, and its middle holds no cells. Reading it as rows would take seconds. */
export function isOtherDocument(text: string): boolean {
  const middle = signsOf(text.slice(text.length / 2));
  return text.length > LONGEST_POST && middle !== '' && !looksLikeGrid(middle);
}

/** Lines that stand together, and the words on the lines just before and after them, if any. */
interface Block {
  lines: string[];
  before: string;
  after: string;
}

/** The blocks between words or blank lines. Rows may also each have a blank line after them. */
export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let paragraphs: string[][] = [[]];
  let before = '';
  const all = text.split(/\r\n?|\n/, MOST_LINES);
  // In a spreadsheet, a line of tabs is a row of empty cells.
  const emptyRow = all.find((line) => /\S\t/.test(line))?.replaceAll(/[^\t]/g, '');
  for (const line of [...all, '--']) {
    if (!line.trim() && line !== emptyRow) paragraphs.push([]);
    else if (!isProse(line)) paragraphs.at(-1)!.push(line);
    else {
      const isSpacedOut = paragraphs.every(({ length }) => length <= 1);
      (isSpacedOut ? [paragraphs.flat()] : paragraphs).forEach((lines, at, all) => {
        const [isFirst, isLast] = [at === 0, at === all.length - 1];
        if (lines.length)
          blocks.push({ lines, before: isFirst ? before : '', after: isLast ? line : '' });
      });
      [paragraphs, before] = [[[]], line];
    }
  }
  return blocks;
}

/** Whether a text surely holds rows of a board, and not just figures. */
export function hasRows(text: string): boolean {
  const isRow = (line: string) => ONLY_CELLS.test(line) && /[*#?h]/i.test(line);
  return blocksIn(text).some(({ lines }) => lines.filter(isRow).length > 1);
}

/** Whether a line that was taken for words may be a row of this width, with slips in it. */
export function mayBeRow(line: string, width: number): boolean {
  const signs = signsOf(line);
  const letters = otherLettersIn(signs);
  if (!letters.length || Math.abs(signs.length - width) > 1) return false;
  const hasSeveralWords = /\p{L}{2},? \S|\S \p{L}{2}/u.test(line);
  const isOneWord =
    letters.length > signs.length / 2 &&
    /[\p{Ll}\p{Lo}]/u.test(letters.join('')) &&
    !/^\.|[#*]|\d\p{L}/u.test(signs);
  return !hasSeveralWords && !isOneWord;
}

/** Whether a line has, among its words, just so many cells in a run. Punctuation may follow them. */
function holdsRow(line: string, width: number): boolean {
  const runs = signsOf(line.slice(0, SAMPLE).replaceAll(WORD, '|')).split(NO_CELL_SIGN);
  return runs.some((run) => run.length >= width && /^[.?!]*$/.test(run.slice(width)));
}

/** How many columns a line numbers, from 0 or 1. Four such cells fit no first row, so it is none. */
function columnsNumberedBy(line: string): number {
  const signs = signsOf(line);
  let [numbers, count] = ['', 0];
  while (numbers.length < signs.length) numbers += Number(signs[0] === '1') + count++;
  return numbers === signs && count >= 4 ? count : 0;
}

/** Takes off the numbers of rows and columns, and parts rows that Markdown has run together. */
function bareRows(written: string[]): string[] {
  if (written.length === 1) {
    const words = written[0].trim().split(' ', SAMPLE);
    const isRunTogether = words.every(({ length }) => length > 2 && length === words[0].length);
    return isRunTogether ? words : written;
  }
  const columns = columnsNumberedBy(written[0]);
  const lines = written.slice(columns ? 1 : 0);
  // With only a space after it, a number before rows that are spaced out may be their first cell.
  const label =
    columns && signsOf(lines[0]).length > columns
      ? /^\s*(\d{1,4})[.:)|]?\s(.+)/
      : /^\s*(\d{1,4})(?:[.:)|]\s|\s+(?=\S{2,}\s*$))(.+)/;
  const labels = lines.map((line) => label.exec(line));
  const isNumbered = labels.every((each, at) => Number(each?.[1]) - Number(labels[0]?.[1]) === at);
  return isNumbered ? labels.map((each) => each![2].trim()) : lines;
}

/** The most cells in one of the first rows. */
function widthOf(lines: string[]): number {
  const rows = lines.slice(0, 10).flatMap((line) => line.split('/', 10));
  return Math.max(1, ...rows.map((row) => signsOf(row).length));
}

/** Leaves out a lone line that is too short or too long to be a row of the board, as a telephone number is. */
function withoutStrays(blocks: Block[]): Block[] {
  const board = blocks.find(({ lines }) => lines.length > 1);
  if (!board) return blocks;
  const width = widthOf(board.lines);
  const isStray = ({ lines }: Block) =>
    lines.length === 1 && !lines[0].includes('/') && Math.abs(widthOf(lines) - width) > 1;
  return blocks.filter((block) => !isStray(block));
}

/** The one block of rows in a post, without the words around it. */
export function rowsIn(text: string): string {
  const blocks = withoutStrays(blocksIn(text));
  if (blocks.length > 1 && blocks.every(({ lines }) => looksLikeGrid(lines.join(''))))
    throw severalBoards();
  if (blocks.length !== 1) return text;
  const [{ lines, before, after }] = blocks;
  const rows = bareRows(lines);
  const width = widthOf(rows);
  if (holdsRow(before, width) || holdsRow(after, width))
    throw new NoGameError('unknown', 'A row has words beside it. Give each row a line of its own.');
  const ifRow = (line: string) => (mayBeRow(line, width) ? [line] : []);
  return [...ifRow(before), ...rows, ...ifRow(after)].join('\n');
}
