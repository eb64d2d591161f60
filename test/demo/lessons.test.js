import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { neighbours } from '../../src/engine/grid.ts';
import { Game } from '../../src/engine/index.ts';
import { bestMove, probabilities } from '../../src/solver/index.ts';

const page = readFileSync(new URL('../../demo/index.html', import.meta.url), 'utf8');

/** What each lesson's text says: its numbers, and the cells that they prove safe (-) or mines (*). */
const CLAIMS = {
  '1-1': '......./......./..-..../11-....',
  '1-2-1': '......./......./.-*-*-./.-121-.',
  '1-2-2-1': '......./......./--**--./-1221-.',
  counting: '...----/.1.-.../...-.2./----...',
};

function proven(view) {
  const { values } = probabilities(view);
  const symbol = (risk) => (risk === 0 ? '-' : risk > 1 - 1e-9 ? '*' : '.');
  return Array.from(view.cells, (count, index) => (count < 0 ? symbol(values[index]) : count)).join(
    '',
  );
}

const lessons = [...page.matchAll(/id="lesson-([\w-]+)"[^]*?layout="(.+?)"/g)];

test('the page has the four lessons', () => {
  assert.deepEqual(
    lessons.map(([, name]) => name),
    Object.keys(CLAIMS),
  );
});

for (const [, name, layout] of lessons) {
  describe(`the ${name} lesson`, () => {
    const { view } = new Game({ layout });
    const numbers = [...view.cells].flatMap((count, index) => (count < 0 ? [] : index));

    test('proves what its text says', () => {
      assert.equal(proven(view), CLAIMS[name].replaceAll('/', ''));
    });

    test('is won by logic alone', () => {
      const game = new Game({ layout });
      while (game.status !== 'won') {
        const { row, col, risk } = bestMove(game.view);
        assert.equal(risk, 0);
        game.reveal(row, col);
      }
    });

    test('yields to no single number', () => {
      for (const index of numbers) {
        const covered = neighbours(view, index).filter((each) => view.cells[each] < 0);
        assert.ok(view.cells[index] > 0 && view.cells[index] < covered.length);
      }
    });

    test('needs every one of its numbers', () => {
      const safe = [...proven(view).matchAll(/-/g)].map(({ index }) => index);
      for (const index of numbers) {
        const without = proven({ ...view, cells: [...view.cells].with(index, -1) });
        assert.ok(safe.some((each) => without[each] !== '-'));
      }
    });

    test(`${name === 'counting' ? 'needs' : 'does not need'} the count of mines`, () => {
      const withOneMore = proven({ ...view, mines: view.mines + 1 });
      if (name === 'counting') assert.doesNotMatch(withOneMore, /[-*]/);
      else assert.equal(withOneMore, proven(view));
    });
  });
}
