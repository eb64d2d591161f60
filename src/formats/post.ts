/*
 * Finds the rows of a board amid the words of a post. A line that is taken for words
 * is left out, so one that could be a row as well must lead to an error, and never to a smaller board.
 */
import { NoGameError, severalBoards } from './errors.js';
import { holdsRow, isProse, isRow, looksLikeGrid, mayBeRow, SAMPLE, signsOf } from './signs.js';

/** Even a spreadsheet of the largest board has fewer. */
export const MOST_LINES = 20_000;

/** Longer than any post, or any board in hexadecimal. */
const LONGEST_POST = 500_000;

/** Whether a text is too long for a post, and its middle holds no cells. Reading it as rows would take seconds. */
export function isOtherDocument(text: string): boolean {
  if (text.length <= LONGEST_POST) return false;
  const middle = signsOf(text.slice(text.length / 2));
  return middle !== '' && !looksLikeGrid(middle);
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
      (isSpacedOut ? [paragraphs.flat()] : paragraphs).forEach((lines, at, { length }) => {
        const [isFirst, isLast] = [at === 0, at === length - 1];
        if (lines.length)
          blocks.push({ lines, before: isFirst ? before : '', after: isLast ? line : '' });
      });
      [paragraphs, before] = [[[]], line];
    }
  }
  return blocks;
}

/** Whether a text surely holds rows of a board. */
export function hasRows(text: string): boolean {
  return blocksIn(text).some(({ lines }) => lines.filter(isRow).length > 1);
}

/** How many columns a line numbers, from 0 or 1, or else 0. No real top row reads 0123 or 1234. */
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
