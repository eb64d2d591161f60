/* The game IDs of Simon Tatham's Mines. */
import type { Layout } from '../engine/layout.js';
import { bitmapLength, checkSize, layoutFromBitmap } from './board.js';
import { broken, severalBoards, unsupported } from './errors.js';
import { decodeLink } from './read-link.js';

/** Unmasking takes time by the square of the cells. */
const MAX_SIDE = 255;
const DIGEST_LENGTH = 20;

/** XORs `target` with the SHA-1 hashes of `source` followed by 0, by 1, and so on. */
async function unmask(target: Uint8Array, source: Uint8Array): Promise<void> {
  for (let at = 0; at < target.length; at += DIGEST_LENGTH) {
    const counter = new TextEncoder().encode(String(at / DIGEST_LENGTH));
    const digest = await crypto.subtle.digest('SHA-1', Uint8Array.of(...source, ...counter));
    new Uint8Array(digest).forEach(
      (byte, offset) => at + offset < target.length && (target[at + offset] ^= byte),
    );
  }
}

/** A whole ID or seed, one behind the `#` of a link, and one amid other words. */
const PLACES = [
  /^(\d{1,9}(?:x\d{1,9})?[^:#/\r\n]{0,20}:[ \t]{0,9}(?!\d\d$)[^\s/]*|\d{1,9}x\d{1,9}[a-z\d]{0,20}#\w+)$/gi,
  /(?:^|html|\/)#(\d{1,4}x\d{1,4}[a-z\d]{0,20}#\w{2,}$|\d{1,4}(?:x\d{1,4})?[a-z\d]{0,20}:[\w,]*\w)/gi,
  /\b(\d{1,4}x\d{1,4}[a-z\d]{0,20}:(?:\d{1,4},\d{1,4},)?[mu][\da-f]+)\b/gi,
];

/** Many times the ID of the largest board. */
const LONGEST_TEXT = 500_000;

/** Throws if the text has several. */
export function findTatham(text: string): string | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const decoded = decodeLink(text)
    .replaceAll('×', 'x')
    .trim()
    .replace(/[.,;!?]{1,3}$/, '');
  const ids = PLACES.map((place) => Array.from(decoded.matchAll(place), ([, id]) => id));
  if (ids.some((found) => new Set(found).size > 1)) throw severalBoards();
  return ids.flat()[0];
}

export async function readTatham(text: string): Promise<Layout> {
  const [, width, height = width, divider, description] =
    /^(\d+)(?:x(\d+))?(?!\d)[^:#]*([:#])(.*)$/is.exec(findTatham(text) ?? '') ?? [];
  if (divider === '#') throw unsupported('a random seed holds no layout. Copy the game ID instead');
  if (!divider) throw broken('it is not a game ID');
  if (description.startsWith('r'))
    throw unsupported('it was saved before the first click, and holds no layout');
  const size = { rows: Number(height), cols: Number(width) };
  checkSize(size, MAX_SIDE);
  const cells = size.rows * size.cols;
  const [, col, row, mask, digits] =
    /^(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/i.exec(description.trim()) ?? [];
  if (digits?.length !== Math.ceil(cells / 4))
    throw broken(`its board is not ${Math.ceil(cells / 4)} hexadecimal digits`);

  const bitmap = Uint8Array.from({ length: bitmapLength(size) }, (_, at) =>
    parseInt(digits.slice(2 * at, 2 * at + 2).padEnd(2, '0'), 16),
  );
  if (mask.toLowerCase() === 'm') {
    if (!crypto.subtle) throw unsupported('a masked game ID needs a page on https: or localhost');
    const [first, second] = [
      bitmap.subarray(0, bitmap.length >> 1),
      bitmap.subarray(bitmap.length >> 1),
    ];
    await unmask(second, first);
    bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - cells);
    await unmask(first, second);
  }
  const layout = layoutFromBitmap(size, bitmap);
  if (!col) return layout;
  const start = Number(row) * size.cols + Number(col);
  if (Number(col) >= size.cols || layout.isMine[start] !== 0)
    throw broken('its first cell is off the board, or a mine');
  return { ...layout, start };
}
