import { CodeError } from '../replay/code-error.js';
import { hasText } from './byte-reader.js';
import { findStamp } from './read-avf.js';
import { MINE_HEADER } from './read-boards.js';
import { hasMvfHeader } from './read-mvf.js';

export type Format =
  'evf' | 'avf' | 'rmv' | 'mvf' | 'rawvf' | 'mbf' | 'tatham' | 'mine' | 'code' | 'layout';

const BY_EXTENSION = new Map<string, Format>([
  ...(['evf', 'avf', 'rmv', 'mvf', 'rawvf', 'mbf', 'mine'] as const).map(
    (name) => [name, name] as const,
  ),
  ['abf', 'mbf'],
]);

/** The columns and rows of the levels, which an MVF without a header begins with. */
const OLD_MVF_SIZES = ['8,8', '16,16', '30,16'];

export function formatOfName(name = ''): Format | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');
}

export function formatOfText(whole: string): Format {
  const text = whole.trim();
  if (MINE_HEADER.test(text)) return 'mine';
  if (/^[ \t]*(board:[ \t]*$|width:|rawvf_version:)/im.test(text)) return 'rawvf';
  if (/ms\d+-/.test(text)) return 'code';
  return /^\d/.test(text) && /[:#]/.test(text) && !/[/\r\n]/.test(text) ? 'tatham' : 'layout';
}

/** `null` for text. */
export function formatOfBytes(bytes: Uint8Array): Format | null {
  const [first, second] = bytes;
  if (hasText(bytes, 0, '*rmv')) return 'rmv';
  if (hasMvfHeader(bytes)) return 'mvf';
  const head = bytes.subarray(0, 2048);
  if (!head.some((byte) => byte < 9 || (byte > 13 && byte < 26))) return null;
  if (bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3])) return 'mbf';
  if (bytes[5] >= 3 && bytes[5] <= 6 && findStamp(head) >= 0) return 'avf';
  if (first <= 4) return 'evf';
  if (OLD_MVF_SIZES.includes(`${first},${second}`)) return 'mvf';
  const isWide = first + second === 0xff + 0xfe;
  const cause = isWide
    ? 'This text is in UTF-16. Save it as UTF-8.'
    : 'This is no replay, board or position of a known format.';
  throw new CodeError('not-a-code', cause);
}
