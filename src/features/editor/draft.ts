import { MAX_SIDE, NO_CELL, type Size } from '../../engine/grid.js';
import type { Layout } from '../../engine/layout.js';
import type { StoredDraft } from './stored.js';

/** The kinds of cell in a draft. Each but `BLANK` is also a brush. */
export const BLANK = 0;
export const MINES = 1;
export const OPEN = 2;
export const START = 3;
export const FLAGS = 4;
export const WRONG_FLAGS = 5;

export function holdsMine(kind: number): boolean {
  return kind === MINES || kind === FLAGS;
}

const STEPS_KEPT = 200;

/** A board being drawn. It is a corner of the largest board, so a smaller size loses nothing. */
export class Draft {
  size: Size;
  /** The kind of each painted cell, by its place: its index on the largest board. */
  readonly #sheet = new Map<number, number>();
  /** The undo history. A step maps each place that it changed to the kind that was there before. */
  readonly #steps: Map<number, number>[] = [];
  #isNewStep = true;
  #startPlace = NO_CELL;

  constructor({ rows, cols }: Size) {
    this.size = { rows, cols };
  }

  static fromLayout(layout: Layout): Draft {
    const draft = new Draft(layout);
    const lay = (index: number, kind: number) => draft.#set(draft.#placeOf(index), kind);
    layout.isMine.forEach((isMine, index) => isMine && lay(index, MINES));
    for (const index of layout.open) lay(index, OPEN);
    for (const index of layout.flags) lay(index, layout.isMine[index] ? FLAGS : WRONG_FLAGS);
    if (layout.start !== NO_CELL) lay(layout.start, START);
    return draft;
  }

  static fromStored(stored: StoredDraft): Draft {
    const draft = new Draft(stored);
    for (const place of stored.mines) draft.#set(place, MINES);
    for (const place of stored.open) draft.#set(place, OPEN);
    for (const place of stored.flags ?? []) draft.#set(place, FLAGS);
    for (const place of stored.wrongFlags ?? []) draft.#set(place, WRONG_FLAGS);
    for (const place of stored.start.slice(0, 1)) draft.#set(place, START);
    return draft;
  }

  get isBlank(): boolean {
    return !this.#sheet.size;
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  at(index: number): number {
    return this.#sheet.get(this.#placeOf(index)) ?? BLANK;
  }

  /** All that is painted until the next call is undone together. */
  beginStep(): void {
    this.#isNewStep = true;
  }

  paint(index: number, kind: number): void {
    if (kind === START && this.#sheet.get(this.#startPlace) === START) {
      this.#change(this.#startPlace, BLANK);
    }
    this.#change(this.#placeOf(index), kind);
  }

  clear(): void {
    this.beginStep();
    for (const place of this.#sheet.keys()) this.#change(place, BLANK);
  }

  undo(): void {
    for (const [place, kind] of this.#steps.pop() ?? []) this.#set(place, kind);
    this.beginStep();
  }

  /** The layout may have no safe cell left to open, and then cannot be played. */
  toLayout(): Layout {
    const { rows, cols } = this.size;
    const isMine = new Uint8Array(rows * cols);
    const open: number[] = [];
    const flags: number[] = [];
    let mines = 0;
    let start = NO_CELL;
    for (const [place, kind] of this.#sheet) {
      const [row, col] = [Math.floor(place / MAX_SIDE), place % MAX_SIDE];
      if (row >= rows || col >= cols) continue;
      const index = row * cols + col;
      if (holdsMine(kind)) mines += isMine[index] = 1;
      if (kind === FLAGS || kind === WRONG_FLAGS) flags.push(index);
      else if (kind === OPEN) open.push(index);
      else if (kind === START) start = index;
    }
    for (const cells of [open, flags]) cells.sort((a, b) => a - b);
    return { rows, cols, mines, isMine, open, flags, start };
  }

  toStored(): StoredDraft {
    const placesOf = (kind: number) =>
      [...this.#sheet.keys()].filter((place) => this.#sheet.get(place) === kind);
    return {
      ...this.size,
      mines: placesOf(MINES),
      open: placesOf(OPEN),
      flags: placesOf(FLAGS),
      wrongFlags: placesOf(WRONG_FLAGS),
      start: placesOf(START),
    };
  }

  #change(place: number, kind: number): void {
    const before = this.#sheet.get(place) ?? BLANK;
    if (before === kind) return;
    if (this.#isNewStep && this.#steps.push(new Map()) > STEPS_KEPT) this.#steps.shift();
    this.#isNewStep = false;
    const step = this.#steps.at(-1)!;
    if (!step.has(place)) step.set(place, before);
    this.#set(place, kind);
  }

  #set(place: number, kind: number): void {
    if (kind === BLANK) this.#sheet.delete(place);
    else this.#sheet.set(place, kind);
    if (kind === START) this.#startPlace = place;
  }

  #placeOf(index: number): number {
    const { cols } = this.size;
    return Math.floor(index / cols) * MAX_SIDE + (index % cols);
  }
}
