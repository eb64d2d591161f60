/* Rows of cells with no header, which are a layout or a position. */
import { FLAG, isOpen } from '../engine/cell.js';
import { mayDotsBeCovered } from '../engine/impossible.js';
import { neighbours } from '../engine/grid.js';
import { parseLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { readPositionGrid, seenOf, type Seen } from '../engine/position-text.js';
import { NoGameError, oversized } from './errors.js';
import { MOST_LINES } from './post.js';
import { looksLikeGrid } from './signs.js';

/** Even a spreadsheet of the largest board has fewer. */
const MOST_FIELDS = 2_100_000;
/** A spreadsheet may write a cell as `1.0`. */
const MOST_SIGNS = 3_000_000;

/** The signs that only a position has, and those that only a layout has. */
const OF_POSITION = /[#?h!]/gi;
const OF_LAYOUT = /[*osw9]/gi;

function attempt<Result>(read: () => Result): Result | Error {
  try {
    return read();
  } catch (error) {
    return error as Error;
  }
}

/** A layout, or why the text is none. Throws if the text is too large to be any board. */
export function tryLayout(text: string): Layout | Error {
  if (
    text.split(/[/\r\n]/, MOST_LINES).length === MOST_LINES ||
    text.split(/[,;\t ]/, MOST_FIELDS).length === MOST_FIELDS ||
    (text.length > MOST_SIGNS && text.replaceAll(/[\s",;/]+/g, '').length > MOST_SIGNS)
  )
    throw oversized('it has more rows or fields than any board');
  return attempt(() => parseLayout(text));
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
  const count = (signs: RegExp) => text.length - text.replaceAll(signs, '').length;
  const isMeant = count(OF_POSITION) > count(OF_LAYOUT);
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
