/*
 * A look is all that a player can see of a cell, as one small number: 0 to 8 for an open cell,
 * or one of these.
 */
export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

const CLOSED_STATES = ['covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'] as const;

export type CellState =
  'open' | 'covered' | 'flag' | 'question' | 'mine' | 'exploded' | 'wrong-flag';

export interface Cell {
  state: CellState;
  /** The mines around the cell. Present only when it is open. */
  count?: number;
}

export function isOpen(look: number): boolean {
  return look < COVERED;
}

/** Whether a reveal would open the cell. */
export function canOpen(look: number): boolean {
  return look === COVERED || look === QUESTION;
}

export function describeLook(look: number): Cell {
  return isOpen(look) ? { state: 'open', count: look } : { state: CLOSED_STATES[look - COVERED] };
}
