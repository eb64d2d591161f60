import assert from 'node:assert/strict';
import { test } from 'node:test';
import { canOpen, isOpen } from '../../src/engine/cell.ts';
import { neighbours, NO_CELL } from '../../src/engine/grid.ts';
import { Minefield } from '../../src/engine/minefield.ts';
import { createRandom } from '../../src/engine/random.ts';
import { encode } from '../../src/replay/encode.ts';
import { applyMove } from '../../src/replay/record.ts';
import { review } from '../../src/review/index.ts';
import { storyOf } from '../../src/review/story.ts';
import { drawnRecord, fixedRecord, recordAfter, startGame } from '../replay/games.js';

/** Every placing of the mines that fits the open cells. */
function placings(field) {
  const { looks, mines } = field;
  const covered = [...looks.keys()].filter((cell) => !isOpen(looks[cell]));
  const numbers = [...looks.keys()]
    .filter((cell) => isOpen(looks[cell]))
    .map((cell) => [looks[cell], neighbours(field, cell)]);
  const choose = (from, count) =>
    count
      ? covered
          .slice(from)
          .flatMap((cell, at) => choose(from + at + 1, count - 1).map((rest) => [cell, ...rest]))
      : [[]];
  const fits = (placing) =>
    numbers.every(
      ([count, around]) => around.filter((cell) => placing.includes(cell)).length === count,
    );
  return { covered, all: choose(0, mines).filter(fits) };
}

function bruteForce({ setup, layout, moves }) {
  const field = new Minefield(setup, layout);
  return moves
    .filter(({ index }) => index !== NO_CELL)
    .map((move) => {
      const { action, index } = move;
      const { covered, all } = placings(field);
      const riskOf = (cells) =>
        all.filter((placing) => cells.some((cell) => placing.includes(cell))).length / all.length;
      const isFirst = action === 'reveal' && !field.opened;
      const isProtected = isFirst && setup.firstClick !== 'any';
      const risk = isProtected
        ? 0
        : riskOf(
            action === 'chord'
              ? neighbours(field, index).filter((cell) => canOpen(field.looks[cell]))
              : [index],
          );
      const bestRisk = isProtected ? 0 : Math.min(...covered.map((cell) => riskOf([cell])));
      applyMove(field, move);
      const guess = bestRisk ? 'forced-guess' : 'needless-guess';
      const verdict = isFirst
        ? 'first'
        : action === 'mark'
          ? 'mark'
          : ({ 0: 'safe', 1: 'blunder' }[risk] ?? guess);
      return { action, verdict, risk, bestRisk };
    });
}

/** A player who is mostly right, and chords wherever the flags allow it. */
function playSeeded(seed) {
  const random = createRandom(`review ${seed}`);
  const size = { rows: 3 + random(2), cols: 4 + random(2), mines: 2 + random(3) };
  const { session, click } = startGame(
    drawnRecord({ ...size, seed: String(seed), firstClick: ['any', 'safe', 'opening'][seed % 3] }),
  );
  const { field } = session;
  for (let turn = 0; turn < 80 && !field.isOver; turn++) {
    const cell = random(field.looks.length);
    const marks = Boolean(field.layout?.isMine[cell]) !== (random(7) === 0);
    click(
      isOpen(field.looks[cell]) ? 'chord' : marks ? 'mark' : 'reveal',
      cell,
      100,
      seed % 2 === 0,
    );
  }
  return session.record;
}

test('a review agrees with a brute force, chords included', () => {
  const met = new Set();
  for (let seed = 0; seed < 250; seed++) {
    const record = playSeeded(seed);
    const { moves, luck, exact } = review(encode(record));
    const expected = bruteForce(record);
    assert.deepEqual(
      moves.map(({ verdict }) => verdict),
      expected.map(({ verdict }) => verdict),
      `seed ${seed}`,
    );
    expected.forEach((move, at) => {
      met.add(`${move.action} ${move.verdict}`);
      for (const key of ['risk', 'bestRisk'])
        assert.ok(Math.abs(moves[at][key] - move[key]) < 1e-9, `seed ${seed}, move ${at}`);
    });
    const survival = expected
      .filter(({ verdict }) => verdict.endsWith('guess'))
      .reduce((product, { risk }) => product * (1 - risk), 1);
    assert.ok(exact && Math.abs(luck - survival) < 1e-9);
  }
  const kinds = ['safe', 'blunder', 'needless-guess', 'forced-guess'];
  for (const kind of kinds) assert.ok(met.has(`reveal ${kind}`) && met.has(`chord ${kind}`), kind);
});

test('a story has the guesses, the long pauses, the end and the pace', () => {
  const record = recordAfter(fixedRecord('*..../...../.*.*.'), [
    ['reveal', 4],
    ['reveal', 4, 100],
    ['reveal', 5, 2900],
    ['reveal', 0, 1000],
  ]);
  const story = storyOf(record, review(encode(record)));
  assert.deepEqual(
    story.moments.map(({ position, pauseMs, isFatal }) => [position, pauseMs, isFatal]),
    [
      [2, 3000, false],
      [3, 1000, true],
    ],
  );
  const { bbbv, bbbvSolved } = startGame(record).session.stats;
  assert.deepEqual([story.wasted, story.headingForMs], [1, Math.round((4000 * bbbv) / bbbvSolved)]);
});

test('a position that is too large to count is said to be estimated', () => {
  const random = createRandom('scattered');
  const symbol = () => (random(100) < 35 ? '*' : random(100) < 35 ? 'o' : '.');
  const layout = Array.from({ length: 100 }, () =>
    Array.from({ length: 100 }, symbol).join(''),
  ).join('/');
  const blank = fixedRecord(layout);
  const marks = [...Array(12).keys()].map((at) => ['mark', 5040 + at]);
  assert.equal(review(encode(recordAfter(blank, marks))).exact, false);
});

test('a bad code throws, and a game without moves has none', () => {
  assert.throws(() => review('hello'), { name: 'CodeError' });
  assert.deepEqual(review(encode(drawnRecord())), { moves: [], luck: 1, exact: true });
});
