/** The next step, as `hint()` gives it. */
export interface Hint {
  row: number;
  col: number;
  action: 'reveal' | 'flag' | 'unflag';
  /** The chance that the cell is a mine. It is 0 or 1 only when proven. */
  risk: number;
  /** Why, in the player's language. */
  text: string;
}
