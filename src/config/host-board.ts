import { MAX_SIDE } from '../engine/grid.js';
import { parseLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { defaultMines, LEVEL_NAMES, LEVELS, type BoardSize } from '../engine/levels.js';
import { FIRST_CLICKS, type FirstClick } from '../engine/placement.js';
import { MAX_SEED_LENGTH } from '../engine/random.js';
import type { Property } from './attributes.js';
import type { ValueReader } from './value-reader.js';

/** The board that the host's attributes ask for. A change in any of it starts a new game. */
export interface HostBoard extends BoardSize {
  firstClick: FirstClick;
  flagLimit: boolean;
  winByFlags: boolean;
  /** `null` leaves it to the player. */
  noGuess: boolean | null;
  daily: boolean;
  seed: string | null;
  /** Only a layout that could be read. */
  layout: string | null;
  game: string | null;
  /** Whether the host named a board, and so means that board. */
  isSet: boolean;
}

export function readSize(reader: ValueReader<'rows' | 'cols' | 'mines' | 'level'>): BoardSize {
  const level = reader.keyword('level', LEVEL_NAMES);
  const usual = LEVELS[level ?? 'beginner'];
  const givenRows = reader.number('rows', 1, MAX_SIDE);
  const givenCols = reader.number('cols', 1, MAX_SIDE);
  const rows = givenRows ?? usual.rows;
  const cols = givenCols ?? usual.cols;
  const cells = rows * cols;
  const followsLevel = (level ?? !(givenRows ?? givenCols)) && usual.mines < cells;
  const mines = reader.number('mines', 0, cells - 1);
  return { rows, cols, mines: mines ?? (followsLevel ? usual.mines : defaultMines(cells)) };
}

/** What came of the text of `layout`. */
export interface LayoutReading {
  text: string | null;
  layout: Layout | null;
  /** Why the text is no layout. */
  error?: string;
}

export function readLayout(text: string | null): LayoutReading {
  try {
    return { text, layout: text ? parseLayout(text) : null };
  } catch (error) {
    return { text, layout: null, error: (error as Error).message };
  }
}

function readSeed(reader: ValueReader<'seed'>): string | null {
  const seed = reader.text('seed');
  if (!seed || seed.length <= MAX_SEED_LENGTH) return seed;
  reader.reject('seed', `Use at most ${MAX_SEED_LENGTH} characters.`);
  return null;
}

export function readHostBoard(
  reader: ValueReader<Property>,
  { text, layout, error }: LayoutReading,
): HostBoard {
  if (error) reader.reject('layout', error, 'layout');
  const { rows, cols, mines } = layout ?? readSize(reader);
  const daily = !layout && Boolean(reader.switch('daily'));
  const naming = ['rows', 'cols', 'mines', 'level', 'seed', 'layout', 'game'] as const;
  return {
    rows,
    cols,
    mines,
    firstClick: reader.keyword('firstClick', FIRST_CLICKS) ?? 'opening',
    flagLimit: Boolean(reader.switch('flagLimit')),
    winByFlags: Boolean(reader.switch('winByFlags')),
    noGuess: reader.switch('noGuess'),
    daily,
    seed: layout || daily ? null : readSeed(reader),
    layout: layout && text,
    game: reader.text('game'),
    isSet: daily || naming.some((name) => reader.text(name)),
  };
}
