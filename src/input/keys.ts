import { clamp, positionOf, type Size } from '../engine/grid.js';

/** The fields of a `KeyboardEvent` that matter here. */
export interface KeyPress {
  key: string;
  code: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
}

/** What a key does to the cell in focus. */
export type CellKey = 'activate' | 'mark' | 'next' | 'previous' | 'around';

/** What a key does to the game, wherever in the widget the focus is. */
export type CommandKey =
  | 'new-game'
  | 'pause'
  | 'help'
  | 'hint'
  | 'probabilities'
  | 'undo'
  | 'zoom-in'
  | 'zoom-out'
  | 'report';

const CELL_KEYS: Partial<Record<string, CellKey>> = {
  enter: 'activate',
  ' ': 'activate',
  f: 'mark',
  j: 'next',
  k: 'previous',
  a: 'around',
};

const COMMAND_KEYS: Partial<Record<string, CommandKey>> = {
  n: 'new-game',
  f2: 'new-game',
  p: 'pause',
  '?': 'help',
  h: 'hint',
  o: 'probabilities',
  u: 'undo',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  s: 'report',
};

const PAGE_ROWS = 10;

/** Empty for a browser shortcut. On a layout without Latin letters, the key's place decides. */
function nameOf({ key, code, ctrlKey, metaKey, altKey }: KeyPress): string {
  if (ctrlKey || metaKey || altKey) return '';
  const isLatin = /^[ -~]+$/.test(key);
  // NFKC folds the full-width question mark; Arabic has one of its own.
  const typed = isLatin || !code.startsWith('Key') ? key : code.slice(3);
  return typed.normalize('NFKC').replace('؟', '?').toLowerCase();
}

export function cellKey(press: KeyPress): CellKey | undefined {
  return CELL_KEYS[nameOf(press)];
}

export function commandKey(press: KeyPress): CommandKey | undefined {
  return COMMAND_KEYS[nameOf(press)];
}

/** Where a key of the ARIA grid pattern moves the focus; `undefined` for any other key. */
export function keyDestination(press: KeyPress, size: Size, from: number): number | undefined {
  const { rows, cols } = size;
  const { row, col } = positionOf(size, from);
  const corners: Partial<Record<string, number>> = { Home: 0, End: rows * cols - 1 };
  if (press.ctrlKey && !press.altKey) return corners[press.key];

  const steps: Partial<Record<string, [number, number]>> = {
    arrowup: [-1, 0],
    arrowdown: [1, 0],
    arrowleft: [0, -1],
    arrowright: [0, 1],
    pageup: [-PAGE_ROWS, 0],
    pagedown: [PAGE_ROWS, 0],
    home: [0, -cols],
    end: [0, cols],
  };
  const step = steps[nameOf(press)];
  return step && clamp(row + step[0], 0, rows - 1) * cols + clamp(col + step[1], 0, cols - 1);
}
