import { parseLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import { CodeError } from '../replay/code-error.js';
import { decode } from '../replay/decode.js';
import type { GameRecord } from '../replay/record.js';
import type { Trace } from '../replay/trace.js';
import { formatOfBytes, formatOfName, formatOfText, type Format } from './detect.js';
import { oversized } from './errors.js';
import { play } from './play.js';
import { readAvf } from './read-avf.js';
import { readMbf, readMine } from './read-boards.js';
import { readEvf } from './read-evf.js';
import { readMvf } from './read-mvf.js';
import { readRawvf } from './read-rawvf.js';
import { readRmv } from './read-rmv.js';
import { readTatham } from './read-tatham.js';
import type { Recording } from './recording.js';

/** The most bytes, or characters of text, that are read. */
export const MAX_FILE_SIZE = 16_000_000;

export type GameInput = string | Blob | ArrayBuffer | ArrayBufferView;

/** All that a file gives. */
export interface Contents {
  format: Format;
  layout: Layout | null;
  mines: number;
  record?: GameRecord;
  trace?: Trace;
  seen?: Seen;
  player?: string | null;
  mode?: string | null;
}

export function checkFileSize(size: number): void {
  if (size > MAX_FILE_SIZE) throw oversized(`it is over ${MAX_FILE_SIZE / 1e6} MB`);
}

const board = (layout: Layout) => ({ layout, mines: layout.mines });

function replay(recording: Recording) {
  const { layout, player, mode } = recording;
  return { ...board(layout), ...play(recording), player, mode };
}

/** Even a spreadsheet of the largest board stays under these. */
const LAYOUT_LIMITS = { lines: 20_000, fields: 2_100_000 };

function readLayout(text: string): Layout {
  const { lines, fields } = LAYOUT_LIMITS;
  if (
    text.split(/[/\r\n]/, lines).length === lines ||
    text.split(/[,;\t ]/, fields).length === fields
  ) {
    throw oversized('it has more rows or fields than any board');
  }
  try {
    return parseLayout(text);
  } catch (error) {
    throw new CodeError(
      'not-a-code',
      `This is no game code or known file, nor a layout. ${(error as Error).message}`,
    );
  }
}

async function readAs(
  format: Format,
  input: string | Uint8Array,
): Promise<Omit<Contents, 'format'>> {
  const bytes = () => (typeof input === 'string' ? new TextEncoder().encode(input) : input);
  switch (format) {
    case 'evf':
      return replay(readEvf(bytes()));
    case 'avf':
      return replay(readAvf(bytes()));
    case 'rmv':
      return replay(readRmv(bytes()));
    case 'mvf':
      return replay(readMvf(bytes()));
    case 'rawvf':
      return replay(readRawvf(textOf(input)));
    case 'mbf':
      return board(readMbf(bytes()));
    case 'tatham':
      return board(await readTatham(textOf(input)));
    case 'mine':
      return readMine(textOf(input));
    case 'layout':
      return board(readLayout(textOf(input)));
    case 'code': {
      const record = decode(textOf(input));
      return { record, layout: record.layout, mines: record.setup.mines };
    }
  }
}

function textOf(input: string | Uint8Array): string {
  return typeof input === 'string' ? input : new TextDecoder().decode(input);
}

/** Objects are known by their tags, since they may come from another frame. */
async function load(input: GameInput): Promise<string | Uint8Array> {
  const tag = Object.prototype.toString.call(input).slice(8, -1);
  if (tag === 'Blob' || tag === 'File') {
    checkFileSize((input as Blob).size);
    return new Uint8Array(await (input as Blob).arrayBuffer());
  }
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (tag === 'ArrayBuffer') return new Uint8Array(input as ArrayBuffer);
  if (typeof input === 'string') return input;
  throw new CodeError('not-a-code', 'A game must be a file, bytes or text.');
}

/** The name's extension decides, and the content if the file is not what its name says. */
export async function readContents(given: GameInput, fileName?: string): Promise<Contents> {
  const input = await load(given);
  checkFileSize(input.length);
  if (!input.length) throw new CodeError('not-a-code', 'The file or text is empty.');
  const byContent = () =>
    (typeof input !== 'string' && formatOfBytes(input)) || formatOfText(textOf(input));
  const read = async (format: Format) => ({ format, ...(await readAs(format, input)) });
  const named = formatOfName(fileName ?? (given as Partial<File>).name);
  if (!named) return read(byContent());
  return read(named).catch(async (error: unknown) => {
    // Almost any scrap of text is a layout.
    const other = async () =>
      [named, 'layout'].includes(byContent()) ? undefined : read(byContent());
    return (await other().catch(() => undefined)) ?? Promise.reject(error as Error);
  });
}
