/* Minesweeper Clone's format, which holds samples of the mouse and no events. */
import type { Task } from '../engine/task.js';
import { readMineList, readSize } from './board.js';
import { ByteReader, hasText, readName } from './byte-reader.js';
import { broken, oversized, unsupported } from './errors.js';
import { refuseMode } from './modes.js';
import { Events, MAX_EVENTS, type MouseEvent, type Recording } from './recording.js';

const MODES = [undefined, 'classic', 'density', 'UPK'];
const BUTTONS = ['left', 'right', 'middle'] as const;

interface Sample extends Record<(typeof BUTTONS)[number], number> {
  time: number;
  x: number;
  y: number;
}

const ALL_UP = { left: 0, right: 0, middle: 0 };

export function hasMvfHeader(bytes: Uint8Array): boolean {
  return bytes[0] === 17 && hasText(bytes, 1, 'Minesweeper Clone');
}

function* eventsOf(samples: Iterable<Sample>): Task<MouseEvent[]> {
  const events = new Events();
  let last: Sample | undefined;
  for (const sample of samples) {
    if (events.isPauseDue()) yield events.progress;
    const { time, x, y } = sample;
    last ??= { ...sample, ...ALL_UP };
    if (x !== last.x || y !== last.y) events.add(time, 'move', x, y);
    for (const button of BUTTONS)
      if (sample[button] > last[button]) events.add(time, `${button}-down`, x, y);
    for (const button of BUTTONS)
      if (sample[button] < last[button]) events.add(time, `${button}-up`, x, y);
    last = sample;
  }
  return events.list;
}

/** Where each bit of a sample is stored: the places of the key's digits, in the order of those. */
function shuffleOf(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, length)
    .flatMap((value) =>
      [
        ...String(Math.round(Math.abs(value) * 1e8))
          .padStart(8, '0')
          .slice(0, 8),
      ].map(Number),
    );
  return [...digits.keys()].sort((first, second) => digits[first] - digits[second]);
}

function* shuffledSamples(reader: ByteReader, isOld: boolean): Iterable<Sample> {
  const length = isOld ? 5 : 6;
  const places = shuffleOf(reader.number(2), length);
  const count = reader.number(3);
  const samples = new ByteReader(reader.take(count * length));
  if (count > MAX_EVENTS) throw oversized(`it has over ${MAX_EVENTS} samples`);
  reader.skip(32);
  while (samples.left) {
    const stored = samples.take(length);
    const bits = (first: number, last: number) => {
      let value = 0;
      for (let bit = last; bit >= first; bit--)
        value = value * 2 + ((stored[places[bit] >> 3] >> (places[bit] & 7)) & 1);
      return value;
    };
    const buttons = { right: bits(0, 0), middle: bits(1, 1), left: bits(2, 2) };
    yield isOld
      ? {
          y: bits(3, 11),
          x: bits(12, 20),
          time: bits(21, 27) * 10 + bits(28, 37) * 1000,
          ...buttons,
        }
      : { y: bits(3, 13) - 32, x: bits(14, 24) - 32, time: bits(25, 46), ...buttons };
  }
}

function* readWithHeader(bytes: Uint8Array): Task<Recording> {
  const year = String.fromCharCode(...new ByteReader(bytes, 27).take(1));
  if (!'567'.includes(year))
    throw unsupported('it is from an unknown or altered release of Minesweeper Clone');
  const isOld = year === '5';
  const reader = new ByteReader(bytes, isOld ? 74 : 71);
  // The date and the level.
  reader.skip(8);
  const modeNumber = reader.number(1);
  const mode =
    MODES[modeNumber] ?? refuseMode(modeNumber === 4 ? 'cheat' : `unknown (${modeNumber})`);
  // The time, and in 0.97 five counts.
  reader.skip(isOld ? 13 : 3);
  const questionMarks = reader.number(1) > 0;
  const layout = readMineList(reader, readSize(reader), 1);
  const player = readName(reader.take(reader.number(1)));
  return {
    layout,
    events: yield* eventsOf(shuffledSamples(reader, isOld)),
    questionMarks,
    player,
    mode,
  };
}

/** There is no count, and stray bytes follow, so the samples end where their times make no sense. */
function* plainSamples(reader: ByteReader, totalMs: number, isTailOdd: boolean): Iterable<Sample> {
  let last: Sample | undefined;
  while (reader.left >= 8) {
    const [seconds, hundredths, buttons] = reader.take(3);
    const time = seconds * 1000 + hundredths * 10;
    if (time < (last?.time ?? 0) || time > totalMs) break;
    const held = { left: buttons & 1, middle: buttons & 2, right: buttons & 4 };
    yield (last = { time, x: reader.number(2), y: reader.number(2), ...held });
    reader.skip(1);
  }
  if (!last || (isTailOdd && (totalMs - last.time > 1000 || reader.left > reader.at)))
    throw broken('it is cut short');
  yield { ...last, ...ALL_UP };
}

function* readWithoutHeader(bytes: Uint8Array): Task<Recording> {
  const reader = new ByteReader(bytes);
  const layout = readMineList(reader, readSize(reader), 0);
  const [marks] = reader.take(2);
  const { length } = bytes;
  const isDigit = (back: number) => /\d/.test(String.fromCharCode(bytes[length - back]));
  const tailLength =
    !isDigit(1) && !isDigit(22) ? 125 : hasText(bytes, length - 13, '   ') ? 113 : 13;
  const tail = new ByteReader(bytes, length - tailLength);
  const samples = new ByteReader(bytes.subarray(0, tail.at), reader.at);
  const totalMs = tail.number(2) * 1000 + tail.number(1) * 10;
  // A tail is text, and samples are full of zeros.
  const isTailOdd = bytes.includes(0, tail.at);
  const player = tailLength > 13 ? readName(tail.take(100)) : null;
  return {
    layout,
    events: yield* eventsOf(plainSamples(samples, totalMs, isTailOdd)),
    questionMarks: marks > 0,
    player,
    mode: null,
  };
}

export function readMvf(bytes: Uint8Array): Task<Recording> {
  return hasMvfHeader(bytes) ? readWithHeader(bytes) : readWithoutHeader(bytes);
}
