import { damaged, tooLarge, type CodeError } from './code-error.js';
import { ALPHABET, CHARACTER_BITS, PLAIN_ORDER } from './format.js';
import { MAX_NUMBER_BITS } from './limits.js';

/** Reads the numbers and lists of a code. It throws a `CodeError` rather than read past the end. */
export class BitReader {
  readonly #payload: string;
  #next = 0;
  #character = 0;
  #unreadBits = 0;

  constructor(payload: string) {
    this.#payload = payload;
  }

  get #bitsLeft(): number {
    return (this.#payload.length - this.#next) * CHARACTER_BITS + this.#unreadBits;
  }

  readBits(width: number): number {
    if (width > this.#bitsLeft) throw damaged('it ends too early');
    let value = 0;
    while (width--) {
      if (!this.#unreadBits) {
        this.#character = ALPHABET.indexOf(this.#payload[this.#next++]);
        this.#unreadBits = CHARACTER_BITS;
      }
      value = value * 2 + ((this.#character >> --this.#unreadBits) & 1);
    }
    return value;
  }

  readSwitch(): boolean {
    return this.readBits(1) === 1;
  }

  readNumber(order = PLAIN_ORDER): number {
    let width = order;
    while (width <= MAX_NUMBER_BITS && !this.readSwitch()) width++;
    if (width > MAX_NUMBER_BITS) throw numberTooLarge();
    const value = 2 ** width + this.readBits(width) - 2 ** order;
    if (value >= 2 ** MAX_NUMBER_BITS) throw numberTooLarge();
    // A power is a floating-point number, and a board of such sides is slower to play.
    return value < 2 ** 30 ? value | 0 : value;
  }

  /** Throws `tooLong()` for a list of more than `maxLength` numbers, before it reads any. */
  readList(maxLength: number, tooLong: () => CodeError): number[] {
    const length = this.readNumber();
    if (length > maxLength) throw tooLong();
    const order = this.readNumber();
    if (length * (order + 1) > this.#bitsLeft) throw damaged('it ends too early');
    return Array.from({ length }, () => this.readNumber(order));
  }

  /** A list that never falls, written as the steps between its numbers. */
  readSteps(maxLength: number, tooLong: () => CodeError): number[] {
    const values = this.readList(maxLength, tooLong);
    for (let at = 1; at < values.length; at++) values[at] += values[at - 1];
    return values;
  }

  /** Checks that only the zeros that fill the last character are left. */
  finish(): void {
    if (this.#next < this.#payload.length || this.readBits(this.#unreadBits)) {
      throw damaged('it goes on after the last move');
    }
  }
}

function numberTooLarge(): CodeError {
  return tooLarge(`a number has more than ${MAX_NUMBER_BITS} bits`);
}
