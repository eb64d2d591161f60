import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/index.ts';
import { deduce, PATTERNS } from '../../src/solver/index.ts';
import { clickCell, findPart, findWidget, read } from '../support/page-play.js';
import { startSite } from '../support/site.js';

const site = await startSite({ folders: ['demo', 'dist'] });

/** Runs in the page, so that its puzzles are the same each time. */
function seedRandomness() {
  let state = 2026;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const visit = (t, path) =>
  site.visit(t, path, (page) => page.evaluateOnNewDocument(seedRandomness));

const COURSE = '/demo/examples/course/';
const said = (page) => page.$eval('output', (output) => output.textContent);
const says = (page, text) => page.waitForSelector(`output::-p-text(${text})`);
const stateAt = (board, { row, col }) =>
  board.evaluate((element, ...cell) => element.cellAt(...cell).state, row, col);

/** Settles certain cells with the mouse, the lesson's own first, until the page is content. */
async function solve(page, board, isOwn = () => true) {
  while (!(await said(page)).startsWith('Solved')) {
    const view = await board.evaluate(({ view }) => ({ ...view, cells: [...view.cells] }));
    const left = [];
    for (const cell of deduce(view))
      if ((await stateAt(board, cell)) === 'covered') left.push(cell);
    const { row, col, isMine } = left.find(isOwn) ?? left[0];
    await clickCell(board, row, col, isMine ? 'right' : 'left');
  }
}

test('every lesson has a true diagram, and a puzzle that needs its idea', async (t) => {
  const page = await visit(t, COURSE);
  const board = await findWidget(page, '#puzzle');
  const names = await page.$$eval('nav a', (links) => links.map(({ hash }) => hash.slice(1)));
  assert.deepEqual(names, ['one-number', ...PATTERNS, 'search', 'counting']);

  for (const name of names) {
    await page.click(`a[href="#${name}"]`);
    await page.waitForSelector(`a[href="#${name}"][aria-current]`);
    const rule = { 'one-number': 'single', search: 'search', counting: 'total' }[name] ?? 'pair';
    const [before, after, puzzle] = await page.$$eval('mine-sweeper', (all) =>
      all.map(({ layout }) => layout),
    );
    const proven = before.split('/').map((row) => [...row]);
    for (const { row, col, isMine } of deduce(new Game({ layout: before }).view))
      proven[row][col] = isMine ? 'f' : 'o';
    const follows = proven.map((row) => row.join('')).join('/');
    assert.notEqual(after, before);
    assert.ok(
      [...after].every((symbol, at) => symbol === before[at] || symbol === follows[at]),
      name,
    );

    const safe = deduce(new Game({ layout: puzzle }).view).filter(({ isMine }) => !isMine);
    assert.equal(safe[0].rule, rule, puzzle);
    await solve(page, board, (cell) => cell.pattern === name);
  }
  assert.deepEqual(page.errors, []);
});

test('a pattern’s puzzle asks only for cells that touch its outlined numbers', async (t) => {
  const page = await visit(t, COURSE);
  const puzzles = await page.evaluate(async () => {
    const { patternPuzzle } = await import('./puzzles.js');
    const names = ['1-1', '1-2', '1-1-reduced'];
    return Array.from({ length: 120 }, (_, at) => patternPuzzle(names[at % 3]));
  });
  for (const { layout, highlight, goals } of puzzles) {
    const numbers = highlight.split(' ').map((name) => name.split(',').map(Number));
    const touches = ({ row, col }) =>
      numbers.some(([y, x]) => Math.abs(y - row) < 2 && Math.abs(x - col) < 2);
    assert.ok(goals.length && goals.every(touches), layout);
  }
});

test('a puzzle that was shown fills no dot', async (t) => {
  const page = await visit(t, COURSE);
  const board = await findWidget(page, '#puzzle');
  await page.click('#help');
  await findPart(board, 'proof');
  await solve(page, board);
  assert.match(await said(page), /with help/);
  await page.waitForSelector('a[href="#one-number"] [aria-label="0 of 3 solved"]');
});

test('progress lasts for the visit where storage is refused', async (t) => {
  const refuse = () => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  };
  const page = await site.visit(t, COURSE, (page) => page.evaluateOnNewDocument(refuse));
  await solve(page, await findWidget(page, '#puzzle'));
  await page.waitForSelector('a[href="#one-number"] [aria-label="1 of 3 solved"]');
  assert.deepEqual(page.errors, []);
});

test('a wrong move is explained and taken back, and progress outlasts a reload', async (t) => {
  const page = await visit(t, `${COURSE}#1-2-1`);
  const board = await findWidget(page, '#puzzle');
  const { view } = new Game({ layout: await read(board, 'layout') });
  const certain = deduce(view);

  const mine = certain.find(({ pattern }) => pattern === '1-2-1');
  await clickCell(board, mine.row, mine.col, mine.isMine ? 'left' : 'right');
  await says(page, 'A 1-2-1 pattern');
  await findPart(board, 'proof');
  assert.equal(await stateAt(board, mine), 'covered');

  const unsure = [...view.cells.keys()]
    .filter((index) => view.cells[index] < 0)
    .map((index) => ({ row: Math.floor(index / view.cols), col: index % view.cols }))
    .find(({ row, col }) => !certain.some((cell) => cell.row === row && cell.col === col));
  await clickCell(board, unsure.row, unsure.col);
  await says(page, 'that was a guess');
  assert.equal(await stateAt(board, unsure), 'covered');

  await solve(page, board);
  await page.reload();
  await page.waitForSelector('a[href="#1-2-1"] [aria-label="1 of 3 solved"]');
});
