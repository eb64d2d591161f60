import type { BoardSize } from '../engine/levels.js';
import type { Setup } from '../engine/setup.js';

/** The rules of every board in a room. */
export function roomSetup({ rows, cols, mines }: BoardSize): Setup {
  return {
    rows,
    cols,
    mines,
    firstClick: 'opening',
    seed: null,
    flagLimit: false,
    winByFlags: false,
    noGuess: true,
    daily: null,
    fixed: false,
  };
}
