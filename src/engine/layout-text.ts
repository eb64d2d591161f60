import { fail, readGrid, writeGrid, type GridText } from './grid-text.js';
import { NO_CELL, positionOf } from './grid.js';
import { countMines, isCleared, type Layout } from './layout.js';

const KIND = 'Layout';

export function readLayoutGrid(text: string): GridText {
  return readGrid(text, KIND, /[^*x.osfw\d]/iu, '*, ., o, s, f, w or a number');
}

/** Reads a layout as people write it. Throws a `SyntaxError` that names the cause. */
export function parseLayout(text: string): Layout {
  return layoutOf(readLayoutGrid(text), false);
}

/** Only a diagram `mayBeSolved`, since it leaves nothing to play. */
export function layoutOf(grid: GridText, mayBeSolved: boolean): Layout {
  const { rows, cols } = grid;
  // Without a mine, no 1 could be a cell's number.
  const isBinary = !(grid.hasEmptyFields ? /[^01.]/ : /[^01]/).test(grid.symbols);
  const symbols = isBinary
    ? grid.symbols.replaceAll('1', '*').replaceAll('0', '.')
    : grid.symbols.toLowerCase();
  const failAt = (index: number, problem: string) => {
    const { row, col } = positionOf(grid, index);
    fail(KIND, row, col, problem);
  };

  const isMine = new Uint8Array(rows * cols);
  const open: number[] = [];
  const flags: number[] = [];
  const numbered: number[] = [];
  let mines = 0;
  let start = NO_CELL;
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index];
    if ('fw'.includes(symbol)) flags.push(index);
    if ('*x9f'.includes(symbol)) mines += isMine[index] = 1;
    else if (symbol === 'o') open.push(index);
    else if ('012345678'.includes(symbol)) numbered.push(index);
    else if (symbol === 's') {
      if (start !== NO_CELL) failAt(index, 'only one start is allowed');
      start = index;
    }
  }

  const layout = { rows, cols, mines, isMine, open, flags, start };
  if (mines === rows * cols) throw new SyntaxError(`${KIND}: it has no safe cell.`);
  if (isCleared(layout) && !mayBeSolved) {
    throw new SyntaxError(
      `${KIND}: it is solved, with no safe cell left to open. Only a readonly board may be.`,
    );
  }
  const counts = countMines(grid, isMine);
  const wrong = numbered.find((index) => Number(symbols[index]) !== counts[index]);
  if (wrong !== undefined) {
    failAt(wrong, `the mines around it make ${counts[wrong]}, not ${symbols[wrong]}`);
  }
  return layout;
}

export function formatLayout(layout: Layout): string {
  const { isMine, open, flags, start } = layout;
  const symbols = '.*wfos';
  const kinds = isMine.slice();
  for (const index of flags) kinds[index] = symbols.indexOf(isMine[index] ? 'f' : 'w');
  for (const index of open) kinds[index] = symbols.indexOf('o');
  if (start !== NO_CELL) kinds[start] = symbols.indexOf('s');
  return writeGrid(layout, kinds, symbols);
}
