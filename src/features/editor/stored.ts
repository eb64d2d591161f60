import { isWithin, MAX_SIDE, type Size } from '../../engine/grid.js';
import type { Store } from '../../storage/store.js';
import { isCount, isObject } from '../../storage/values.js';

/** The editor's drawing. A cell is `row * 1000 + col`, and may lie outside the size. */
export interface StoredDraft extends Size {
  mines: number[];
  open: number[];
  /** Flagged mines, which are not among `mines`. */
  flags?: number[];
  wrongFlags?: number[];
  /** One cell, or none. */
  start: number[];
}

/** A cell takes up to seven characters, so a draft gets a tenth of the room that saves do. */
const MAX_DRAFT_CELLS = 20_000;

function isDraft(value: unknown): value is StoredDraft {
  const isSide = (side: unknown) => isCount(side) && isWithin(side, 1, MAX_SIDE);
  const isCells = (cells: unknown) => Array.isArray(cells) && cells.every(isCount);
  return (
    isObject(value) &&
    [value.rows, value.cols].every(isSide) &&
    [value.mines, value.open, value.flags ?? [], value.wrongFlags ?? [], value.start].every(isCells)
  );
}

export function readDraft(store: Store): StoredDraft | undefined {
  return store.read('draft', isDraft);
}

/** Returns whether the draft was stored. */
export function keepDraft(store: Store, draft: StoredDraft): boolean {
  const { mines, open, flags = [], wrongFlags = [] } = draft;
  return (
    [mines, open, flags, wrongFlags].flat().length <= MAX_DRAFT_CELLS && store.write('draft', draft)
  );
}
