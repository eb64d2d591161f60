import { Game } from 'mine-sweeper-element/engine';

/** The cell that is clicked. It is in view in every contender. */
export const FIRST = { row: 5, col: 5 };

/** Mulberry32, which gives the same boards on every run. */
function randomFrom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let word = Math.imul(seed ^ (seed >>> 15), seed | 1);
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61);
    return ((word ^ (word >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * A board on which a click on `FIRST` opens at least this share of the cells without winning.
 * `places` lists its mines.
 */
export function boardThatOpens(share, { rows, cols, mines }, seed) {
  const random = randomFrom(seed);
  for (;;) {
    const places = new Set();
    while (places.size < mines) places.add(Math.floor(random() * rows * cols));
    const layout = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => (places.has(row * cols + col) ? '*' : '.')).join(''),
    ).join('/');
    const game = new Game({ layout });
    const opened = game.reveal(FIRST.row, FIRST.col).length;
    if (game.status === 'playing' && opened >= share * rows * cols) {
      return { rows, cols, mines, layout, places: [...places], opened };
    }
  }
}
