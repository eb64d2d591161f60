/* The formats that hold a board or a position, and no moves. */
import { COVERED, FLAG, isOpen } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import { countMines, isCleared, type Layout } from '../engine/layout.js';
import type { Seen } from '../engine/position-text.js';
import { checkSize, readMineList, readSize } from './board.js';
import { ByteReader } from './byte-reader.js';
import { broken } from './errors.js';

export function readMbf(bytes: Uint8Array): Layout {
  const reader = new ByteReader(bytes);
  const layout = readMineList(reader, readSize(reader), 0);
  if (reader.left) throw broken(`it goes on after its ${layout.mines} mines`);
  return layout;
}

export const MINE_HEADER = /^(\d+)x(\d+)x(\d+)[ \t]*(?:\r|\n|$)/i;

/** The board of a position whose marked cells are all its mines, unless that leaves nothing to play. */
function layoutIn(seen: Seen, mines: number, symbols: string[]): Layout | null {
  const { rows, cols, looks } = seen;
  const isMine = Uint8Array.from(symbols, (symbol) => Number('FO?'.includes(symbol)));
  const cellsWhere = (isSo: (look: number) => boolean) =>
    [...looks.keys()].filter((cell) => isSo(looks[cell]));
  const [open, flags] = [cellsWhere(isOpen), cellsWhere((look) => look === FLAG)];
  const counts = countMines(seen, isMine);
  const fits =
    isMine.filter(Boolean).length === mines && open.every((cell) => counts[cell] === looks[cell]);
  const layout = { rows, cols, mines, isMine, open, flags, start: NO_CELL };
  return fits && !isCleared(layout) ? layout : null;
}

/** JSMinesweeper's positions. */
export function readMine(text: string): { seen: Seen; mines: number; layout: Layout | null } {
  const header = MINE_HEADER.exec(text.trimStart());
  if (!header) throw broken('its first line is not COLUMNSxROWSxMINES');
  const [cols, rows, mines] = header.slice(1).map(Number);
  checkSize({ rows, cols });
  if (mines >= rows * cols) throw broken('its board has no safe cell');
  const lines = text
    .trimStart()
    .split(/[\r\n]+/, rows + 2)
    .slice(1);
  if (lines.splice(rows).join('').trim()) throw broken(`it has more than ${rows} rows`);
  for (let row = 0; row < rows; row++) {
    const line = lines[row] ?? '';
    if (line.length < cols || line.slice(cols).trim())
      throw broken(`row ${row + 1} has ${line.length} cells, not ${cols}`);
  }
  const symbols = lines.flatMap((line) => line.slice(0, cols).split(''));
  const lookOf = (symbol: string) =>
    /[0-8]/.test(symbol) ? Number(symbol) : 'FO'.includes(symbol) ? FLAG : COVERED;
  const seen = { rows, cols, looks: Uint8Array.from(symbols, lookOf) };
  return { seen, mines, layout: layoutIn(seen, mines, symbols) };
}
