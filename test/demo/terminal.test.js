import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Game, LEVELS } from '../../src/engine/index.ts';

const SCRIPT = fileURLToPath(new URL('../../demo/terminal/play.js', import.meta.url));
const SEED = 'terminal';

function run(args, input = '') {
  return spawnSync(process.execPath, [SCRIPT, ...args], { input, encoding: 'utf8' });
}

function type(...entries) {
  const { status, stdout, stderr } = run(['--seed', SEED], entries.join('\n'));
  assert.equal(stderr, '');
  assert.equal(status, 0);
  return stdout;
}

/** The seeded Beginner board after a first reveal at row 5, column 5. */
function openedGame() {
  const game = new Game({ ...LEVELS.beginner, seed: SEED });
  game.reveal(4, 4);
  return game;
}

const cells = Array.from({ length: 81 }, (_, index) => {
  const [row, col] = [Math.floor(index / 9), index % 9];
  const game = openedGame();
  game.reveal(row, col);
  return { isMine: game.status === 'lost', entry: `${row + 1} ${col + 1}` };
});
const mines = cells.filter((cell) => cell.isMine);
const safeEntries = cells.filter((cell) => !cell.isMine).map((cell) => cell.entry);

test('a game is won by opening every safe cell', () => {
  const output = type('1', '5 5', ...safeEntries);
  assert.match(output, /You won in \d+\.\d s/);
  assert.doesNotMatch(output, /You hit a mine/);
});

test('a game is won with flags and chords', () => {
  const sweep = safeEntries.map((entry) => `c ${entry}`);
  const flags = mines.map(({ entry }) => `f ${entry}`);
  const output = type('beginner', '5,5', ...flags, ...Array(9).fill(sweep).flat());
  assert.match(output, /Mines left: 0/);
  assert.match(output, /You won/);
});

test('a game is lost on a mine, shows all the mines and offers another', () => {
  const output = type('1', '5 5', mines[0].entry, '1 1', 'n', 'm', '3', 'q');
  const [before, after] = output.split('You hit a mine');
  const lastBoard = before.slice(before.lastIndexOf('┌'));
  assert.equal(lastBoard.match(/@/g).length, 1);
  assert.equal(lastBoard.match(/\*/g).length, 9);
  assert.match(after, /The game is over[^]*Mines left: 10[^]*MINESWEEPER[^]*Mines left: 99/);
});

test('each bad entry gets its own message, and the game goes on', () => {
  const exchanges = [
    ['7', 'Type 1, 2 or 3'],
    ['3 3 9', 'Mines must be from 0 to 8, not 9.'],
    ['100 3 1', 'Rows must be from 1 to 99, not 100.'],
    ['1', 'Mines left: 10'],
    ['jump', 'There is no command "jump".'],
    ['f 3', 'Give a row and a column, such as: f 3 5'],
    ['1.5 2', 'Give a row and a column, such as: 3 5'],
    ['0 1', 'The row must be from 1 to 9, not 0.'],
    ['1 10', 'The column must be from 1 to 9, not 10.'],
    ['c 1 1', 'Only an open cell can be chorded.'],
    ['F 1 1', 'Mines left: 9'],
    ['1 1', 'That cell has a flag.'],
    ['h', 'Put a flag there'],
    ['5 5', 'Mines left: 9'],
    ['f 5 5', 'That cell is already open.'],
    ['5 5', 'A chord there needs exactly 0 flagged'],
  ];
  let output = type(...exchanges.map(([entry]) => entry));
  for (const [entry, answer] of exchanges) {
    assert.ok(output.includes(answer), `"${entry}" should be answered with "${answer}"`);
    output = output.slice(output.indexOf(answer) + answer.length);
  }
});

test('Expert fits in 80 columns, and piped output has no colour codes', () => {
  const output = type('3', '8 15', 'h');
  assert.ok(output.split('\n').every((line) => line.length <= 80));
  assert.ok(!output.includes('\x1b'));
});

test('an unknown option prints the usage', () => {
  const { status, stderr } = run(['--level']);
  assert.equal(status, 2);
  assert.match(stderr, /Usage:/);
});
