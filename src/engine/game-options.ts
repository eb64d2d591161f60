import { isWithin, MAX_SIDE } from './grid.js';
import { parseLayout } from './layout-text.js';
import type { Layout } from './layout.js';
import { defaultMines, LEVELS, type BoardSize } from './levels.js';
import type { Rules } from './minefield.js';
import { FIRST_CLICKS, type FirstClick } from './placement.js';

export interface GameOptions {
  /** 1 to 1000. Default 9. */
  rows?: number;
  /** 1 to 1000. Default 9. */
  cols?: number;
  /** 0 to cells − 1. Default 10, or 15% of the cells when a size is given. */
  mines?: number;
  /** The same seed, rules and first cell give the same board. Default random. */
  seed?: string | number | null;
  /** Default `opening`. */
  firstClick?: FirstClick;
  /** A fixed board. It overrides the size, the mines and `firstClick`. */
  layout?: string | null;
  /** Whether the mark cycle is flag, `?`, none. Default `true`. */
  questionMarks?: boolean;
  /** Whether flags are limited to the number of mines. Default `false`. */
  flagLimit?: boolean;
  /** Whether flags on exactly the mines also win. Default `false`. */
  winByFlags?: boolean;
}

export function describe(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

function checkRange(name: string, value: unknown, min: number, max: number): number {
  if (isWithin(value, min, max)) return value;
  throw new RangeError(
    `${name} must be a whole number from ${min} to ${max}, not ${describe(value)}.`,
  );
}

export function checkWord<Word>(name: string, value: unknown, words: readonly Word[]): Word {
  if (words.includes(value as Word)) return value as Word;
  throw new RangeError(`${name} must be one of ${words.join(', ')}, not ${describe(value)}.`);
}

function checkType(name: string, value: unknown, ...types: string[]): void {
  if (value === undefined || value === null || types.includes(typeof value)) return;
  throw new TypeError(`${name} must be a ${types.join(' or ')}, not ${describe(value)}.`);
}

/** Fills in the defaults of a size, and throws a `RangeError` for one that is not allowed. */
export function checkSize(size: Partial<BoardSize>): BoardSize {
  const { beginner } = LEVELS;
  const rows = checkRange('rows', size.rows ?? beginner.rows, 1, MAX_SIDE);
  const cols = checkRange('cols', size.cols ?? beginner.cols, 1, MAX_SIDE);
  const usualMines = (size.rows ?? size.cols) ? defaultMines(rows * cols) : beginner.mines;
  return { rows, cols, mines: checkRange('mines', size.mines ?? usualMines, 0, rows * cols - 1) };
}

export function checkOptions(options: GameOptions): { rules: Rules; layout: Layout | null } {
  if (typeof options !== 'object' || !options) {
    throw new TypeError(`options must be an object, not ${describe(options)}.`);
  }
  checkType('layout', options.layout, 'string');
  checkType('seed', options.seed, 'string', 'number');
  for (const name of ['questionMarks', 'flagLimit', 'winByFlags'] as const) {
    checkType(name, options[name], 'boolean');
  }
  const firstClick = checkWord('firstClick', options.firstClick ?? 'opening', FIRST_CLICKS);

  const layout = typeof options.layout === 'string' ? parseLayout(options.layout) : null;
  const { rows, cols, mines } = layout ?? checkSize(options);
  const rules = {
    rows,
    cols,
    mines,
    firstClick,
    seed: String(options.seed ?? '').trim() || null,
    flagLimit: options.flagLimit ?? false,
    winByFlags: options.winByFlags ?? false,
  };
  return { rules, layout };
}
