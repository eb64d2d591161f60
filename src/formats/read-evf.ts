import type { Task } from '../engine/task.js';
import { bitmapLength, layoutFromBitmap } from './board.js';
import { ByteReader, readName } from './byte-reader.js';
import { broken, unsupported } from './errors.js';
import { readMode } from './modes.js';
import { Events, NUMBERED_KINDS, type Recording } from './recording.js';

const CONVERTED = 0x08;
const QUESTION_MARKS = 0x80;
const PRE_FLAG = 8;
const BOTH_DOWN = 9;
const TOGGLED = ['left', 'right', 'middle'] as const;

type Take = (code: number, time: number, x: number, y: number) => void;

const unknownCode = (code: number) => broken(`it has an unknown event, ${code}`);

function* readPlainEvents(reader: ByteReader, events: Events, take: Take): Task<void> {
  for (;;) {
    if (events.isPauseDue()) yield events.progress;
    const code = reader.number(1);
    if (code === 0 || code === 255) return reader.skip(code ? 0 : 32);
    take(code, reader.number(3), reader.number(2), reader.number(2));
  }
}

function* readDifferences(reader: ByteReader, events: Events, take: Take): Task<void> {
  let [time, x, y] = [0, 0, 0];
  for (let code; (code = reader.number(1));) {
    if (events.isPauseDue()) yield events.progress;
    time += reader.number(code === 255 ? 2 : 1);
    if (code <= 12) take(code, time, (x += reader.signed16()), (y += reader.signed16()));
    else if (code >= 100 && code <= 121) reader.skip(2);
    else if (code === 200) reader.skip(10);
    else if (code === 201) {
      reader.skip(2);
      reader.text();
    } else if (![81, 82, 83, 99, 255].includes(code)) throw unknownCode(code);
  }
  reader.skip(reader.number(2));
}

/** Metasweeper's format, in its versions 0.0 to 0.4. */
export function* readEvf(bytes: Uint8Array): Task<Recording> {
  const reader = new ByteReader(bytes);
  const skipTexts = (count: number) => Array.from({ length: count }, () => reader.text());
  const version = reader.number(1);
  if (version > 4)
    throw unsupported(`its EVF version is 0.${version}, and those up to 0.4 are known`);
  const summary = reader.number(1);
  const settings = version >= 3 ? reader.number(1) : 0;
  const size = { rows: reader.number(1), cols: reader.number(1) };
  const mines = reader.number(2);
  const cellSize = reader.number(1);
  const mode = readMode(reader.number(2));
  if (cellSize < 5) throw broken('its cells are under 5 pixels wide');
  // The 3BV and the time, and in 0.4 the country and two dates.
  reader.skip(version < 4 ? 5 : 24);
  skipTexts(version === 4 && summary & CONVERTED ? 3 : 1);
  const player = readName(reader.text());
  skipTexts([5, 5, 6, 6, 2][version]);
  if (version === 4) reader.skip(reader.number(2));
  const layout = layoutFromBitmap(size, reader.take(bitmapLength(size)), mines);
  if (version === 4) skipTexts(reader.number(2));

  const events = new Events();
  const preFlags: Recording['preFlags'] = [];
  const held = new Set<string>();
  yield* (version < 4 ? readPlainEvents : readDifferences)(reader, events, (code, time, x, y) => {
    if (code === PRE_FLAG) {
      if (preFlags.push({ x, y }) > layout.isMine.length)
        throw broken('it has more flags than cells');
      return;
    }
    const toggled = TOGGLED[code - 10];
    let kind = NUMBERED_KINDS[code];
    if (code === BOTH_DOWN && !held.has('left') && !held.has('right')) {
      events.add(time, 'left-down', x, y);
      held.add('left');
    }
    if (code === BOTH_DOWN) kind = held.has('left') ? 'right-down' : 'left-down';
    else if (toggled) kind = `${toggled}-${held.has(toggled) ? 'up' : 'down'}`;
    if (!kind) throw unknownCode(code);
    const [button, direction] = kind.split('-');
    if (direction === 'down') held.add(button);
    else held.delete(button);
    events.add(time, kind, x, y);
  });
  const questionMarks = Boolean(settings & QUESTION_MARKS);
  return { layout, events: events.list, questionMarks, player, mode, cellSize, preFlags };
}
