import { clamp } from '../engine/grid.js';
import { invalidValue, type ErrorCode, type Problem } from './problem.js';

/** Reads values as people write them. What it cannot read it notes, and gives `null` for. */
export class ValueReader<Name extends string> {
  readonly problems: Problem[] = [];
  readonly #values: Partial<Record<Name, unknown>>;

  constructor(values: Partial<Record<Name, unknown>>) {
    this.#values = values;
  }

  /** The value without the spaces around it. A list becomes one item a line. */
  text(name: Name): string | null {
    const value = this.#values[name];
    try {
      return [value].flat().join('\n').trim() || null;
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

  switch(name: Name): boolean | null {
    const isSet = (this.#values[name] ?? null) !== null;
    return isSet ? !/^(off|false)$/.test(this.folded(name) ?? '') : null;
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

  reject(name: Name, advice: string, code?: ErrorCode): void {
    this.problems.push(invalidValue(name, this.text(name) ?? '', advice, code));
  }
}
