import { COVERED, FLAG } from './cell.js';
import { EMPTY, readGrid, type GridText } from './grid-text.js';
import type { Size } from './grid.js';

/** What a player sees of a board whose mines are not known. */
export interface Seen extends Size {
  readonly looks: Uint8Array;
}

export function readPositionGrid(text: string): GridText {
  return readGrid(text, 'Position', /[^0-8.#?hxf!]/iu, '0 to 8, ., #, ?, H, x, F or !');
}

export function seenOf({ rows, cols, symbols }: GridText): Seen {
  const lookOf = (symbol: string) =>
    symbol === EMPTY
      ? 0
      : 'f!'.includes(symbol)
        ? FLAG
        : '#?hx'.includes(symbol)
          ? COVERED
          : Number(symbol);
  return { rows, cols, looks: Uint8Array.from(symbols.toLowerCase(), lookOf) };
}
