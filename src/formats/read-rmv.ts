import type { Task } from '../engine/task.js';
import { readMineList, readSize } from './board.js';
import { ByteReader, hasText, readName } from './byte-reader.js';
import { broken, unsupported } from './errors.js';
import { readMode } from './modes.js';
import {
  CELL_PIXELS,
  Events,
  NUMBERED_KINDS,
  type MouseEvent,
  type Recording,
} from './recording.js';

/** Version 1 has the coordinates of the window. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };
const SMALL_MOVE = 28;

const signedNibble = (nibble: number) => (nibble < 8 ? nibble : nibble - 16);

function* readEvents(reader: ByteReader, version: number): Task<MouseEvent[]> {
  const origin = version === 1 ? BOARD_IN_WINDOW : { x: 0, y: 0 };
  const events = new Events();
  let [time, x, y] = [0, 0, 0];
  for (;;) {
    if (events.isPauseDue()) yield events.progress;
    const code = reader.number(1);
    const kind = NUMBERED_KINDS[code];
    if (kind) {
      time = reader.number(3);
      reader.skip(1);
      [x, y] = [reader.signed16() - origin.x, reader.signed16() - origin.y];
      // Recording starts with the release of the first reveal.
      if (!events.list.length && kind === 'left-up') events.add(time, 'left-down', x, y);
      events.add(time, kind, x, y);
    } else if (code === SMALL_MOVE && version === 2) {
      const [passed, steps] = reader.take(2);
      events.add(
        (time += passed),
        'move',
        (x += signedNibble(steps >> 4)),
        (y += signedNibble(steps & 15)),
      );
    } else if (code >= 15 && code <= 17) return events.list;
    else if (code >= 9 && code <= 27) reader.skip(2);
    else if (code === 0 && version === 1) reader.skip(4);
    else throw broken(`it has an unknown event, ${code}`);
  }
}

/** Viennasweeper's format, in its versions 1 and 2. */
export function* readRmv(bytes: Uint8Array): Task<Recording> {
  if (!hasText(bytes, 0, '*rmv')) throw broken('it does not begin as an RMV file does');
  const reader = new ByteReader(bytes, 4);
  const version = reader.number(2);
  if (version !== 1 && version !== 2)
    throw unsupported(`its RMV version is ${version}, and 1 and 2 are known`);
  reader.skip(version === 1 ? 4 : 6);
  // Version 1 has a result before the other sections, and version 2 extensions after them.
  const lengths = [2, 2, 2, 2, 2, 2, 4, 2].map((length) => reader.number(length));
  const sections = lengths.map((length) => new ByteReader(reader.take(length)));
  const [, names, board, flags, properties] = sections.slice(version === 1 ? 1 : 0);

  const [marks, , modeNumber] = properties.take(4);
  const mode = readMode(modeNumber);
  const cellSize = version === 1 ? CELL_PIXELS : properties.take(3)[2];
  if (!cellSize) throw broken('its cells have no size');
  const player = names.left && names.number(2) ? readName(names.take(names.number(1))) : null;
  board.skip(4);
  const layout = readMineList(board, readSize(board), 0);
  const middle = () => (flags.number(1) + 0.5) * cellSize;
  const preFlags = Array.from({ length: flags.left && flags.number(2) }, () => ({
    x: middle(),
    y: middle(),
  }));
  const events = yield* readEvents(sections[6], version);
  return { layout, events, questionMarks: marks === 1, player, mode, cellSize, preFlags };
}
