import { indexAt, MAX_SIDE, type Size } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { defaultMines, LEVEL_NAMES, LEVELS, type BoardSize } from '../engine/levels.js';
import type { Seen } from '../engine/position-text.js';
import { MAX_SEED_LENGTH } from '../engine/random.js';
import { GUESSINGS, LOGICS, type Dealing } from '../engine/setup.js';
import { readPlainValues, rowsOf, type PlainValues, type Property } from './attributes.js';
import { readDay, type DateReading } from './daily.js';
import { readLayout, type Reading } from './drawn-board.js';
import { ValueReader } from './value-reader.js';

/** The board that the host's attributes ask for. A change in any of it starts a new game. */
export interface HostBoard
  extends BoardSize, Omit<PlainValues<'changesBoard' | 'namesBoard'>, keyof Dealing>, Dealing {
  seed: string | null;
  /** The date that `daily` names, if it is valid. `null` is today's board, whatever day that is. */
  day: string | null;
  /** Only a layout that could be read. */
  layout: string | null;
  /** The address of a file, which may be relative to the page. */
  src: string | null;
  /** The cell that the first reveal must be. */
  start: number | undefined;
  /** Only a position that could be read. */
  position: string | null;
  /** False for a position without `mines`. */
  knowsMines: boolean;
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

export function readDealing(reader: ValueReader<keyof Dealing>): Dealing {
  return {
    noGuess: reader.switch('noGuess'),
    guessing: reader.keyword('guessing', GUESSINGS),
    logic: reader.keyword('logic', LOGICS),
  };
}

function readSeed(reader: ValueReader<'seed'>): string | null {
  const seed = reader.text('seed');
  if (!seed || seed.length <= MAX_SEED_LENGTH) return seed;
  reader.reject('seed', `Use at most ${MAX_SEED_LENGTH} characters.`);
  return null;
}

function readStart(
  reader: ValueReader<'start'>,
  size: Size,
  layout: Layout | null,
): number | undefined {
  const cells = reader.cells('start', size);
  if (!cells.length) return undefined;
  const index = indexAt(size, cells[0].row, cells[0].col);
  const isTaken =
    layout && (layout.isMine[index] || layout.open.includes(index) || layout.flags.includes(index));
  if (cells.length > 1) reader.reject('start', 'Name one cell.');
  else if (isTaken) reader.reject('start', 'Name a cell of the layout that is safe and covered.');
  else return index;
  return undefined;
}

/** Of the other board attributes, a position takes only `mines`, and that only if it has no header. */
export function boardOfPosition(
  reader: ValueReader<Property>,
  seen: Seen,
  text: string,
): HostBoard {
  const { rows, cols } = seen;
  const mines = seen.mines ?? reader.number('mines', 0, rows * cols - 1);
  const plain = readHostBoard(new ValueReader({}), readLayout('', false));
  return {
    ...plain,
    rows,
    cols,
    mines: mines ?? 0,
    position: text,
    knowsMines: mines !== null,
    isSet: true,
  };
}

export function readHostBoard(
  reader: ValueReader<Property>,
  { text, board: layout, error }: Reading<Layout>,
  date?: DateReading,
): HostBoard {
  if (error) reader.reject('layout', error, 'layout');
  const { rows, cols, mines } = layout ?? readSize(reader);
  const named = readPlainValues('namesBoard', reader);
  const daily = !layout && named.daily;
  return {
    ...named,
    ...readPlainValues('changesBoard', reader),
    rows,
    cols,
    mines,
    ...readDealing(reader),
    daily,
    day: daily && date ? readDay(reader, date) : null,
    seed: layout ? null : readSeed(reader),
    layout: text,
    src: named.game ? null : reader.address('src', ['https:', 'http:', 'blob:', 'data:']),
    start: daily ? undefined : readStart(reader, { rows, cols }, layout),
    position: null,
    knowsMines: true,
    isSet: rowsOf('namesBoard').some(([name, { isSwitch }]) =>
      isSwitch ? reader.isOn(name) : reader.text(name),
    ),
  };
}
