// Turns what the player types into boards and commands.
import { LEVELS } from 'mine-sweeper-element/engine';

/** The labels around the board have room for two digits. */
const MAX_SIDE = 99;

const ACTIONS = new Map([
  ['reveal', 'reveal'],
  ['open', 'reveal'],
  ['flag', 'mark'],
  ['chord', 'chord'],
  ['new', 'new'],
  ['menu', 'menu'],
  ['help', 'help'],
  ['?', 'help'],
]);
const MOVES = ['reveal', 'mark', 'chord'];

/** Its message tells the player what to type instead. */
export class BadEntry extends Error {}

/** Exactly `count` whole numbers, or `null`. */
function readNumbers(text, count) {
  const words = text.split(/[\s,x]+/).filter(Boolean);
  const isValid = words.length === count && words.every((word) => /^-?\d+$/.test(word));
  return isValid ? words.map(Number) : null;
}

function checkRange(name, value, min, max) {
  if (value < min || value > max) {
    throw new BadEntry(`${name} must be from ${min} to ${max}, not ${value}.`);
  }
}

/** A level by its number or the start of its name, or rows, columns and mines. */
export function readBoard(entry) {
  const level = Object.keys(LEVELS).find(
    (name, at) => name.startsWith(entry) || entry === String(at + 1),
  );
  if (level) return LEVELS[level];

  const size = readNumbers(entry, 3);
  if (!size) throw new BadEntry('Type 1, 2 or 3, or rows, columns and mines, such as: 10 20 30');
  const [rows, cols, mines] = size;
  checkRange('Rows', rows, 1, MAX_SIDE);
  checkRange('Columns', cols, 1, MAX_SIDE);
  checkRange('Mines', mines, 0, rows * cols - 1);
  return { rows, cols, mines };
}

/** Any start of a command's name will do, and none means reveal. Cells come back counted from 0. */
export function readCommand(entry, { rows, cols }) {
  const [word] = entry.match(/^[a-z?]*/);
  const action = ACTIONS.get([...ACTIONS.keys()].find((name) => name.startsWith(word)));
  if (!action) throw new BadEntry(`There is no command "${word}". Type h for help.`);
  if (!MOVES.includes(action)) return { action };

  const place = readNumbers(entry.slice(word.length), 2);
  if (!place) throw new BadEntry(`Give a row and a column, such as: ${`${word} 3 5`.trim()}`);
  const [row, col] = place;
  checkRange('The row', row, 1, rows);
  checkRange('The column', col, 1, cols);
  return { action, row: row - 1, col: col - 1 };
}
