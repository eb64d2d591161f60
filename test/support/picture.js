const SYMBOLS = {
  covered: '#',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  'wrong-flag': 'X',
};

/** What the player sees through `cellAt`, rows joined by `/`: a digit, `#`, `F`, `?`, `*`, `!` or `X`. */
export function picture(game, { rows, cols } = game) {
  const symbol = ({ state, count }) => SYMBOLS[state] ?? count;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbol(game.cellAt(row, col))).join(''),
  ).join('/');
}
