/* The boards and positions in other programs' links. Only the text is read, and nothing is fetched. */
import { COVERED, FLAG, isOpen } from '../engine/cell.js';
import { forEachNeighbour, type Size } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { LEVEL_NAMES, LEVELS } from '../engine/levels.js';
import { checkSize, layoutFrom } from './board.js';
import { broken, severalBoards } from './errors.js';
import { checkMines, layoutIn, type ReadPosition } from './position.js';

/** The link of the largest position has at most a digit for each of its million cells. */
const LONGEST_TEXT = 1_100_000;

/** Only its punctuation is ever percent-encoded, and that twice if it is inside another link. */
export function decodeLink(text: string): string {
  const escapeOf = (sign: string) => RegExp(`%(?:25)?${sign.charCodeAt(0).toString(16)}`, 'gi');
  return [...'?&=#:,/'].reduce((link, sign) => link.replaceAll(escapeOf(sign), sign), text);
}

/** The different values that a parameter has. */
function valuesOf(link: string, name: string, digits = 'a-z\\d'): string[] {
  const parameter = RegExp(`(?:^|[?&#;\\s<("'])${name}=([${digits}]+)`, 'gi');
  return [...new Set(Array.from(link.matchAll(parameter), ([, value]) => value))];
}

function parametersOf(text: string) {
  const link = decodeLink(text);
  const [sizes, boards] = [valuesOf(link, 'b', '\\d'), valuesOf(link, 'm')];
  return { sizes, boards: sizes.length ? boards : [], positions: valuesOf(link, 'analysis') };
}

export function hasLink(text: string): boolean {
  if (text.length > LONGEST_TEXT) return false;
  const { boards, positions } = parametersOf(text);
  return boards.length + positions.length > 0;
}

function readSize(digits: string): Size {
  const level = digits.length === 1 && LEVEL_NAMES[Number(digits) - 1];
  if (level) return LEVELS[level];
  const half = digits.length >> 1;
  return { cols: Number(digits.slice(0, half)), rows: Number(digits.slice(half)) };
}

/** The ZiNi calculator's form: five cells to a digit of base 32. */
function readBoard(size: Size, digits: string): Layout {
  checkSize(size);
  const cells = size.rows * size.cols;
  const length = Math.ceil(cells / 5);
  if (digits.length !== length || /[w-z]/i.test(digits))
    throw broken(
      `its board of ${size.rows} rows of ${size.cols} is not ${length} digits from 0 to v`,
    );
  const bit = (_: unknown, cell: number) =>
    (parseInt(digits[Math.floor(cell / 5)], 32) >> (4 - (cell % 5))) & 1;
  return layoutFrom(size, new Uint8Array(cells).map(bit));
}

/** Each kind of cell has digits of its own, and together they are the 62 of the header. */
const KINDS = 'abcdefghij klmnopq rstuv wxyzA BCDE FGH IJK L M NOPQ RSTUVWXYZ0 12345678 9'.split(
  ' ',
);
const DIGITS = KINDS.join('');
const RUN = RegExp(KINDS.map((digits) => `[${digits}]+`).join('|'), 'g');
/** For the kinds after the numbers: a known mine, a covered cell, a flag and an extra flag. */
const CLOSED = [
  { look: COVERED, isMine: 1 },
  { look: COVERED, isMine: 0 },
  { look: FLAG, isMine: 1 },
  { look: FLAG, isMine: 0 },
];

/** A kind with one digit repeats it. */
const numberOf = (text: string, digits: string) =>
  digits.length === 1
    ? text.length
    : [...text].reduce((value, digit) => value * digits.length + digits.indexOf(digit), 0);

/** JSMinesweeper's form: runs of cells, whose numbers lack the flags and known mines around them. */
function readAnalysis(text: string): ReadPosition {
  if (text.length < 8) throw broken('it is cut short');
  const [cols, rows, mines] = [text.slice(0, 2), text.slice(2, 4), text.slice(4, 8)].map((each) =>
    numberOf(each, DIGITS),
  );
  checkSize({ rows, cols });
  const [looks, isMine] = [new Uint8Array(rows * cols), new Uint8Array(rows * cols)];
  const seen = { rows, cols, mines, looks };
  checkMines(seen);

  let at = 0;
  for (const [run] of text.slice(8).matchAll(RUN)) {
    const kind = KINDS.findIndex((digits) => digits.includes(run[0]));
    const end = at + numberOf(run, KINDS[kind]);
    if (end > looks.length) throw broken(`it has more than ${looks.length} cells`);
    const closed = CLOSED[kind - 9];
    looks.fill(closed?.look ?? kind, at, end);
    isMine.fill(closed?.isMine ?? 0, at, (at = end));
  }
  if (at < looks.length) throw broken('it is cut short');

  const addMine = (cell: number) => {
    if (isOpen(looks[cell]) && ++looks[cell] > 8) throw broken('a number is over 8');
  };
  isMine.forEach((mine, cell) => mine && forEachNeighbour(seen, cell, addMine));
  return { seen, layout: layoutIn(seen, isMine) };
}

export function readLink(text: string): Partial<ReadPosition> & { layout: Layout | null } {
  const { sizes, boards, positions } = parametersOf(text);
  if (boards.length + positions.length > 1 || (boards.length && sizes.length > 1))
    throw severalBoards();
  return boards.length
    ? { layout: readBoard(readSize(sizes[0]), boards[0]) }
    : readAnalysis(positions[0]);
}
