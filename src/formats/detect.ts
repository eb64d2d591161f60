import { hasText } from './byte-reader.js';
import { NoGameError, severalBoards } from './errors.js';
import { MINE_HEADER } from './mine.js';
import { blocksIn, hasRows } from './post.js';
import { findStamp } from './read-avf.js';
import { BOARD_HEADER } from './read-copied-board.js';
import { tryLayout } from './read-grid.js';
import { hasLink } from './read-link.js';
import { hasMbfLength } from './read-mbf.js';
import { hasMvfHeader } from './read-mvf.js';
import { findTatham } from './read-tatham.js';

export type Format =
  | 'evf'
  | 'avf'
  | 'rmv'
  | 'mvf'
  | 'rawvf'
  | 'mbf'
  | 'tatham'
  | 'mine'
  | 'board'
  | 'link'
  | 'position'
  | 'code'
  | 'layout';

const BY_EXTENSION = new Map<string, Format>([
  ...(['evf', 'avf', 'rmv', 'mvf', 'rawvf', 'mbf', 'mine', 'board'] as const).map(
    (name) => [name, name] as const,
  ),
  ['abf', 'mbf'],
]);

/** How far into a text a header is looked for. */
const LONGEST_PREFACE = 20_000;

/** The columns and rows of the levels, which an MVF without a header begins with. */
const OLD_MVF_SIZES = ['8,8', '16,16', '30,16'];

export function formatOfName(name = ''): Format | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');
}

/** One of its keys alone may be the heading of a post. */
function isRawvf(text: string): boolean {
  const has = (key: string) => RegExp(`^[ \\t]*(?:${key})`, 'im').test(text);
  return has('rawvf_version:') || (has('board:[ \\t]*$') && has('width[ \\t]*:'));
}

/**
 * The formats whose readers pass over whatever stands around them, so that a text is taken as it is.
 * Throws for the widget's own file of statistics.
 */
export function formatOfWholeText(text: string): Format | undefined {
  if (/^\s*\{/.test(text) && text.includes('"mine-sweeper-data"'))
    throw new NoGameError('player-data');
  if (isRawvf(text)) return 'rawvf';
  // Mail may have wrapped it.
  return /ms\d{1,9}-(?:[\w-][\r\n]{0,2}){16}/.test(text) ? 'code' : undefined;
}

/** A line with a header is one only if no row stands above it. Rows of cells may look like one. */
function hasMineHeader(text: string): boolean {
  const header = MINE_HEADER.exec(text.slice(0, LONGEST_PREFACE));
  if (!header || blocksIn(text.slice(0, header.index)).length) return false;
  // In a layout, `1x2x1` is a row with two mines.
  return tryLayout(text) instanceof Error;
}

/**
 * The format that a text announces by a header or a parameter. Rows of cells announce none. Throws if
 * a link stands beside another board.
 */
export function formatOfText(text: string): Format | undefined {
  const headed = BOARD_HEADER.test(text.slice(0, LONGEST_PREFACE))
    ? 'board'
    : hasMineHeader(text) && 'mine';
  const linked = hasLink(text) ? 'link' : findTatham(text) && 'tatham';
  if (linked && (headed || hasRows(text))) throw severalBoards();
  const hasPartOfCode = () => /\bms\d{1,9}-|=ms\d/.test(text);
  return headed || linked || formatOfWholeText(text) || (hasPartOfCode() ? 'code' : undefined);
}

/** `null` for text. */
export function formatOfBytes(bytes: Uint8Array): Format | null {
  const [first, second] = bytes;
  if (hasText(bytes, 0, '*rmv')) return 'rmv';
  if (hasMvfHeader(bytes)) return 'mvf';
  const head = bytes.subarray(0, 2048);
  if (!head.some((byte) => byte < 9 || (byte > 13 && byte < 26))) return null;
  if (hasMbfLength(bytes)) return 'mbf';
  if (bytes[5] >= 3 && bytes[5] <= 6 && findStamp(head) >= 0) return 'avf';
  if (first <= 4) return 'evf';
  if (OLD_MVF_SIZES.includes(`${first},${second}`)) return 'mvf';
  const isWide = first + second === 0xff + 0xfe;
  throw new NoGameError('unknown', isWide ? 'Its text is in UTF-16. Save it as UTF-8.' : '');
}
