import { describe } from '../engine/game-options.js';
import { MAX_SIDE, NO_CELL } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { Minefield } from '../engine/minefield.js';
import { FIRST_CLICKS } from '../engine/placement.js';
import { MAX_SEED_LENGTH } from '../engine/random.js';
import type { Setup } from '../engine/setup.js';
import { finish, type Task } from '../engine/task.js';
import { BitReader } from './bit-reader.js';
import { damaged, tooLarge, type CodeError } from './code-error.js';
import { noteEnding } from './ending.js';
import { findPayload } from './find-code.js';
import { NO_FIELDS, readFields } from './read-fields.js';
import { readMoves } from './read-moves.js';
import type { GameRecord } from './record.js';

const DATE_LENGTH = 'YYYY-MM-DD'.length;
const MAX_CODE_UNIT = 0xffff;

export interface SizeLimit {
  /** A board with more cells is refused as `too-large`, before it is built. */
  maxCells?: number;
}

/**
 * Reads the code in a pasted text or link. Throws a `CodeError` unless it holds a game that the
 * rules could have produced, so callers can trust the record.
 */
export function decode(text: unknown, limit?: SizeLimit): GameRecord {
  return finish(decodeTask(text, limit)).record;
}

/** The same, with the board after the last move. */
export function* decodeTask(
  text: unknown,
  limit?: SizeLimit,
): Task<{ record: GameRecord; field: Minefield }> {
  const maxCells = limit?.maxCells ?? Infinity;
  if (typeof maxCells !== 'number' || !(maxCells >= 1))
    throw new RangeError(`maxCells must be a number of 1 or more, not ${describe(maxCells)}.`);
  const { version, payload } = findPayload(text);
  const reader = new BitReader(payload);
  const rows = reader.readNumber();
  const cols = reader.readNumber();
  const mines = reader.readNumber();
  if (rows > MAX_SIDE || cols > MAX_SIDE) throw tooLarge(`a side is over ${MAX_SIDE} cells`);
  if (rows * cols > maxCells) throw tooLarge(`its board has over ${maxCells} cells`);
  if (mines >= rows * cols) throw damaged('the board has no safe cell');

  const elapsedMs = reader.readNumber();
  const timeToBeat = reader.readNumber() - 1;
  const firstClick = FIRST_CLICKS[reader.readBits(2)];
  if (!firstClick) throw damaged('its first-click rule is unknown');
  const [flagLimit, winByFlags, noGuess, fixed, ranked, hasLayout] = Array.from({ length: 6 }, () =>
    reader.readSwitch(),
  );
  const seed = readText(reader, MAX_SEED_LENGTH, () =>
    tooLarge(`the seed is over ${MAX_SEED_LENGTH} characters`),
  );
  const daily = readDate(reader);
  const rules = { rows, cols, mines, firstClick, seed, flagLimit, winByFlags };
  const start = version > 1 ? reader.readNumber() - 1 : NO_CELL;
  if (start >= rows * cols) throw damaged('its start is off the board');
  const fields = version > 2 ? readFields(reader) : NO_FIELDS;
  const source = { noGuess, daily, fixed, ...(start !== NO_CELL && { start }) };
  const setup = { ...rules, ...source, ...fields.rules };
  if (setup.guessing ? fixed || daily : fields.redraws.size)
    throw damaged('its mines cannot move on such a board');
  if (setup.logic && !noGuess) throw damaged('only a no-guess board has a grade');

  if (fixed && !hasLayout) throw damaged('a fixed board has no layout');
  const layout = hasLayout ? readLayout(reader, setup, version) : null;
  if (layout && (layout.isMine[start] || layout.open.includes(start))) {
    throw damaged('its start cannot be opened');
  }
  const field = new Minefield(setup, layout);
  const moves = yield* readMoves(reader, field, elapsedMs, fields.redraws);
  reader.finish();
  const target = timeToBeat < 0 ? null : timeToBeat;
  const record = { setup, layout, moves, elapsedMs, ranked, timeToBeat: target };
  // The last move may have opened the whole board.
  yield 1;
  return { record: noteEnding(record, field.status), field };
}

function readText(reader: BitReader, maxLength: number, tooLong: () => CodeError): string | null {
  const units = reader.readList(maxLength, tooLong);
  if (units.some((unit) => unit > MAX_CODE_UNIT)) throw damaged('a character is unknown');
  return units.map((unit) => String.fromCharCode(unit)).join('') || null;
}

function readDate(reader: BitReader): string | null {
  const noDate = () => damaged('the daily board has no real date');
  const date = readText(reader, DATE_LENGTH, noDate);
  // Writing the date again exposes other spellings and days such as 30 February.
  if (date && !new Date(date).toJSON()?.startsWith(`${date}T`)) throw noDate();
  return date;
}

function readLayout(
  reader: BitReader,
  { rows, cols, mines, fixed }: Setup,
  version: number,
): Layout {
  const cells = rows * cols;
  const wrongCount = () => damaged(`the layout does not have ${mines} mines`);
  const mineCells = reader.readSteps(mines, wrongCount);
  if (mineCells.length < mines) throw wrongCount();
  const mostOpen = cells - mines - (version > 1 ? 0 : 1);
  const open = reader.readSteps(mostOpen, () => damaged('no safe cell is left to open'));
  if (open.length && !fixed) throw damaged('a random board starts with open cells');
  const start = reader.readNumber() - 1;
  const flags = version > 1 ? reader.readSteps(cells, () => damaged('it has too many flags')) : [];
  if (flags.length && !fixed) throw damaged('a random board starts with flags');

  const isTaken = new Uint8Array(cells);
  const take = (index: number) => {
    if (index >= cells) throw damaged('the layout names a cell off the board');
    if (isTaken[index]) throw damaged('the layout names a cell twice');
    isTaken[index] = 1;
  };
  mineCells.forEach(take);
  const isMine = isTaken.slice();
  // A flag may stand on a mine.
  for (const index of new Set(flags)) isTaken[index] = 0;
  flags.forEach(take);
  open.forEach(take);
  if (start !== NO_CELL) take(start);
  return { rows, cols, mines, isMine, open, flags, start };
}
