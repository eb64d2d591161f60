import { clamp, type Position, type Size } from '../engine/grid.js';
import { attributeName } from './attribute-name.js';
import { invalidValue, type ErrorCode, type Problem } from './problem.js';

const OFF_WORDS = ['off', 'false', 'no', '0', 'none', 'disabled'];
const ON_WORDS = ['on', 'true', 'yes', '1', 'enabled'];

/** Reads values as people write them. What it cannot read it notes, and gives `null` for. */
export class ValueReader<Name extends string> {
  readonly problems: Problem[] = [];
  readonly #values: Partial<Record<Name, unknown>>;

  constructor(values: Partial<Record<Name, unknown>>) {
    this.#values = values;
  }

  /** The value without the spaces around it. A list becomes one item a line. */
  text(name: Name): string | null {
    return this.untrimmed(name).trim() || null;
  }

  untrimmed(name: Name): string {
    const value = this.#values[name];
    try {
      return [value].flat().join('\n');
    } catch {
      // A symbol or a bare object has no text; its type at least can be shown.
      return typeof value;
    }
  }

  isList(name: Name): boolean {
    return Array.isArray(this.#values[name]);
  }

  /** The value with letter case and full-width forms folded. */
  folded(name: Name): string | undefined {
    return this.text(name)?.normalize('NFKC').toLowerCase();
  }

  /** As in HTML, a switch that is present is on, unless it says otherwise. `null` if it is not set. */
  isOn(name: Name): boolean | null {
    const isSet = (this.#values[name] ?? null) !== null;
    return isSet ? !OFF_WORDS.includes(this.folded(name)!) : null;
  }

  /** The value, unless it is a word for on or off. XHTML writes a switch's own name for on. */
  otherThanSwitch(name: Name): string | undefined {
    const text = this.folded(name);
    const words = [...OFF_WORDS, ...ON_WORDS, attributeName(name), name.toLowerCase()];
    return words.includes(text!) ? undefined : text;
  }

  /** Text that means neither on nor off is noted, and leaves the switch on. */
  switch(name: Name): boolean | null {
    if (this.otherThanSwitch(name)) this.reject(name, 'Use on or off.');
    return this.isOn(name);
  }

  keyword<Word extends string>(name: Name, allowed: readonly Word[]): Word | null {
    const text = this.folded(name);
    const word = allowed.find((each) => each === text);
    if (text && !word) this.reject(name, `Use one of: ${allowed.join(', ')}.`);
    return word ?? null;
  }

  /** A readable number that is not allowed gives the nearest one that is. */
  number(name: Name, min: number, max: number): number | null {
    const text = this.folded(name);
    if (!text) return null;
    // `Number` alone would also take `0x10` and `0b11`.
    const value = /[box]/.test(text) ? NaN : Number(text.replace('inf', 'Inf'));
    const nearest = clamp(Math.round(value), min, max);
    if (nearest !== value) this.reject(name, `Use a whole number from ${min} to ${max}.`);
    return isNaN(nearest) ? null : nearest;
  }

  /** Cells as `0,2 1,3`. Those off a board of this size are left out. */
  cells(name: Name, size: Size): Position[] {
    const text = this.folded(name);
    if (!text) return [];
    const numbers = text.match(/[^\s,;()[\]]+/g) ?? [];
    if (!numbers.length || numbers.length % 2 || !numbers.every((each) => /^\d+$/.test(each))) {
      this.reject(name, 'Write a cell as row,col, counting from 0.');
      return [];
    }
    const all = numbers.flatMap((row, at) =>
      at % 2 ? [] : { row: Number(row), col: Number(numbers[at + 1]) },
    );
    const within = all.filter(({ row, col }) => row < size.rows && col < size.cols);
    if (within.length < all.length) {
      this.reject(
        name,
        `Rows run from 0 to ${size.rows - 1}, and columns from 0 to ${size.cols - 1}.`,
      );
    }
    return within;
  }

  /** An address, which may be relative. It is kept as it was written. */
  address(name: Name, schemes: string[]): string | null {
    const text = this.text(name);
    const base = `${schemes[0]}//localhost`;
    if (!text || (URL.canParse(text, base) && schemes.includes(new URL(text, base).protocol))) {
      return text;
    }
    this.reject(
      name,
      `Use an address that starts with ${schemes.join(' or ')}, or a relative one.`,
    );
    return null;
  }

  /** A value that is read twice is noted once. */
  reject(name: Name, advice: string, code?: ErrorCode): void {
    const problem = invalidValue(name, this.text(name) ?? '', advice, code);
    if (!this.problems.some(({ message }) => message === problem.message))
      this.problems.push(problem);
  }
}
