import { clamp } from '../engine/grid.js';
import type { Orientation } from '../engine/orientation.js';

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
export type CellKey = 'activate' | 'mark' | 'chord' | 'next' | 'previous' | 'around';

/** The keys that the player may choose, as `nameOf` gives them. An empty name is no key. */
export interface OwnKeys {
  readonly openKey: string;
  readonly flagKey: string;
  readonly chordKey: string;
}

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
export function nameOf({ key, code, ctrlKey, metaKey, altKey }: KeyPress): string {
  if (ctrlKey || metaKey || altKey) return '';
  const isLatin = /^[ -~]+$/.test(key);
  // NFKC folds the full-width question mark; Arabic has one of its own.
  const typed = isLatin || !code.startsWith('Key') ? key : code.slice(3);
  return typed.normalize('NFKC').replace('؟', '?').toLowerCase();
}

/** The player's own keys come before all others. */
export function cellKey(press: KeyPress, own: OwnKeys): CellKey | undefined {
  const name = nameOf(press);
  if (!name) return undefined;
  if (name === own.flagKey) return 'mark';
  if (name === own.openKey) return 'activate';
  return name === own.chordKey ? 'chord' : CELL_KEYS[name];
}

export function commandKey(press: KeyPress): CommandKey | undefined {
  return COMMAND_KEYS[nameOf(press)];
}

/** Where a key of the ARIA grid pattern moves the focus; `undefined` for any other key. */
export function keyDestination(
  press: KeyPress,
  orientation: Orientation,
  from: number,
): number | undefined {
  const { rows, cols } = orientation;
  const { row, col } = orientation.positionOf(from);
  const corners: Partial<Record<string, [number, number]>> = {
    Home: [-rows, -cols],
    End: [rows, cols],
  };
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
  const step = press.ctrlKey && !press.altKey ? corners[press.key] : steps[nameOf(press)];
  return (
    step &&
    orientation.indexAt(clamp(row + step[0], 0, rows - 1), clamp(col + step[1], 0, cols - 1))
  );
}
