import assert from 'node:assert/strict';
import { test } from 'node:test';
import { neighbours } from '../../src/engine/grid.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { createRandom } from '../../src/engine/random.ts';
import { generateNoGuess } from '../../src/solver/index.ts';
import { adviceTask, reviewTask } from '../../src/solver/tasks.ts';
import { canHold, suppose } from './checker.js';
import {
  bruteForceRisks,
  newGame,
  run,
  scatteredPosition,
  smallPosition,
  viewFrom,
} from './helpers.js';

const advise = (view, options) =>
  run(adviceTask(view, { flags: [], near: -1, canFlag: true, ...options }));

/** Whether these numbers, and the flags taken as mines, force the advice. */
function proves(view, flags, { index, risk, reason }, numbers) {
  const clue = (cells, mines) => ({
    cells: cells.filter((cell) => view.cells[cell] < 0 && !flags.includes(cell)),
    mines: mines - cells.filter((cell) => flags.includes(cell)).length,
  });
  const clues = numbers.map((number) => clue(neighbours(view, number), view.cells[number]));
  if (reason.startsWith('count')) clues.push(clue([...view.cells.keys()], view.mines));
  return !canHold(suppose(clues, index, !risk));
}

/** The numbers prove it, none of them is needless, and the reason fits their count. */
function assertProof(view, flags, advice) {
  // A pattern's other numbers follow its pair.
  const { pattern, reason } = advice;
  const numbers = pattern ? advice.numbers.slice(0, 2) : advice.numbers;
  assert.ok(proves(view, flags, advice, numbers), reason);
  for (const number of numbers) {
    const fewer = numbers.filter((other) => other !== number);
    assert.ok(!proves(view, flags, advice, fewer), `${reason} can do without ${number}`);
  }
  const [kind] = reason.split('-');
  if (kind !== 'count')
    assert.equal(Math.min(numbers.length, 3), { number: 1, pair: 2, search: 3 }[kind]);
  assert.equal(advice.risk, /mine|full/.test(reason) ? 1 : 0);
  assert.ok(advice.related.every((cell) => view.cells[cell] < 0 && cell !== advice.index));
}

/** Follows advice to the end of a game, showing each piece to `check` first. */
function follow(options, flagged, check) {
  const { game, reveal, mark } = newGame(options);
  const flags = new Set(flagged.filter((cell) => mark(cell).length));
  let near = -1;
  for (let moves = 0; game.status === 'ready' || game.status === 'playing'; moves++) {
    assert.ok(moves < 3 * game.rows * game.cols, 'the advice goes in circles');
    const canFlag = !options.flagLimit || game.minesLeft > 0;
    const advice = advise(game.view, { flags: [...flags], near, canFlag });
    check?.(game.view, [...flags], advice);
    near = advice.index;
    assert.equal(advice.action === 'unflag', flags.delete(near));
    if (advice.action === 'flag') flags.add(near);
    assert.ok((advice.action === 'reveal' ? reveal : mark)(near).length, 'the move is possible');
    assert.ok(advice.risk || game.status !== 'lost', 'a cell of risk 0 was a mine');
  }
}

test('every step of a game has a proof that can be checked from the screen', () => {
  const reasons = new Set();
  const check = (view, flags, advice) => {
    reasons.add(advice.reason);
    if (/guess|first/.test(advice.reason)) assert.ok(advice.risk > 0 && advice.risk < 1);
    else assertProof(view, flags, advice);
  };
  for (let seed = 0; seed < 3; seed++) follow({ ...LEVELS.expert, seed }, [], check);
  for (let seed = 0; seed < 150; seed++) follow({ rows: 6, cols: 7, mines: 10, seed }, [], check);
  assert.equal(reasons.size, 10, [...reasons].join());
});

test('advice reaches the end of the game from any flags, with or without a flag limit', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = createRandom(`flags ${seed}`);
    const flags = [...Array(42).keys()].filter(() => random(3) <= seed % 3);
    follow({ rows: 6, cols: 7, mines: 8, seed, flagLimit: seed % 2 === 0 }, flags);
  }
});

test('advice never guesses on a no-guess board', () => {
  for (let seed = 0; seed < 20; seed++) {
    const start = { row: 0, col: 0 };
    const layout = generateNoGuess({ rows: 9, cols: 9, mines: 15 + seed, start, seed });
    const check = (view, flags, { reason }) => assert.doesNotMatch(reason, /guess|first/);
    follow({ layout: layout.replace('s', 'o') }, [], check);
  }
});

test('flags are never evidence, and a wrong one comes first', () => {
  for (let seed = 0; seed < 300; seed++) {
    const { view } = smallPosition(`advice ${seed}`);
    const risks = bruteForceRisks(view);
    const random = createRandom(`flags ${seed}`);
    const covered = [...risks.keys()].filter((cell) => view.cells[cell] < 0);
    if (covered.length === view.mines || covered.length === risks.length) continue;
    const flags = covered.filter(() => !random(3));
    const advice = advise(view, { flags });
    const rightFlags = flags.filter((cell) => risks[cell] === 1);
    assert.ok(Math.abs(advice.risk - risks[advice.index]) < 1e-12);
    assert.equal(
      advice.action === 'unflag' && !advice.risk,
      flags.some((cell) => !risks[cell]),
    );
    if (advice.reason !== 'guess') assertProof(view, rightFlags, advice);
    else assert.ok(covered.every((cell) => rightFlags.includes(cell) || risks[cell] % 1));
  }
});

test('a mine is flagged before the cell that it makes safe, unless no flag is left', () => {
  const view = viewFrom('1#1####', 2);
  const safe = {
    index: 3,
    action: 'reveal',
    reason: 'number-satisfied',
    numbers: [2],
    related: [1],
  };
  const mine = { index: 1, action: 'flag', reason: 'number-full', numbers: [0], related: [] };
  assert.deepEqual(advise(view, { near: 3 }), { ...mine, risk: 1, exact: true });
  assert.deepEqual(advise(view, { flags: [1] }), { ...safe, risk: 0, exact: true });
  assert.deepEqual(advise(view, { canFlag: false }), { ...safe, risk: 0, exact: true });
});

test('a pair names the number beside the cell first, and the cells that both touch', () => {
  const { index, reason, numbers, related } = advise(viewFrom('11###/#####', 3), { near: 7 });
  assert.deepEqual([index, reason, numbers, related], [7, 'pair-safe', [1, 0], [5, 6]]);
});

test('of equally simple proofs, the one nearest to the last move is taken', () => {
  const view = viewFrom('1#######1', 3);
  assert.equal(advise(view, { near: 0 }).index, 1);
  assert.equal(advise(view, { near: 8 }).index, 7);
});

test('a covered board gets a first move', () => {
  const { action, reason, risk } = advise(viewFrom('###/###', 3));
  assert.deepEqual([action, reason, risk], ['reveal', 'first-move', 0.5]);
});

test('a hint on 1000×1000 is true and near the last move', () => {
  const { view, isMine } = scatteredPosition(
    { rows: 1000, cols: 1000, mines: 150_000 },
    0.9,
    'big',
  );
  const { index, risk } = advise(view, { near: 700_300 });
  assert.equal(risk, isMine[index]);
  assert.ok(Math.hypot(Math.floor(index / 1000) - 700, (index % 1000) - 300) < 10);
});

test('a guess in a position too tangled to count is not called exact', () => {
  const cells = Array.from({ length: 3600 }, (_, cell) =>
    cell % 2 && Math.floor(cell / 60) % 2 ? 2 : -1,
  );
  const { reason, risk, exact } = advise({ rows: 60, cols: 60, mines: 800, cells });
  assert.deepEqual([reason, exact], ['guess', false]);
  assert.ok(risk > 0 && risk < 0.3);
});

test('a review finds a safe cell exactly when there was one', () => {
  for (let seed = 0; seed < 300; seed++) {
    const { view, isMine } = smallPosition(`review ${seed}`);
    const hit = isMine.indexOf(1);
    if (hit < 0) continue;
    const risks = bruteForceRisks(view);
    const { safe, numbers, risk, exact } = run(reviewTask(view, hit));
    assert.equal(exact, true);
    assert.ok(Math.abs(risk - risks[hit]) < 1e-12);
    assert.equal(
      safe >= 0,
      risks.some((other, cell) => !other && view.cells[cell] < 0),
    );
    if (safe >= 0) assert.deepEqual([risks[safe], view.cells[safe]], [0, -1]);
    assert.ok(numbers.every((number) => view.cells[number] >= 0));
  }
});
