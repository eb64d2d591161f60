import type { Position } from '../../engine/grid.js';
import type { PatternName } from '../../solver/tasks.js';

export interface HintOptions {
  /** Prefers the step nearest to this cell. */
  near?: Position | null | undefined;
}

/** The next step, as `hint()` gives it. */
export interface Hint {
  row: number;
  col: number;
  action: 'reveal' | 'flag' | 'unflag';
  /** The chance that the cell is a mine. It is 0 or 1 only when proven. */
  risk: number;
  /** The pattern that shows it, such as `1-2-1`, if that has a name. */
  pattern: PatternName | null;
  /** Why, in the player's language. It names each cell, as someone who cannot see them needs. */
  text: string;
  /** The same in one short sentence, to stand beside the board with its marks. */
  brief: string;
}
