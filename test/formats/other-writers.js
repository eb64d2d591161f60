/* Boards and positions as other programs write them. This shares no code with `src/formats`. */
import { neighbours } from '../../src/engine/grid.ts';

/** A game under way. Each cell is `{ isMine, count, state }`, and some flags are wrong. */
export function randomGame(random) {
  const [rows, cols] = [2 + random(12), 2 + random(12)];
  const cells = Array.from({ length: rows * cols }, (_, at) => ({
    isMine: at === 1 || (at > 1 && !random(5)),
  }));
  cells.forEach((cell, at) => {
    cell.around = neighbours({ rows, cols }, at).map((other) => cells[other]);
    cell.count = cell.around.filter(({ isMine }) => isMine).length;
    const states = cell.isMine
      ? ['covered', 'flag']
      : ['covered', ...Array(8).fill('open'), 'flag'];
    cell.state = at ? states[random(states.length)] : 'covered';
  });
  const lines = (symbolOf) =>
    Array.from({ length: rows }, (_, row) =>
      cells
        .slice(row * cols, (row + 1) * cols)
        .map(symbolOf)
        .join(''),
    );
  return { rows, cols, mines: cells.filter(({ isMine }) => isMine).length, cells, lines };
}

const seen =
  (covered, flag) =>
  ({ state, count }) =>
    ({ covered, flag, open: count })[state];
const board = ({ lines, mines }) => ({
  layout: lines(({ isMine }) => (isMine ? '*' : '.')).join('/'),
  mines,
});
const position = ({ lines, mines }) => ({ position: lines(seen('#', 'F')).join('/'), mines });
const bitsOf = ({ cells }, width) =>
  cells
    .map(({ isMine }) => Number(isMine))
    .join('')
    .match(RegExp(`.{1,${width}}`, 'g'))
    .map((bits) => parseInt(bits.padEnd(width, '0'), 2).toString(2 ** width))
    .join('');

function inDigits(value, digits, length = 1) {
  let text = '';
  for (let left = value; left || text.length < length; left = Math.floor(left / digits.length))
    text = digits[left % digits.length] + text;
  return text;
}

function analysis({ rows, cols, mines, cells }) {
  const all = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
  const starts = [...'akrwBFILMNR19'].map((digit) => all.indexOf(digit));
  const isRightFlag = ({ state, isMine }) => state === 'flag' && isMine;
  const kinds = cells.map(
    (cell) =>
      ({
        open: cell.count - cell.around.filter(isRightFlag).length,
        covered: 10,
        flag: cell.isMine ? 11 : 12,
      })[cell.state],
  );
  let text = inDigits(cols, all, 2) + inDigits(rows, all, 2) + inDigits(mines, all, 4);
  for (let at = 0, end = 0; at < kinds.length; at = end) {
    while (kinds[end] === kinds[at]) end++;
    const digits = all.slice(starts[kinds[at]], starts[kinds[at] + 1]);
    text += digits.length > 1 ? inDigits(end - at, digits) : digits.repeat(end - at);
  }
  return text;
}

function copied(game, render, section, lines) {
  const emoji = { '*': '💣', U: '⬜', F: '🚩' };
  const draw = (line) =>
    render === 'ascii'
      ? line
      : line.replaceAll(/./g, (each) => emoji[each] ?? `${each}\ufe0f\u20e3`);
  const { rows, cols, mines } = game;
  const head = [
    '# MINESWEEPER-BOARD v0.1',
    `# Render: ${render}`,
    `rows: ${rows}`,
    `columns: ${cols}`,
    `mines: ${mines}`,
    'game_mode: classic',
    '',
  ];
  return [...head, `[${section}]`, ...lines.map(draw)].join('\n');
}

const real = (game) => game.lines(({ isMine, count }) => (isMine ? '*' : count));

/** Each gives a text, and what it holds. */
export const WRITERS = {
  mine: (game) => [
    [`${game.cols}x${game.rows}x${game.mines}`, ...game.lines(seen('H', 'F'))].join('\n'),
    position(game),
  ],
  position: (game) => [game.lines(seen('?', 'F')).join('\n'), { ...position(game), mines: null }],
  'board in ascii': (game) => [copied(game, 'ascii', 'real', real(game)), board(game)],
  'board in emoji': (game) => [copied(game, 'emoji', 'real', real(game)), board(game)],
  'board as a view': (game) => [
    copied(game, 'emoji', 'view', game.lines(seen('U', 'F'))),
    position(game),
  ],
  'link to a board': (game) => {
    const width = String(Math.max(game.rows, game.cols)).length;
    const size = [game.cols, game.rows].map((side) => String(side).padStart(width, '0')).join('');
    return [`https://example.com/#/game?b=${size}&m=${bitsOf(game, 5)}`, board(game)];
  },
  'link to an analysis': (game) => [
    `https://example.com/index.html?analysis=${analysis(game)}`,
    position(game),
  ],
  'tatham link': (game) => [
    `https://example.com/mines.html#${game.cols}x${game.rows}%3Au${bitsOf(game, 4)}`,
    board(game),
  ],
  'mbf in hexadecimal': (game) => {
    const places = game.cells.flatMap(({ isMine }, at) =>
      isMine ? [at % game.cols, Math.floor(at / game.cols)] : [],
    );
    const bytes = [game.cols, game.rows, 0, game.mines, ...places];
    return [bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(' '), board(game)];
  },
};
