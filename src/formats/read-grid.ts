/* Rows of cells with no header, which are a layout or a position. */
import { FLAG, isOpen } from '../engine/cell.js';
import { mayDotsBeCovered } from '../engine/impossible.js';
import { neighbours } from '../engine/grid.js';
import { parseLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { readPositionGrid, seenOf, type Seen } from '../engine/position-text.js';
import { NoGameError, oversized, severalBoards } from './errors.js';
import { blocksIn, MOST_LINES } from './unwrap.js';

/** Even a spreadsheet of the largest board stays under these. */
const LIMITS = { lines: MOST_LINES, fields: 2_100_000 };

/** The signs that only a position has, and those that only a layout has. */
const OF_POSITION = /[#?h!]/i;
const OF_LAYOUT = /[*osw9]/i;

function attempt<Result>(read: () => Result): Result | Error {
  try {
    return read();
  } catch (error) {
    return error as Error;
  }
}

/** A layout, or why the text is none. */
export function tryLayout(text: string): Layout | Error {
  const { lines, fields } = LIMITS;
  if (
    text.split(/[/\r\n]/, lines).length === lines ||
    text.split(/[,;\t ]/, fields).length === fields
  )
    throw oversized('it has more rows or fields than any board');
  return attempt(() => parseLayout(text));
}

/** The one block of rows in a post, without the words around it or the numbers of its rows. */
export function rowsIn(text: string): string {
  const blocks = blocksIn(text);
  if (blocks.length > 1 && blocks.every((block) => looksLikeGrid(block.join(''))))
    throw severalBoards();
  if (blocks.length !== 1) return text;
  const [lines] = blocks;
  const words = lines[0].trim().split(' ', 2000);
  // Markdown runs lines together.
  const isRunTogether =
    lines.length === 1 && words.every(({ length }) => length > 2 && length === words[0].length);
  if (isRunTogether) return lines[0].replaceAll(' ', '\n');
  const labels = lines.map((line) => /^\s*(\d{1,4})[.:)|]?\s+(\S{2,})\s*$/.exec(line));
  const isNumbered = labels.every(
    (label, at) => Number(label?.[1]) - Number(labels[0]?.[1]) === at,
  );
  return (isNumbered && lines.length > 1 ? labels.map((label) => label![2]) : lines).join('\n');
}

/** Whether so much of a text is signs for cells that a word on its rows would be of help. */
function looksLikeGrid(text: string): boolean {
  const signs = text.slice(0, 2000).replaceAll(/[\s/,;"]/g, '');
  const strangers = signs.replaceAll(/[\d.*#?!xosfwh]/gi, '');
  return strangers.length < signs.length / 4;
}

/** Whether some number does not touch just as many flags. */
function hasUnmetNumber(seen: Seen): boolean {
  const { looks } = seen;
  const flagsAround = (cell: number) =>
    neighbours(seen, cell).filter((other) => looks[other] === FLAG).length;
  return looks.some((look, cell) => isOpen(look) && look !== flagsAround(cell));
}

/** For a text that is no layout. Throws the likeliest cause unless it is clearly a position. */
export function readPosition(text: string, asLayout: Error): Seen {
  const seen = attempt(() => seenOf(readPositionGrid(text)));
  const isMeant = OF_POSITION.test(text) && !OF_LAYOUT.test(text);
  if (seen instanceof Error) {
    const isLink = /\w:\/\//.test(text.slice(0, 2000));
    const detail = looksLikeGrid(text) ? (isMeant ? seen : asLayout).message : '';
    throw new NoGameError(
      'unknown',
      isLink ? 'Its link holds none, and a link is never fetched.' : detail,
    );
  }
  // A few question marks are a question.
  if (isMeant && seen.rows === 1 && !/\d/.test(text)) throw new NoGameError('unknown');
  if (isMeant) return seen;
  if (/x/i.test(text)) throw new NoGameError('crosses', asLayout.message);
  if (mayDotsBeCovered(text, seen) && hasUnmetNumber(seen)) throw new NoGameError('dots');
  throw new NoGameError('unknown', asLayout.message);
}
