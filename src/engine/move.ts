export type Action = 'reveal' | 'mark' | 'chord';

/** One counted click. */
export interface Move {
  readonly action: Action;
  /** The cell, or `NO_CELL` for a click that changed nothing and only counts in the statistics. */
  readonly index: number;
  /** Whole milliseconds on the game's clock, which stays at 0 until a cell is opened. */
  readonly time: number;
  /**
   * True only for a mark that turned a flag into a `?`. Each move carries this, because the player
   * may switch question marks on or off in the middle of a game.
   */
  readonly toQuestion: boolean;
  /**
   * Under `guessing`, the cells that gained or lost a mine just before the move, in ascending order.
   * It is there only where that turned the move's outcome.
   */
  readonly redrawn?: readonly number[] | undefined;
}

/** A press that has yet to make its move. */
export interface Press {
  readonly index: number;
  readonly action: Action | 'hold';
}
