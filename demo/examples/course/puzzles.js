/*
 * A puzzle is `{ layout, highlight, goals, needed }`. Its goals are cells as `deduce` gives them, and it is
 * solved once `needed` of them are opened or flagged.
 */
import { Game } from 'mine-sweeper-element/engine';
import { deduce, generateNoGuess, generatePuzzle } from 'mine-sweeper-element/solver';

const [ROWS, COLS] = [5, 7];

export const nameOf = ({ row, col }) => `${row},${col}`;

export function patternPuzzle(pattern) {
  const { layout, highlight } = generatePuzzle({ pattern });
  const game = new Game({ layout });
  const outlined = highlight.split(' ');
  // The pattern's mines may lead to the same pattern elsewhere, which is not asked for.
  const goals = deduce(game.view).filter(
    (cell) =>
      cell.pattern === pattern && ringsOf(cell, game).every((each) => outlined.includes(each)),
  );
  return { layout, highlight, goals, needed: goals.length };
}

/** A no-guess game after its first click, with its layout as a list of rows of characters. */
function beginGame(mines, logic) {
  const random = (limit) => Math.floor(Math.random() * limit);
  const start = { row: random(ROWS), col: random(COLS) };
  const layout = generateNoGuess({ rows: ROWS, cols: COLS, mines, start, logic });
  const game = new Game({ layout, questionMarks: false });
  game.reveal(start.row, start.col);
  return { game, rows: layout.split('/').map((row) => [...row]) };
}

function layoutOf({ game, rows }) {
  const marks = { open: 'o', flag: 'f' };
  const write = (symbol, row, col) => marks[game.cellAt(row, col).state] ?? symbol;
  return rows.map((line, row) => line.map((each, col) => write(each, row, col)).join('')).join('/');
}

/** Plays by these rules as far as they go, and returns the safe cells that are left to harder ones. */
function playBy(rules, game) {
  for (;;) {
    const left = deduce(game.view).filter(
      ({ row, col }) => game.cellAt(row, col).state === 'covered',
    );
    const steps = left.filter(({ rule }) => rules.includes(rule));
    if (!steps.length) return left.filter(({ isMine }) => !isMine);
    for (const { row, col, isMine } of steps) game[isMine ? 'mark' : 'reveal'](row, col);
  }
}

/** The numbers of a proof that still touch a covered cell. The others only account for flags. */
function ringsOf({ proof }, game) {
  const isCovered = (row, col) =>
    row >= 0 && row < ROWS && col >= 0 && col < COLS && game.cellAt(row, col).state === 'covered';
  const steps = [-1, 0, 1];
  return proof
    .filter(({ row, col }) => steps.some((y) => steps.some((x) => isCovered(row + y, col + x))))
    .map(nameOf);
}

export function singlePuzzle() {
  for (;;) {
    const begun = beginGame(6, 'easy');
    const found = deduce(begun.game.view).filter(({ rule }) => rule === 'single');
    // One number proves a mine, and that satisfies another.
    const rings = found
      .find(({ isMine, proof }) => !isMine && proof.length === 2)
      ?.proof.map(nameOf);
    if (!rings) continue;
    const goals = found.filter(({ proof }) => proof.every((cell) => rings.includes(nameOf(cell))));
    return { layout: layoutOf(begun), highlight: rings.join(' '), goals, needed: goals.length };
  }
}

export function searchPuzzle() {
  for (;;) {
    const begun = beginGame(8, 'hard');
    const goals = playBy(['single', 'pair'], begun.game).filter(({ rule }) => rule === 'search');
    const rings = goals.map((goal) => ringsOf(goal, begun.game)).find(({ length }) => length === 3);
    if (rings) return { layout: layoutOf(begun), highlight: rings.join(' '), goals, needed: 1 };
  }
}

export function countingPuzzle() {
  for (;;) {
    const begun = beginGame(8, 'any');
    const goals = playBy(['single', 'pair', 'search'], begun.game);
    const { minesLeft } = begun.game;
    if (goals.length && minesLeft > 0 && minesLeft < 4)
      return { layout: layoutOf(begun), highlight: '', goals, needed: 1 };
  }
}
