/* Arbiter's boards, as bytes or as pairs of hexadecimal digits. */
import type { Layout } from '../engine/layout.js';
import { readMineList, readSize } from './board.js';
import { ByteReader } from './byte-reader.js';
import { broken } from './errors.js';

export function readMbf(bytes: Uint8Array): Layout {
  const reader = new ByteReader(bytes);
  const layout = readMineList(reader, readSize(reader), 0);
  if (reader.left) throw broken(`it goes on after its ${layout.mines} mines`);
  return layout;
}

/** Whether these are as many bytes as their count of mines calls for. */
export const hasMbfLength = (bytes: Uint8Array) =>
  bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);

/** The digits of the most mines that the format can count, with room for what stands between them. */
const LONGEST_HEX = 1_000_000;

/** The bytes that a text spells, if it is pairs with gaps between them, or an unbroken MBF. */
export function bytesOfHex(whole: string): Uint8Array | undefined {
  const text = whole.trim().replaceAll(/^mbf:?|[.!]$/gi, '');
  if (text.length > LONGEST_HEX || /[^\s,\da-fx]/i.test(text)) return undefined;
  const words = text.match(/[^\s,]+/g)?.map((word) => word.replace(/^0x/i, '')) ?? [];
  if (words.some((word) => word.length % 2 || /x/i.test(word))) return undefined;
  const bytes = Uint8Array.from(words.join('').match(/../g) ?? [], (pair) => parseInt(pair, 16));
  // A few pairs to a line are more likely the rows of a narrow board.
  const isSpaced = words.length === bytes.length && /\w(?:[ ,\t]{1,9}\w{2,4}){3}/.test(text);
  return bytes.length >= 4 && (isSpaced || hasMbfLength(bytes)) ? bytes : undefined;
}
