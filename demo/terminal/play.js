// Minesweeper in a terminal, on the package's engine alone: `npm run terminal`.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Game } from 'mine-sweeper-element/engine';
import { drawBoard, HELP, MENU } from './draw.js';
import { BadEntry, readBoard, readCommand } from './entries.js';

const USAGE = `Usage: node demo/terminal/play.js [--seed TEXT]
The same seed, level and first cell give the same board.`;

const seed = readSeed();
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const lines = terminal[Symbol.asyncIterator]();
let isClosed = false;
terminal.on('close', () => (isClosed = true));

function readSeed() {
  try {
    return parseArgs({ options: { seed: { type: 'string' } } }).values.seed;
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

/** Asks until `read` accepts an entry. Returns `null` when the player quits or the input ends. */
async function ask(prompt, read) {
  for (;;) {
    terminal.setPrompt(prompt);
    // Piped lines are still waiting to be read after the input has closed.
    if (!isClosed) terminal.prompt();
    const { value, done } = await lines.next();
    if (done) return null;
    const entry = value.normalize('NFKC').trim().toLowerCase();
    if (!process.stdin.isTTY) console.log();
    if (['q', 'quit', 'exit'].includes(entry)) return null;
    try {
      if (entry) return read(entry);
    } catch (error) {
      if (!(error instanceof BadEntry)) throw error;
      console.log(error.message);
    }
  }
}

const isOver = (game) => game.status === 'won' || game.status === 'lost';

function whyNothingChanged(game, { action, row, col }) {
  if (isOver(game)) return 'The game is over. Type n for a new one, or m for the menu.';
  const { state, count } = game.cellAt(row, col);
  if (action === 'mark') return 'That cell is already open.';
  if (state === 'flag') return `That cell has a flag. Take it off with: f ${row + 1} ${col + 1}`;
  if (state !== 'open') return 'Only an open cell can be chorded.';
  return `A chord there needs exactly ${count} flagged around it, and a cell left to open.`;
}

function makeMove(game, { action, row, col }) {
  const isOnNumber = action === 'reveal' && game.cellAt(row, col).state === 'open';
  return game[isOnNumber ? 'chord' : action](row, col).length > 0;
}

function show(game, startedAt) {
  const seconds = game.status === 'ready' ? 0 : (performance.now() - startedAt) / 1000;
  const summary = {
    won: `B-)  You won in ${seconds.toFixed(1)} s!`,
    lost: `X-(  You hit a mine after ${seconds.toFixed(1)} s.`,
  }[game.status];
  console.log(`\n${drawBoard(game)}\n`);
  console.log(summary ?? `:-)  Mines left: ${game.minesLeft}   Time: ${Math.floor(seconds)} s`);
  if (summary) console.log('Type n for a new game, m for the menu or q to quit.');
}

/** Plays one game, and returns where to go next: `new`, `menu` or `quit`. */
async function play(board) {
  const game = new Game({ ...board, seed, questionMarks: false });
  let startedAt = 0;
  show(game, startedAt);
  console.log('Type a row and a column to open a cell, f before them to flag it, or h for help.');
  for (;;) {
    const command = await ask('> ', (entry) => readCommand(entry, game));
    if (!command) return 'quit';
    if (command.action === 'new' || command.action === 'menu') return command.action;
    if (game.status === 'ready') startedAt = performance.now();
    if (command.action === 'help') console.log(HELP);
    else if (makeMove(game, command)) show(game, startedAt);
    else console.log(whyNothingChanged(game, command));
  }
}

let board;
let next = 'menu';
while (next !== 'quit') {
  if (next === 'menu') {
    console.log(MENU);
    board = await ask('Your choice: ', readBoard);
  }
  next = board ? await play(board) : 'quit';
}
console.log('\nThanks for playing.');
terminal.close();
