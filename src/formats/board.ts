/* The ways in which files give their mines. */
import { MAX_SIDE, type Size } from '../engine/grid.js';
import { createLayout, type Layout } from '../engine/layout.js';
import type { BoardSize } from '../engine/levels.js';
import { CodeError } from '../replay/code-error.js';
import type { ByteReader } from './byte-reader.js';
import { broken } from './errors.js';

export function checkSize({ rows, cols }: Size, most = MAX_SIDE): void {
  if (!(rows >= 1 && cols >= 1)) throw broken('its board has no cells');
  if (rows > most || cols > most)
    throw new CodeError('too-large', `The board is too large: a side is over ${most}.`);
}

/** `stated` is the file's own count, if it has one. */
export function layoutFrom(size: Size, isMine: Uint8Array, stated?: number): Layout {
  checkSize(size);
  const mines = isMine.reduce((sum, mine) => sum + mine, 0);
  if (mines !== (stated ?? mines))
    throw broken(`it says ${stated} mines, and its board has ${mines}`);
  if (mines === isMine.length) throw broken('its board has no safe cell');
  return createLayout({ rows: size.rows, cols: size.cols, mines }, isMine);
}

export function bitmapLength({ rows, cols }: Size): number {
  return Math.ceil((rows * cols) / 8);
}

/** One bit a cell, the highest of each byte first. */
export function layoutFromBitmap(size: Size, bitmap: Uint8Array, stated?: number): Layout {
  const isMine = Uint8Array.from(
    { length: size.rows * size.cols },
    (_, cell) => (bitmap[cell >> 3] >> (7 - (cell & 7))) & 1,
  );
  return layoutFrom(size, isMine, stated);
}

/** Columns, rows and mines, as several formats begin a board. */
export function readSize(reader: ByteReader): BoardSize {
  return { cols: reader.number(1), rows: reader.number(1), mines: reader.number(2) };
}

/** Two bytes a mine. `first` is the number of the first row and column. */
export function readMineList(
  reader: ByteReader,
  size: BoardSize,
  first: 0 | 1,
  isRowFirst = false,
): Layout {
  const { rows, cols, mines } = size;
  checkSize(size);
  const pairs = reader.take(2 * mines);
  const isMine = new Uint8Array(rows * cols);
  for (let at = 0; at < pairs.length; at += 2) {
    const [a, b] = [pairs[at] - first, pairs[at + 1] - first];
    const [row, col] = isRowFirst ? [a, b] : [b, a];
    if (row < 0 || col < 0 || row >= rows || col >= cols) throw broken('a mine is off the board');
    if (isMine[row * cols + col]++) throw broken('a mine is listed twice');
  }
  return layoutFrom(size, isMine);
}
