/* The board that Metasweeper copies: its mines, what the player sees, or both. */
import { COVERED, FLAG, isOpen } from '../engine/cell.js';
import type { Size } from '../engine/grid.js';
import { countMines, type Layout } from '../engine/layout.js';
import { checkSize, layoutFrom } from './board.js';
import { broken, oversized, severalBoards, unsupported } from './errors.js';
import { checkMines, layoutIn, type ReadPosition } from './position.js';
import { MOST_LINES } from './post.js';

/** A chat may have taken the `#` for a heading. */
export const BOARD_HEADER = /^[\s#]{0,20}MINESWEEPER-BOARD v(\d{1,4}\.\d{1,4})/im;

/** In a view, `*` is a mine that a loss has shown, as `@` is. */
const EMOJI: Record<string, string> = {
  '⬜': 'U',
  '🚩': 'F',
  '❓': '?',
  '💥': 'X',
  '💣': '*',
  '❌': '#',
};
const STRANGERS = { real: /[^0-8*]/u, view: /[^0-8UF?X@*#]/u };

/** One ASCII character a cell. */
function readSection(
  name: 'real' | 'view',
  lines: string[],
  { rows, cols }: Size,
): string | undefined {
  const first = lines.findIndex((line) => line.toLowerCase() === `[${name}]`) + 1;
  if (!first) return undefined;
  const end = lines.findIndex((line, at) => at >= first && line.startsWith('['));
  const section = lines.slice(first, end < 0 ? undefined : end).map((line) =>
    line
      .replaceAll(/\s/g, '')
      .replaceAll(/\P{ASCII}/gu, (emoji) => EMOJI[emoji] ?? emoji)
      .toUpperCase(),
  );
  // What follows the last row may be the rest of a post.
  const isRow = (line = '') => line.length === cols && !STRANGERS[name].test(line);
  if (section.length < rows || isRow(section[rows]))
    throw broken(`[${name}] does not have ${rows} rows`);
  const wrong = section.slice(0, rows).findIndex((line) => !isRow(line));
  if (wrong >= 0) throw broken(`row ${wrong + 1} of [${name}] is not ${cols} cells of known kinds`);
  return section.slice(0, rows).join('');
}

function readReal(symbols: string, size: Size, mines: number | undefined): Layout {
  const layout = layoutFrom(
    size,
    Uint8Array.from(symbols, (symbol) => Number(symbol === '*')),
    mines,
  );
  const agrees = (count: number, cell: number) => !isOpen(count) || count === Number(symbols[cell]);
  if (!countMines(size, layout.isMine).every(agrees))
    throw broken('a number of [real] does not match its mines');
  return layout;
}

const lookOf = (symbol: string) =>
  /\d/.test(symbol) ? Number(symbol) : 'F#'.includes(symbol) ? FLAG : COVERED;

export function readCopiedBoard(text: string): Partial<ReadPosition> & { layout: Layout | null } {
  const header = BOARD_HEADER.exec(text);
  if (!header) throw broken('it does not begin with "# MINESWEEPER-BOARD"');
  if (!header[1].startsWith('0.'))
    throw unsupported(`its version is ${header[1]}, and 0.1 is known`);
  const written = text.slice(header.index).split(/[\r\n]+/, MOST_LINES);
  if (written.length === MOST_LINES) throw oversized('it has more lines than any board');
  if (BOARD_HEADER.test(text.slice(header.index + header[0].length))) throw severalBoards();
  const lines = written.map((line) => line.trim()).filter(Boolean);
  const [rows, cols, mines] = ['rows', 'columns', 'mines'].map((key) => {
    const line = lines.find((each) => RegExp(`^${key}\\s*:`, 'i').test(each));
    const value = line?.slice(line.indexOf(':') + 1).trim();
    if (value === undefined || /^\d{1,9}$/.test(value))
      return value === undefined ? value : Number(value);
    throw broken(`its ${key} are not a whole number`);
  });
  if (rows === undefined || cols === undefined) throw broken('it has no rows, or no columns');
  const size = { rows, cols };
  checkSize(size);

  const [real, view] = [readSection('real', lines, size), readSection('view', lines, size)];
  const layout = real ? readReal(real, size, mines) : null;
  if (!view && !layout) throw broken('it has neither [real] nor [view]');
  if (!view) return { layout };
  const seen = { ...size, mines: layout?.mines ?? mines, looks: Uint8Array.from(view, lookOf) };
  checkMines(seen);
  if (!layout) return { seen, layout };

  if (seen.looks.some((look, cell) => isOpen(look) && view[cell] !== real![cell]))
    throw broken('a number of [view] differs from [real]');
  const isLost = /[X@*#]/.test(view);
  return { seen, layout: (!isLost && layoutIn(seen, layout.isMine)) || layout };
}
