import type { Task } from '../engine/task.js';
import { readMineList } from './board.js';
import { ByteReader, hasText, readName } from './byte-reader.js';
import { broken } from './errors.js';
import { Events, type EventKind, type Recording } from './recording.js';

const LEVELS = [
  { rows: 8, cols: 8, mines: 10 },
  { rows: 16, cols: 16, mines: 40 },
  { rows: 16, cols: 30, mines: 99 },
];
const CUSTOM = 6;

const KINDS: Partial<Record<number, EventKind>> = {
  1: 'move',
  3: 'left-down',
  5: 'left-up',
  21: 'left-up',
  9: 'right-down',
  17: 'right-up',
  145: 'right-up',
  33: 'middle-down',
  65: 'middle-up',
  193: 'middle-up',
  11: 'shift-down',
};

const CARRIAGE_RETURN = 13;
const [OPENING, CLOSING, BAR, ZERO] = [...'[]|0'].map((character) => character.charCodeAt(0));

/** Where the stamp begins, with `[`, a level and `|`. -1 if nowhere. */
export function findStamp(bytes: Uint8Array, from = 0): number {
  for (let at = bytes.indexOf(OPENING, from); at >= 0; at = bytes.indexOf(OPENING, at + 1)) {
    if (bytes[at + 1] >= ZERO && bytes[at + 1] <= ZERO + 3 && bytes[at + 2] === BAR) return at;
  }
  return -1;
}

/** The last line is the program, and the one before it the player. */
function readFooter(reader: ByteReader, isVariant: boolean): string | null {
  while (!hasText(reader.bytes, reader.at, 'cs=')) reader.skip(1);
  reader.skip(3 + 16 + 1);
  if (isVariant) return null;
  const footer = reader.take(reader.left);
  const end = footer.lastIndexOf(CARRIAGE_RETURN);
  if (end < 0) throw broken('it is cut short');
  const lines = footer.subarray(0, end);
  const name = readName(lines.subarray(lines.lastIndexOf(CARRIAGE_RETURN) + 1));
  if (name && /^(RealTime|Skin):/.test(name)) throw broken('it is cut short');
  return name;
}

/** Minesweeper Arbiter's format. */
export function* readAvf(bytes: Uint8Array): Task<Recording> {
  const reader = new ByteReader(bytes);
  const [version, , , , , level] = reader.take(6);
  const size =
    level === CUSTOM
      ? { cols: reader.number(1) + 1, rows: reader.number(1) + 1, mines: reader.number(2) }
      : LEVELS[level - 3];
  if (!size) throw broken(`it has an unknown level, ${level}`);
  const layout = readMineList(reader, size, 1, true);

  const stamp = findStamp(bytes, reader.at);
  const stampEnd = bytes.indexOf(CLOSING, stamp);
  if (stamp < 0 || stampEnd < 0) throw broken('it is cut short, or has no stamp');
  const marks = bytes[stamp - 2];
  if (marks !== 17 && marks !== 127) throw broken('it does not say whether question marks were on');
  reader.at = stampEnd + 1;
  while (bytes[reader.at + 1] > 1 || bytes[reader.at + 2] !== 1) reader.skip(1);

  const events = new Events();
  for (;;) {
    if (events.isPauseDue()) yield events.progress;
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (!seconds) break;
    const kind = KINDS[code];
    if (!kind) throw broken(`it has an unknown event, ${code}`);
    events.add(
      (seconds - 1) * 1000 + hundredths * 10,
      kind,
      xHigh * 256 + xLow,
      yHigh * 256 + yLow,
    );
  }
  const player = readFooter(reader, version === 0);
  return { layout, events: events.list, questionMarks: marks === 17, player, mode: null };
}
