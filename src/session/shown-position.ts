import { FLAG, isOpen } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import type { Seen } from '../engine/position-text.js';
import type { Setup } from '../engine/setup.js';
import { computeStats } from '../engine/statistics.js';
import type { VisibleField, Visitor } from './picture.js';

/** A position without its mines, as a visitor on the table. It takes no moves. */
export class ShownPosition implements Visitor {
  readonly status = 'ready';
  readonly start = NO_CELL;
  readonly elapsedMs = 0;
  readonly stats = computeStats(null, { left: 0, right: 0, chord: 0 }, 0);
  readonly setup: Setup;
  readonly field: VisibleField;
  readonly isOpenToHelp: boolean;
  /** Whether the solver has found that no mines fit it. */
  isImpossible = false;

  /** Where the number of mines is not known, the flags are taken for all of them. */
  constructor(seen: Seen, knownMines: number | null) {
    const { rows, cols, looks } = seen;
    const flags = looks.filter((look) => look === FLAG).length;
    const mines = knownMines ?? flags;
    this.isOpenToHelp = knownMines !== null;
    this.setup = {
      rows,
      cols,
      mines,
      firstClick: 'any',
      seed: null,
      flagLimit: false,
      winByFlags: false,
      noGuess: false,
      daily: null,
      fixed: false,
    };
    this.field = {
      rows,
      cols,
      mines,
      looks,
      minesLeft: mines - flags,
      status: 'ready',
      isOver: false,
      hit: NO_CELL,
      opened: looks.filter(isOpen).length,
      canMark: () => false,
    };
  }
}
