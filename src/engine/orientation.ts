import { positionOf, type Position, type Size } from './grid.js';

/**
 * A board as the player sees it: as it is, or a quarter turn clockwise. Its `rows` and `cols`, and
 * every position here, are those on screen. A cell's index is always that of the board itself.
 */
export class Orientation implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly isTurned: boolean;

  constructor({ rows, cols }: Size, isTurned = false) {
    [this.rows, this.cols] = isTurned ? [cols, rows] : [rows, cols];
    this.isTurned = isTurned;
  }

  indexAt(row: number, col: number): number {
    return this.isTurned ? (this.cols - 1 - col) * this.rows + row : row * this.cols + col;
  }

  positionOf(index: number): Position {
    if (!this.isTurned) return positionOf(this, index);
    return { row: index % this.rows, col: this.cols - 1 - Math.floor(index / this.rows) };
  }
}
