// All that the terminal game shows. Each state has its own symbol, so colour is only an extra.
import { LEVELS } from 'mine-sweeper-element/engine';

// `hasColors` exists only on a terminal, and honours NO_COLOR.
const hasColour = process.stdout.hasColors?.() ?? false;
const paint = (text, style) => (hasColour ? `\x1b[${style}m${text}\x1b[0m` : text);

const BOLD = '1';
const DIM = '2';
const NUMBER_STYLES = [DIM, '94', '32', '91', '35', '33', '36', BOLD, BOLD];
const SYMBOLS = {
  covered: '#',
  flag: paint('F', '1;31'),
  mine: paint('*', BOLD),
  exploded: paint('@', '1;97;41'),
  'wrong-flag': paint('X', '1;33'),
};

const levelLines = Object.entries(LEVELS).map(([name, { rows, cols, mines }], at) => {
  const title = name[0].toUpperCase() + name.slice(1);
  return `  ${at + 1}  ${title.padEnd(14)}${rows} × ${cols}, ${mines} mines`;
});

export const MENU = `
${paint('MINESWEEPER', BOLD)}

${levelLines.join('\n')}
  q  Quit

For a board of your own, type its rows, columns and mines: 10 20 30
`;

export const HELP = `
Open every cell that has no mine. A number counts the mines around it.

  3 5     Open row 3, column 5. On an open number, chord.
  f 3 5   Put a flag there, or take it off.
  c 3 5   Chord: open the cells around a number that has all its flags.
  n       New game
  m       Menu
  q       Quit

  ${SYMBOLS.covered} covered   ${SYMBOLS.flag} flag   ${SYMBOLS.mine} mine   ${SYMBOLS.exploded} the mine you hit   ${SYMBOLS['wrong-flag']} wrong flag
`;

function drawCell({ state, count }) {
  return state === 'open' ? paint(String(count || '.'), NUMBER_STYLES[count]) : SYMBOLS[state];
}

/** Column numbers are written downwards, tens above units, so that Expert fits in 80 columns. */
export function drawBoard(game) {
  const columns = Array.from({ length: game.cols }, (_, col) => col + 1);
  const ruler = (digit) => paint(`     ${columns.map(digit).join(' ')}`, DIM);
  const edge = (left, right) => paint(`   ${left}${'─'.repeat(game.cols * 2 + 1)}${right}`, DIM);
  const units = ruler((column) => column % 10);
  const tens = game.cols > 9 ? [ruler((column) => Math.floor(column / 10) || ' ')] : [];
  const rows = Array.from({ length: game.rows }, (_, row) => {
    const cells = columns.map((_, col) => drawCell(game.cellAt(row, col))).join(' ');
    const label = String(row + 1);
    return `${paint(`${label.padStart(2)} │`, DIM)} ${cells} ${paint(`│ ${label}`, DIM)}`;
  });
  return [...tens, units, edge('┌', '┐'), ...rows, edge('└', '┘')].join('\n');
}
