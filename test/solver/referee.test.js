import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FLAG, MINE } from '../../src/engine/cell.ts';
import { neighbours } from '../../src/engine/grid.ts';
import { createLayout } from '../../src/engine/layout.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { Minefield } from '../../src/engine/minefield.ts';
import { placeMines } from '../../src/engine/placement.ts';
import { createRandom } from '../../src/engine/random.ts';
import { viewOf } from '../../src/engine/view.ts';
import { probabilities } from '../../src/solver/index.ts';
import { Referee } from '../../src/solver/tasks.ts';
import { arrangements, run, scatteredPosition, viewFrom } from './helpers.js';

const minesOf = (field) => Uint8Array.from(field.counts, (count) => count === MINE);
const coveredOf = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] < 0);

function fieldOf(view, isMine) {
  const open = [...view.cells.keys()].filter((cell) => view.cells[cell] >= 0);
  return new Minefield(view, { ...createLayout(view, isMine), open });
}

function begin(size, random) {
  const start = random(size.rows * size.cols);
  const field = new Minefield(size, createLayout(size, placeMines(size, [start], random)));
  field.reveal(start);
  return field;
}

/** The rules as the docs give them, from a list of all arrangements. */
function expectedOutcome(view, isMine, cells, isStrict) {
  const all = arrangements(view);
  const hits = (mines) => cells.some((cell) => mines[cell]);
  const hasSafeCell = coveredOf(view).some((cell) => all.every((mines) => !mines[cell]));
  if (!hasSafeCell) return all.every(hits) ? 'mine' : 'safe';
  return (isStrict ? all.some(hits) : hits(isMine)) ? 'mine' : 'safe';
}

/** A reveal, or a chord after flags that are as often wrong as right. */
function randomMove(field, random) {
  const view = viewOf(field);
  const covered = coveredOf(view);
  const safe = covered.filter((cell) => field.counts[cell] !== MINE);
  const pick = (list) => list[random(list.length)];
  const around = (number) => neighbours(field, number).filter((cell) => view.cells[cell] < 0);
  const numbers = [...view.cells.keys()].filter(
    (cell) => view.cells[cell] > 0 && around(cell).length > view.cells[cell],
  );
  for (const cell of covered) if (field.looks[cell] === FLAG) field.mark(cell, false);
  if (random(2) || !numbers.length) return ['reveal', pick(random(3) ? safe : covered)];
  const number = pick(numbers);
  const unflagged = around(number);
  for (let left = view.cells[number]; left; left--)
    field.mark(unflagged.splice(random(unflagged.length), 1)[0], false);
  return ['chord', number];
}

for (const isStrict of [false, true]) {
  test(`a brute force agrees with every ${isStrict ? 'strict' : 'fair'} outcome`, () => {
    const changes = new Set();
    for (let game = 0; game < 400; game++) {
      const random = createRandom(`referee ${game}`);
      const field = begin({ rows: 3 + random(2), cols: 4, mines: 3 + random(2) }, random);
      const referee = new Referee(field, isStrict);
      while (!field.isOver) {
        const [action, index] = randomMove(field, random);
        const cells = action === 'chord' ? field.chordTargets(index) : [index];
        const [view, dealt] = [viewOf(field), minesOf(field)];
        const redrawn = run(referee.judge(cells, `${game} ${index}`));
        field.moveMines(redrawn);
        const drawn = minesOf(field).join();
        assert.ok(
          arrangements(view).some((mines) => mines.join() === drawn),
          'the mines fit the open numbers and the total',
        );
        field[action](index);
        const outcome = field.status === 'lost' ? 'mine' : 'safe';
        assert.equal(outcome, expectedOutcome(view, dealt, cells, isStrict), `game ${game}`);
        view.cells.forEach((shown, cell) => shown < 0 || assert.equal(field.looks[cell], shown));
        if (redrawn) changes.add(`${action} ${outcome}`);
      }
    }
    const outcomes = isStrict ? ['mine', 'safe'] : ['safe'];
    const kinds = ['chord', 'reveal'].flatMap((action) => outcomes.map((to) => `${action} ${to}`));
    assert.deepEqual([...changes].sort(), kinds);
  });
}

for (const [name, view, cells, isStrict] of [
  ['a saved guess', viewFrom('1###/####/##2#', 4), [1], false],
  ['a saved chord', viewFrom('1###/####/##2#', 4), [1, 4], false],
  ['a sunk guess', viewFrom('1####/1####/####2', 5), [3], true],
  ['a sunk chord', viewFrom('1####/1####/####2', 5), [8, 2], true],
]) {
  test(`the mines after ${name} are drawn evenly`, () => {
    const all = arrangements(view);
    const hits = (mines) => cells.some((cell) => mines[cell]);
    const counts = new Map(
      all.filter((mines) => hits(mines) === isStrict).map((mines) => [mines.join(), 0]),
    );
    const dealt = all.find((mines) => hits(mines) !== isStrict) ?? assert.fail('nothing to redraw');
    const EACH = 60;
    for (let draw = 0; draw < EACH * counts.size; draw++) {
      const field = fieldOf(view, dealt);
      field.moveMines(run(new Referee(field, isStrict).judge(cells, `${draw}`)));
      const drawn = minesOf(field).join();
      counts.set(drawn, (counts.get(drawn) ?? assert.fail(`${drawn} does not fit`)) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - EACH) ** 2 / EACH, 0);
    const freedom = counts.size - 1;
    assert.ok(freedom > 5);
    assert.ok(chiSquared < freedom + 3.5 * Math.sqrt(2 * freedom), `${chiSquared}, ${freedom}`);
  });
}

test('whoever guesses only when forced wins Expert, and the same seed gives the same mines', () => {
  const play = (seed) => {
    const random = createRandom(seed);
    const field = begin(LEVELS.expert, random);
    const referee = new Referee(field, true);
    while (!field.isOver) {
      const view = viewOf(field);
      const { values } = probabilities(view);
      const possible = coveredOf(view).filter((cell) => values[cell] < 1);
      const safe = possible.filter((cell) => !values[cell]);
      for (const cell of safe.length ? safe : [possible[random(possible.length)]]) {
        if (field.looks[cell] <= 8) continue;
        field.moveMines(run(referee.judge([cell], seed)));
        field.reveal(cell);
      }
    }
    assert.equal(field.status, 'won');
    return field.counts;
  };
  for (const seed of 'abcd') assert.deepEqual(play(seed), play(seed));
});

test('a position that is too large to count is played as dealt', () => {
  const { view, isMine } = scatteredPosition({ rows: 60, cols: 60, mines: 1100 }, 0.3, 'tangle');
  const { values, exact } = probabilities(view);
  assert.equal(exact, false);
  const cell = coveredOf(view).find((each) => !isMine[each] && values[each] > 0);
  assert.equal(run(new Referee(fieldOf(view, isMine), true).judge([cell], '')), undefined);
});
