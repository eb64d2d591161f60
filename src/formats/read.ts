/* The one reader behind every way in. */
import type { Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import { asPart, runInSlices, type SliceOptions, type Task } from '../engine/task.js';
import { CodeError } from '../replay/code-error.js';
import { decodeTask } from '../replay/decode.js';
import type { GameRecord } from '../replay/record.js';
import type { Trace } from '../replay/trace.js';
import {
  formatOfBytes,
  formatOfName,
  formatOfText,
  formatOfWholeText,
  type Format,
} from './detect.js';
import { NoGameError, oversized } from './errors.js';
import { readMine } from './mine.js';
import { play } from './play.js';
import { isOtherDocument, rowsIn } from './post.js';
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
import { joinLines, unwrap } from './unwrap.js';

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

/** An input as bytes and as text. Its text is made only if it is asked for, and then once. */
class Input {
  readonly given: string | Uint8Array;
  #whole: string | undefined;
  #text: string | undefined;

  constructor(given: string | Uint8Array) {
    this.given = given;
  }

  get bytes(): Uint8Array {
    return typeof this.given === 'string' ? new TextEncoder().encode(this.given) : this.given;
  }

  get whole(): string {
    const { given } = this;
    return (this.#whole ??= typeof given === 'string' ? given : new TextDecoder().decode(given));
  }

  /** Without the fences or the marks of a quotation, unless its format needs no such help. */
  get text(): string {
    return (this.#text ??= formatOfWholeText(this.whole) ? this.whole : unwrap(this.whole));
  }

  get format(): Format | undefined {
    const { given } = this;
    return (
      (typeof given !== 'string' && formatOfBytes(given)) ||
      formatOfWholeText(this.whole) ||
      formatOfText(this.text)
    );
  }
}

/** Text that is a layout stays one, whatever else it could be. */
function readRows(text: string): Contents {
  if (isOtherDocument(text)) throw new NoGameError('unknown');
  const whole = tryLayout(text);
  if (!(whole instanceof Error)) return { format: 'layout', layout: whole };
  const bytes = bytesOfHex(text);
  if (bytes) return { format: 'mbf', layout: readMbf(bytes) };
  const rows = rowsIn(text);
  const layout = rows === text ? whole : tryLayout(rows);
  if (!(layout instanceof Error)) return { format: 'layout', layout };
  const bytesAmidWords = rows !== text && bytesOfHex(rows);
  if (bytesAmidWords) return { format: 'mbf', layout: readMbf(bytesAmidWords) };
  return { format: 'position', layout: null, seen: readPosition(rows, layout) };
}

/** A link that cannot be read gets a second try, as one that was wrapped. */
async function readWrapped<Result>(
  text: string,
  read: (link: string) => Result,
): Promise<Awaited<Result>> {
  const attempt = async (link: string) => read(link);
  return await attempt(text).catch((error: Error) =>
    attempt(joinLines(text)).catch(() => Promise.reject(error)),
  );
}

/** Marks the error of a code, of which the widget speaks in other words than of a file. */
export interface CodeRefusal {
  isOfCode: true;
}

function refuseCode(error: Error): never {
  throw error instanceof CodeError ? Object.assign(error, { isOfCode: true }) : error;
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
      return { format, layout: await readWrapped(input.text, readTatham) };
    case 'mine':
      return { format, ...readMine(input.text) };
    case 'board':
      return { format, ...readCopiedBoard(input.text) };
    case 'link':
      return { format, ...(await readWrapped(input.text, readLink)) };
    case 'code': {
      const { record } = await runInSlices(decodeTask(input.text), options).catch(refuseCode);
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

/** Almost any scrap of text is a layout or a position, so only a name that suits one may hold it. */
function mayHold(named: Format, found: Format): boolean {
  if (found === 'position') return named === 'board' || named === 'mine';
  return found !== 'layout' || named === 'board';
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
  const named = formatOfName(fileName ?? (given as Partial<File>).name);
  if (!named) return readAs(input.format, input, options);

  return readAs(named, input, options).catch(async (error: Error) => {
    const readOther = async () => {
      const { format } = input;
      return format === named ? undefined : readAs(format, input, options);
    };
    const other = await readOther().catch(() => undefined);
    if (!other || !mayHold(named, other.format)) throw error;
    return other;
  });
}
