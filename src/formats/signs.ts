/* Whether a line of pasted text is a row of cells, words, or both. */

/** What a layout or a position may write for a cell, in either case, as the inside of `[…]`. */
export const CELL_SIGNS = '\\d.*#?!xosfwh';

/** How much of a line or a text is looked at to tell what it is. */
export const SAMPLE = 3000;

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
export const signsOf = (line: string) => line.slice(0, SAMPLE).replaceAll(/[\s",;]/g, '');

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

/** Whether a line is surely a row, and not just figures. */
export const isRow = (line: string) => ONLY_CELLS.test(line) && /[*#?h]/i.test(line);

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
export function holdsRow(line: string, width: number): boolean {
  const runs = signsOf(line.slice(0, SAMPLE).replaceAll(WORD, '|')).split(NO_CELL_SIGN);
  return runs.some((run) => run.length >= width && /^[.?!]*$/.test(run.slice(width)));
}
