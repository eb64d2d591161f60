import { formatLayout } from '../engine/layout-text.js';
import { formatPosition } from '../engine/position-text.js';
import { decode } from '../replay/decode.js';
import { encode } from '../replay/encode.js';
import type { Format } from './detect.js';
import { readContents, type GameInput } from './read.js';
import { writeRecord, type FileFacts, type WritableFormat } from './write.js';

export type { CodeError, CodeErrorReason } from '../replay/code-error.js';
export { MAX_FILE_SIZE } from './read.js';
export type { FileFacts, Format, GameInput, WritableFormat };

/** What a file holds. What it lacks is `null`. */
export interface GameFile {
  format: Format;
  /** A replay's game. One from another program is never ranked. */
  code: string | null;
  /** Text for the attribute `layout`. */
  layout: string | null;
  /** Text for the attribute `position`. */
  position: string | null;
  /** On the whole board. A position without a header does not say. */
  mines: number | null;
  /** The file's name for the rules that it was played under. */
  mode: string | null;
  /** As the file states it. It is anyone's text. */
  player: string | null;
}

/**
 * Reads a replay, a board, a position, a link, a code or a layout. A bad one rejects with a
 * `CodeError`. A long one is read in slices, between which a page stays alive.
 */
export async function readGame(bytesOrText: GameInput, fileName?: string): Promise<GameFile> {
  const {
    format,
    record,
    layout,
    seen,
    mode = null,
    player = null,
  } = await readContents(bytesOrText, fileName);
  return {
    format,
    code: record ? encode(record) : null,
    layout: layout && formatLayout(layout),
    position: seen ? formatPosition(seen) : null,
    mines: (record?.setup ?? layout ?? seen)!.mines ?? null,
    mode,
    player,
  };
}

/**
 * A game as a file for other programs. One that the format cannot hold throws a `CodeError`. To keep
 * the player and the mode of a file, pass the result of `readGame` as `facts`.
 */
export function writeGame(code: string, format: WritableFormat, facts?: FileFacts): Uint8Array {
  return writeRecord(decode(code), format, facts);
}
