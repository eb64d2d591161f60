import { broken } from './errors.js';

/** Reads big-endian fields in order, and refuses to go past the end. */
export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  skip(length: number): void {
    if (this.at < 0 || length > this.left) throw broken('it is cut short');
    this.at += length;
  }

  /** An unsigned number of that many bytes. */
  number(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.bytes[at];
    return value;
  }

  signed16(): number {
    return (this.number(2) << 16) >> 16;
  }

  /** Text that ends with a zero byte, without that. */
  text(): Uint8Array {
    const end = this.bytes.indexOf(0, this.at);
    return this.take(end < 0 ? Infinity : end - this.at + 1).subarray(0, -1);
  }
}

/** Whether these ASCII characters stand at that place. */
export function hasText(bytes: Uint8Array, at: number, text: string): boolean {
  return [...text].every((character, offset) => bytes[at + offset] === character.charCodeAt(0));
}

/** A file does not say which code page it has, so a name that is not UTF-8 is no name. */
export function readName(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim() || null;
  } catch {
    return null;
  }
}
