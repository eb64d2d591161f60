import { hasText } from './byte-reader.js';
import { NoGameError } from './errors.js';
import { MINE_HEADER } from './mine.js';
import { findStamp } from './read-avf.js';
import { BOARD_HEADER } from './read-copied-board.js';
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

/** The columns and rows of the levels, which an MVF without a header begins with. */
const OLD_MVF_SIZES = ['8,8', '16,16', '30,16'];

export function formatOfName(name = ''): Format | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');
}

/** The format that a text announces by a header or a parameter. Rows of cells announce none. */
export function formatOfText(whole: string): Format | undefined {
  const text = whole.trim();
  if (/^\{[^]*"mine-sweeper-data"/.test(text)) throw new NoGameError('player-data');
  if (MINE_HEADER.test(text)) return 'mine';
  if (BOARD_HEADER.test(text.slice(0, 10_000))) return 'board';
  if (/^[ \t]*(board:[ \t]*$|width:|rawvf_version:)/im.test(text)) return 'rawvf';
  if (/ms\d+-[\w-]{16}/.test(text)) return 'code';
  if (hasLink(text)) return 'link';
  if (findTatham(text)) return 'tatham';
  return /\bms\d+-|=ms\d/.test(text) ? 'code' : undefined;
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
