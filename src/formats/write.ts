import { finalLayout } from '../engine/final-layout.js';
import { positionOf } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { levelOf } from '../engine/levels.js';
import { measureBoard } from '../engine/statistics.js';
import { fieldAfter, type GameRecord } from '../replay/record.js';
import { bitmapLength } from './board.js';
import { unwritable } from './errors.js';
import { numberOfMode } from './modes.js';
import { pressesOf } from './presses.js';
import { RAWVF_WORDS } from './read-rawvf.js';
import { CELL_PIXELS, NUMBERED_KINDS } from './recording.js';

export const WRITABLE = ['evf', 'rawvf', 'mbf'] as const;
export type WritableFormat = (typeof WRITABLE)[number];

const PROGRAM = 'mine-sweeper-element';
const EVF = { version: 4, won: 0x80, noFlags: 0x10, wait: 255 };

/** What a file said of its game, as `readGame` gives it. */
export interface FileFacts {
  player?: string | null;
  /** `null` is the standard mode. If it is left out, the game's own rules give the mode. */
  mode?: string | null;
}

/** On one line, and without the character that ends a text in EVF. */
const plainText = (text: unknown) =>
  String(text ?? '')
    .replaceAll(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim();

function modeOf({ setup }: GameRecord): string {
  if (setup.guessing) return `guessing (${setup.guessing})`;
  return setup.noGuess ? 'competitive solvable' : setup.fixed ? 'UPK' : 'standard';
}

/** Big-endian, and two's complement if negative. */
const bytesOf = (value: number, length: number) =>
  Array.from({ length }, (_, at) => (value >> (8 * (length - 1 - at))) & 0xff);

function checkSides({ rows, cols }: Layout): void {
  if (rows > 255 || cols > 255) throw unwritable('a side of its board is over 255');
}

const minesOf = ({ isMine }: Layout) => [...isMine.keys()].filter((cell) => isMine[cell]);

function writeMbf(layout: Layout): Uint8Array {
  checkSides(layout);
  const places = minesOf(layout).map((cell) => positionOf(layout, cell));
  return Uint8Array.from([
    layout.cols,
    layout.rows,
    ...bytesOf(layout.mines, 2),
    ...places.flatMap(({ row, col }) => [col, row]),
  ]);
}

function writeEvf(
  record: GameRecord,
  layout: Layout,
  { player, mode = modeOf(record) }: FileFacts,
): Uint8Array {
  const { elapsedMs } = record;
  checkSides(layout);
  const { events, hasFlagged, field } = pressesOf(record, true);
  const bitmap = new Uint8Array(bitmapLength(layout));
  for (const cell of minesOf(layout)) bitmap[cell >> 3] |= 0x80 >> (cell & 7);
  const summary = (field.status === 'won' ? EVF.won : 0) | (hasFlagged ? 0 : EVF.noFlags);
  const utf8 = (text: string) => new TextEncoder().encode(text);
  const zeros = (length: number) => new Uint8Array(length);
  const bytes = [
    ...[EVF.version, summary, 0, layout.rows, layout.cols],
    ...bytesOf(layout.mines, 2),
    CELL_PIXELS,
    ...bytesOf(numberOfMode(mode), 2),
    ...bytesOf(measureBoard(field).bbbv, 2),
    ...bytesOf(elapsedMs, 4),
    ...utf8('XX'),
    // No dates. After the player: no tags or device, and after the mines no metrics.
    ...zeros(16),
    ...utf8(`${PROGRAM}\0${plainText(player)}\0`),
    ...zeros(4),
    ...bitmap,
    ...zeros(2),
  ];

  let last = { time: 0, x: 0, y: 0 };
  for (const event of events) {
    let passed = event.time - last.time;
    while (passed > 0xff) {
      const wait = Math.min(passed, 0xffff);
      bytes.push(EVF.wait, ...bytesOf(wait, 2));
      passed -= wait;
    }
    bytes.push(
      NUMBERED_KINDS.indexOf(event.kind),
      passed,
      ...bytesOf(event.x - last.x, 2),
      ...bytesOf(event.y - last.y, 2),
    );
    last = event;
  }
  return Uint8Array.from([...bytes, ...zeros(3)]);
}

/** Beginner is 8×8 in the programs that read this. */
function levelName(layout: Layout): string {
  if (layout.rows === 8 && layout.cols === 8 && layout.mines === 10) return 'Beginner';
  const level = levelOf(layout);
  return level === 'intermediate' ? 'Intermediate' : level === 'expert' ? 'Expert' : 'Custom';
}

function rawvfMode(record: GameRecord, mode: FileFacts['mode']): string {
  const name = plainText(mode ?? (record.setup.guessing && modeOf(record))).replace(
    /^(standard)?$/,
    'classic',
  );
  return name[0].toUpperCase() + name.slice(1);
}

function writeRawvf(record: GameRecord, layout: Layout, { player, mode }: FileFacts): Uint8Array {
  const { rows, cols, mines, isMine } = layout;
  const { events, questionMarks } = pressesOf(record, false);
  const words = new Map([...RAWVF_WORDS].map(([word, kind]) => [kind, word]));
  const seconds = (ms: number) => (ms / 1000).toFixed(3);
  const fromOne = (pixels: number) => Math.floor(pixels / CELL_PIXELS) + 1;
  const lines = [
    'RawVF_Version: Rev6',
    `Program: ${PROGRAM}`,
    `Player: ${plainText(player)}`,
    `Level: ${levelName(layout)}`,
    `Width: ${cols}`,
    `Height: ${rows}`,
    `Mines: ${mines}`,
    `Marks: ${questionMarks ? 'On' : 'Off'}`,
    `Time: ${seconds(record.elapsedMs)}`,
    `Mode: ${rawvfMode(record, mode)}`,
    'Board:',
    ...Array.from({ length: rows }, (_, row) =>
      isMine
        .subarray(row * cols, (row + 1) * cols)
        .join('')
        .replaceAll('1', '*'),
    ),
    'Events:',
    ...events.map(
      ({ time, kind, x, y }) =>
        `${seconds(time)} ${words.get(kind)} ${fromOne(x)} ${fromOne(y)} (${x} ${y})`,
    ),
  ];
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}

export function writeRecord(
  record: GameRecord,
  format: WritableFormat,
  facts?: FileFacts | null,
): Uint8Array {
  const { layout, elapsedMs } = record;
  if (!WRITABLE.includes(format))
    throw unwritable(`the formats are ${WRITABLE.join(', ')}, and not "${String(format)}"`);
  if (!layout) throw unwritable('its mines are not placed yet');
  // No open number ever changes, so a game whose mines moved plays back on their last places.
  const last = finalLayout(fieldAfter(record));
  if (format === 'mbf') return writeMbf(last);
  if (elapsedMs >= 2 ** 32) throw unwritable('it lasts over 49 days');
  return (format === 'evf' ? writeEvf : writeRawvf)(record, last, facts ?? {});
}
