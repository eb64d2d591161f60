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
const SAMPLE = 2000;

const CELL_SIGN = RegExp(`[${CELL_SIGNS}]`, 'gi');
const ONLY_CELLS = RegExp(`^[\\s${CELL_SIGNS}]+$`, 'i');
const OTHER_LETTER = RegExp(`[^\\P{L}${CELL_SIGNS}]`, 'giu');
const HEXADECIMAL = /^\s*[\da-f]{2}(?:[ ,]+[\da-f]{2}){3}/i;

/** Without what only stands between cells. */
const signsOf = (line: string) => line.slice(0, SAMPLE).replaceAll(/[\s",;]/g, '');

/** The letters that stand for no cell. */
const otherLettersIn = (signs: string) => signs.match(OTHER_LETTER) ?? [];

/** A line with words, or the dashes before a signature. A row with a slip in it is neither. */
export function isProse(line: string): boolean {
  const signs = signsOf(line);
  if (/^(?:--|50\/50\??)$/.test(signs)) return true;
  const letters = otherLettersIn(signs);
  if (!letters.length || HEXADECIMAL.test(line)) return false;
  const isShortWord = /^\p{L}{1,4}[.:?!]?$/u.test(signs);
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

/** Lines that stand together, and the lines of words before and after them. */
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
  for (const line of [...text.split(/\r\n?|\n/, MOST_LINES), '--']) {
    if (!line.trim()) paragraphs.push([]);
    else if (!isProse(line)) paragraphs.at(-1)!.push(line);
    else {
      const isSpacedOut = paragraphs.every(({ length }) => length <= 1);
      for (const lines of isSpacedOut ? [paragraphs.flat()] : paragraphs)
        if (lines.length) blocks.push({ lines, before, after: line });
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
  const isWords =
    new Set(letters).size > 1 &&
    /[\p{Ll}\p{Lo}]/u.test(letters.join('')) &&
    !/^\.|[#*]/.test(signs);
  return letters.length > 0 && !isWords && Math.abs(signs.length - width) <= 1;
}

/** Whether these words begin with just so many cells. */
function beginsWithRow(words: string[], width: number): boolean {
  let length = 0;
  for (const word of words.filter(Boolean)) {
    if (!ONLY_CELLS.test(word)) break;
    if ((length += word.length) === width) return true;
  }
  return false;
}

/** Takes off the numbers of rows, and parts rows that Markdown has run together. */
function bareRows(lines: string[]): string[] {
  if (lines.length === 1) {
    const words = lines[0].trim().split(' ', SAMPLE);
    return words.every(({ length }) => length > 2 && length === words[0].length) ? words : lines;
  }
  // With only a space after it, a number before rows that are spaced out is their first cell.
  const labels = lines.map((line) => /^\s*(\d{1,4})(?:[.:)|]\s|\s+(?=\S{2,}\s*$))(.+)/.exec(line));
  const isNumbered = labels.every(
    (label, at) => Number(label?.[1]) - Number(labels[0]?.[1]) === at,
  );
  return isNumbered ? labels.map((label) => label![2].trim()) : lines;
}

/** The one block of rows in a post, without the words around it. */
export function rowsIn(text: string): string {
  const blocks = blocksIn(text);
  if (blocks.length > 1 && blocks.every(({ lines }) => looksLikeGrid(lines.join(''))))
    throw severalBoards();
  if (blocks.length !== 1) return text;
  const [{ lines, before, after }] = blocks;
  const rows = bareRows(lines);
  const width = signsOf(rows[0].split('/').find((row) => row.trim()) ?? '').length;
  const wordsOf = (line: string) => line.split(/[\s:,]+/, SAMPLE);
  if (beginsWithRow(wordsOf(before).reverse(), width) || beginsWithRow(wordsOf(after), width))
    throw new NoGameError('unknown', 'A row has words beside it. Give each row a line of its own.');
  const ifRow = (line: string) => (mayBeRow(line, width) ? [line] : []);
  return [...ifRow(before), ...rows, ...ifRow(after)].join('\n');
}
