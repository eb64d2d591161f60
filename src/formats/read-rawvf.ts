import type { Layout } from '../engine/layout.js';
import { asPart, type Task } from '../engine/task.js';
import { checkSize, layoutFrom } from './board.js';
import { broken, oversized, unsupported } from './errors.js';
import { refuseMode } from './modes.js';
import {
  CELL_PIXELS,
  Events,
  EVENTS_BETWEEN_PAUSES,
  MAX_EVENTS,
  type EventKind,
  type MouseEvent,
  type Recording,
} from './recording.js';

export const RAWVF_WORDS = new Map<string, EventKind>([
  ['mv', 'move'],
  ['lc', 'left-down'],
  ['lr', 'left-up'],
  ['rc', 'right-down'],
  ['rr', 'right-up'],
  ['mc', 'middle-down'],
  ['mr', 'middle-up'],
  ['sc', 'shift-down'],
  ['mt', 'marks'],
]);
const SKIPPED = ['start', 'won', 'boom', 'blast', 'nonstandard', 'sx', 'sy'];

/** Each changes what a click does. */
const AIDS = ['Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];

const EVENT = /^(-?\d{1,8}(?:\.\d+)?)\s+(\w+)/;
const POINT = /\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)/;
/** LlamaSweeper's name for an ordinary game in which a hint was used. */
const HINTED = 'cheat (hinted)';
const MOST_OPTIONS = 1000;
const MODE_LENGTH = 40;

/** `number` counts from 1, as an editor does. */
interface Line {
  text: string;
  number: number;
}

class Options {
  readonly #values = new Map<string, string>();

  constructor(lines: Line[]) {
    for (const { text } of lines) {
      const colon = text.indexOf(':');
      if (colon > 0)
        this.#values.set(text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim());
    }
  }

  text(key: string): string {
    return this.#values.get(key.toLowerCase()) ?? '';
  }

  isOn(key: string): boolean {
    return this.text(key).toLowerCase() === 'on';
  }

  number(key: string): number | undefined {
    const text = this.text(key);
    if (!/^\d*$/.test(text)) throw broken(`its ${key} is not a whole number`);
    return text ? Number(text) : undefined;
  }
}

function readMode(options: Options): string | null {
  const mode = options.text('Mode').toLowerCase().slice(0, MODE_LENGTH);
  if (mode === 'lucky' || (mode.startsWith('cheat') && mode !== HINTED)) refuseMode(mode);
  if (options.text('Level').toLowerCase() === 'marathon')
    throw unsupported('its level is "marathon", which has many boards');
  const aid = AIDS.find((key) => options.isOn(key));
  if (aid) throw unsupported(`it was played with ${aid}, which changes what a click does`);
  if (Number(options.text('Lives')) > 1) throw unsupported('it was played with several Lives');
  return mode === 'upk' ? 'UPK' : mode || null;
}

function readGrid(lines: Line[], options: Options): Layout {
  const [cols, rows] = [options.number('Width'), options.number('Height')];
  if (cols === undefined || rows === undefined) throw broken('it has no Width, or no Height');
  checkSize({ rows, cols });
  const grid = lines.slice(0, rows);
  if (grid.length < rows) throw broken('it is cut short');
  if (/^[*0]+$/.test(lines[rows]?.text ?? '')) throw broken(`its board has more than ${rows} rows`);
  const wrong = grid.find(({ text }) => text.length !== cols || /[^*0]/.test(text));
  if (wrong) throw broken(`line ${wrong.number} is not a row of ${cols} cells, each * or 0`);
  const isMine = Uint8Array.from(grid.map(({ text }) => text).join(''), (cell) =>
    Number(cell === '*'),
  );
  return layoutFrom({ rows, cols }, isMine, options.number('Mines'));
}

function* readEvents(lines: Line[]): Task<MouseEvent[]> {
  const events = new Events();
  for (const { text, number } of lines) {
    if (events.isPauseDue()) yield number / lines.at(-1)!.number;
    // The signature of a mail begins so.
    if (text === '--') break;
    if (!/^[\d-]/.test(text)) continue;
    const [, seconds, word = ''] = EVENT.exec(text.toLowerCase()) ?? [];
    if (SKIPPED.includes(word)) continue;
    const kind = RAWVF_WORDS.get(word);
    const [, x, y] = POINT.exec(text) ?? [];
    if (!kind || (!x && kind !== 'marks'))
      throw broken(`line ${number} is not a whole event of a known kind`);
    events.add(Math.round(Number(seconds) * 1000), kind, Number(x), Number(y));
  }
  return events.list;
}

/** Those that are not blank. */
function* readLines(whole: string): Task<Line[]> {
  const lines: Line[] = [];
  let number = 0;
  for (const { 1: line, index } of whole.matchAll(/(?!$)([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    if (++number > MAX_EVENTS) throw oversized(`it has over ${MAX_EVENTS} lines`);
    if (number % EVENTS_BETWEEN_PAUSES === 0) yield index / whole.length;
    const text = line.trim();
    if (text) lines.push({ text, number });
  }
  return lines;
}

/** The text format that other programs convert to. */
export function* readRawvf(whole: string): Task<Recording> {
  const lines = yield* asPart(readLines(whole), 0, 0.3);
  const board = lines.findIndex(({ text }) => text.toLowerCase() === 'board:');
  if (board < 0) throw broken('it has no line "Board:"');
  const options = new Options(lines.slice(0, Math.min(board, MOST_OPTIONS)));
  const mode = readMode(options);
  const layout = readGrid(lines.slice(board + 1), options);
  const cellSize = options.number('SquareSize') ?? CELL_PIXELS;
  if (!cellSize) throw broken('its cells have no size');
  const player = options.text('Player');
  return {
    layout,
    events: yield* asPart(readEvents(lines.slice(board + 1 + layout.rows)), 0.3, 1),
    questionMarks: options.isOn('Marks') || options.isOn('QuestionMarks'),
    // That character stands where the bytes were not UTF-8.
    player: player.includes('\ufffd') ? null : player || null,
    mode,
    cellSize,
    clickChords: options.isOn('SuperClick'),
  };
}
