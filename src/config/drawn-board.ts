/* The two attributes that draw a board as text. Reading one may take long, so the result is kept. */
import type { GridText } from '../engine/grid-text.js';
import { layoutOf, readLayoutGrid } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { readPositionGrid, seenOf, type Seen } from '../engine/position-text.js';

export interface Reading<Board> {
  /** As it was given. */
  readonly given: string;
  /** Without the white space around it, unless that holds cells. `null` if it could not be read. */
  readonly text: string | null;
  readonly board: Board | null;
  /** Why it could not be read. */
  readonly error?: string;
}

function read<Board>(
  given: string,
  readGrid: (text: string) => GridText,
  boardOf: (grid: GridText) => Board,
): Reading<Board> {
  if (!given.trim()) return { given, text: null, board: null };
  try {
    const grid = readGrid(given);
    return { given, text: grid.hasEmptyFields ? given : given.trim(), board: boardOf(grid) };
  } catch (error) {
    return { given, text: null, board: null, error: (error as Error).message };
  }
}

export function readLayout(given: string, mayBeSolved: boolean): Reading<Layout> {
  return read(given, readLayoutGrid, (grid) => layoutOf(grid, mayBeSolved));
}

export function readPosition(given: string): Reading<Seen> {
  return read(given, readPositionGrid, seenOf);
}
