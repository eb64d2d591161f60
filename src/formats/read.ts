/* The one reader behind every way in. */
import type { Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import { asPart, runInSlices, type SliceOptions, type Task } from '../engine/task.js';
import { CodeError } from '../replay/code-error.js';
import { decodeTask } from '../replay/decode.js';
import type { GameRecord } from '../replay/record.js';
import type { Trace } from '../replay/trace.js';
import { formatOfBytes, formatOfName, formatOfText, type Format } from './detect.js';
import { oversized } from './errors.js';
import { readMine } from './mine.js';
import { play } from './play.js';
import { readAvf } from './read-avf.js';
import { readCopiedBoard } from './read-copied-board.js';
import { readEvf } from './read-evf.js';
import { readPosition, tryLayout } from './read-grid.js';
import { readLink } from './read-link.js';
import { bytesOfHex, readMbf } from './read-mbf.js';
import { readMvf } from './read-mvf.js';
import { readRawvf } from './read-rawvf.js';
import { readRmv } from './read-rmv.js';
import { readTatham } from './read-tatham.js';
import type { Recording } from './recording.js';
import { unwrap } from './unwrap.js';

/** The most bytes, or characters of text, that are read. */
export const MAX_FILE_SIZE = 16_000_000;

export type GameInput = string | Blob | ArrayBuffer | ArrayBufferView;

/** All that a file gives. It has a layout, a record or a position. */
export interface Contents {
  format: Format;
  layout: Layout | null;
  record?: GameRecord;
  trace?: Trace;
  seen?: Seen;
  player?: string | null;
  mode?: string | null;
}

export function checkFileSize(size: number): void {
  if (size > MAX_FILE_SIZE) throw oversized(`it is over ${MAX_FILE_SIZE / 1e6} MB`);
}

/** The position that is to be displayed. A copied board that states its mines is played instead. */
export function positionToShow({ format, layout, seen }: Contents): Seen | undefined {
  return format === 'board' && layout ? undefined : seen;
}

function* replay(reading: Task<Recording>) {
  const recording = yield* asPart(reading, 0, 0.6);
  const { layout, player, mode } = recording;
  return { layout, player, mode, ...(yield* asPart(play(recording), 0.6, 1)) };
}

/** An input as bytes and as text. Each is made once, if it is asked for. */
class Input {
  readonly given: string | Uint8Array;
  #text: string | undefined;

  constructor(given: string | Uint8Array) {
    this.given = given;
  }

  get bytes(): Uint8Array {
    return typeof this.given === 'string' ? new TextEncoder().encode(this.given) : this.given;
  }

  get text(): string {
    const { given } = this;
    return (this.#text ??= unwrap(
      typeof given === 'string' ? given : new TextDecoder().decode(given),
    ));
  }
}

/** Text that is a layout stays one, whatever else it could be. */
function readRows(text: string): Contents {
  const layout = tryLayout(text);
  if (!(layout instanceof Error)) return { format: 'layout', layout };
  const bytes = bytesOfHex(text);
  if (bytes) return { format: 'mbf', layout: readMbf(bytes) };
  return { format: 'position', layout: null, seen: readPosition(text, layout) };
}

async function readAs(
  format: Format | undefined,
  input: Input,
  options: SliceOptions,
): Promise<Contents> {
  const binaries = { evf: readEvf, avf: readAvf, rmv: readRmv, mvf: readMvf };
  switch (format) {
    case 'evf':
    case 'avf':
    case 'rmv':
    case 'mvf':
      return { format, ...(await runInSlices(replay(binaries[format](input.bytes)), options)) };
    case 'rawvf':
      return { format, ...(await runInSlices(replay(readRawvf(input.text)), options)) };
    case 'mbf':
      return { format, layout: readMbf(input.bytes) };
    case 'tatham':
      return { format, layout: await readTatham(input.text) };
    case 'mine':
      return { format, ...readMine(input.text) };
    case 'board':
      return { format, ...readCopiedBoard(input.text) };
    case 'link':
      return { format, ...readLink(input.text) };
    case 'code': {
      const { record } = await runInSlices(decodeTask(input.text), options);
      return { format, record, layout: record.layout };
    }
    default:
      return readRows(input.text);
  }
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
export async function readContents(
  given: GameInput,
  fileName?: string,
  options: SliceOptions = {},
): Promise<Contents> {
  const loaded = await load(given);
  checkFileSize(loaded.length);
  if (!loaded.length) throw new CodeError('not-a-code', 'The file or text is empty.');
  const input = new Input(loaded);
  const byContent = () =>
    (typeof loaded !== 'string' && formatOfBytes(loaded)) || formatOfText(input.text);
  const named = formatOfName(fileName ?? (given as Partial<File>).name);
  if (!named) return readAs(byContent(), input, options);

  return readAs(named, input, options).catch(async (error: Error) => {
    const readOther = async () =>
      byContent() === named ? undefined : readAs(byContent(), input, options);
    const other = await readOther().catch(() => undefined);
    // Almost any scrap of text is a layout.
    if (!other || other.format === 'layout') throw error;
    return other;
  });
}
