/* What the writer and the reader of codes agree on. docs/codes.md describes the format. */
import type { Action } from '../engine/move.js';

/** The newest format, and the only one that is written. */
export const VERSION = 3;

/** Base64url: each character holds six bits. */
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const CHARACTER_BITS = 6;

/** Hexadecimal, so that no code ends in a `-` or `_` that a chat program would cut off a link. */
export const CHECKSUM_LENGTH = 8;

/** The Exp-Golomb order of a number that stands alone. Each list names its own. */
export const PLAIN_ORDER = 4;

/** An idle click is written as its action's place in this list. */
export const ACTIONS: readonly Action[] = ['reveal', 'mark', 'chord'];

/** A near cell lies in a square of this side, with the previous cell `NEAR_CENTRE` from its corner. */
export const NEAR_SIDE = 8;
export const NEAR_CENTRE = 3;
export const NEAR_BITS = 6;

/** How many bits a whole number needs; none for 0. Times outgrow the 32 bits of `Math.clz32`. */
export function bitLength(value: number): number {
  let length = 0;
  for (; value >= 1; value /= 2) length++;
  return length;
}

/** 32-bit FNV-1a. Each round is reversible, so one wrong character always changes the result. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0');
}
