import type { Size } from './grid.js';

export interface BoardSize extends Size {
  readonly mines: number;
}

export type Level = 'beginner' | 'intermediate' | 'expert';

/** The three standard boards. */
export const LEVELS: Readonly<Record<Level, BoardSize>> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** A board's size as text, such as `16x30x99`. It is part of storage keys and daily seeds. */
export function sizeKey({ rows, cols, mines }: BoardSize): string {
  return `${rows}x${cols}x${mines}`;
}

export function levelOf(size: BoardSize): Level | null {
  return LEVEL_NAMES.find((level) => sizeKey(LEVELS[level]) === sizeKey(size)) ?? null;
}

/** The mine count of a board for which only a size is given. */
export function defaultMines(cells: number): number {
  return Math.round(cells * 0.15);
}
