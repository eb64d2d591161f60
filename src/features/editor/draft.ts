import { MAX_SIDE, NO_CELL, type Size } from '../../engine/grid.js';
import type { Layout } from '../../engine/layout.js';

/** What a cell of a draft is. The three that can be painted are the brushes. */
export const BLANK = 0;
export const MINES = 1;
export const OPEN = 2;
export const START = 3;

/** A board being drawn. It is a corner of the largest board, so a smaller size loses nothing. */
export class Draft {
  size: Size;
  readonly #sheet = new Uint8Array(MAX_SIDE * MAX_SIDE);
  #startPlace = NO_CELL;

  constructor({ rows, cols }: Size, layout: Layout | null) {
    this.size = { rows, cols };
    if (!layout) return;
    layout.isMine.forEach((isMine, index) => isMine && this.paint(index, MINES));
    for (const index of layout.open) this.paint(index, OPEN);
    if (layout.start !== NO_CELL) this.paint(layout.start, START);
  }

  at(index: number): number {
    return this.#sheet[this.#placeOf(index)];
  }

  paint(index: number, kind: number): void {
    const sheet = this.#sheet;
    const place = this.#placeOf(index);
    if (kind === START) {
      if (sheet[this.#startPlace] === START) sheet[this.#startPlace] = BLANK;
      this.#startPlace = place;
    }
    sheet[place] = kind;
  }

  clear(): void {
    this.#sheet.fill(BLANK);
  }

  /** It may have no safe cell left to open, and then cannot be played. */
  toLayout(): Layout {
    const { rows, cols } = this.size;
    const isMine = new Uint8Array(rows * cols);
    const open: number[] = [];
    let mines = 0;
    let start = NO_CELL;
    for (let index = 0; index < isMine.length; index++) {
      const kind = this.at(index);
      if (kind === MINES) mines += isMine[index] = 1;
      else if (kind === OPEN) open.push(index);
      else if (kind === START) start = index;
    }
    return { rows, cols, mines, isMine, open, start };
  }

  #placeOf(index: number): number {
    const { cols } = this.size;
    return Math.floor(index / cols) * MAX_SIDE + (index % cols);
  }
}
