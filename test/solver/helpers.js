/* Plain reference code for the solver's tests. It shares nothing with `src/solver`. */
import { Game } from '../../src/engine/game.ts';
import { neighbours } from '../../src/engine/grid.ts';
import { createRandom } from '../../src/engine/random.ts';

export function run(task) {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** A view from rows of digits and `#`, separated by `/`. */
export function viewFrom(text, mines) {
  const lines = text.split('/');
  const cells = Array.from(lines.join(''), (symbol) => (symbol === '#' ? -1 : Number(symbol)));
  return { rows: lines.length, cols: lines[0].length, mines, cells };
}

/** Random mines, with each safe cell open by the chance `openShare`. */
export function scatteredPosition({ rows, cols, mines }, openShare, seed) {
  const random = createRandom(seed);
  const isMine = new Uint8Array(rows * cols);
  for (let left = mines, index = 0; index < isMine.length; index++) {
    if (random(isMine.length - index) < left) left -= isMine[index] = 1;
  }
  const cells = Int8Array.from(isMine, (mine, index) =>
    mine || random(1000) >= openShare * 1000
      ? -1
      : neighbours({ rows, cols }, index).filter((cell) => isMine[cell]).length,
  );
  return { view: { rows, cols, mines, cells }, isMine };
}

/** A scattered position that is small enough to list every arrangement. */
export function smallPosition(seed) {
  const random = createRandom(`size ${seed}`);
  const rows = 1 + random(5);
  const cols = 2 + random(4);
  const mines = random(Math.min(8, rows * cols));
  return scatteredPosition({ rows, cols, mines }, (2 + random(5)) / 10, seed);
}

/** Every arrangement that fits a view, each as one byte a cell. */
export function arrangements(view) {
  const { cells } = view;
  const covered = [...cells.keys()].filter((index) => cells[index] < 0);
  const numbers = [...cells.keys()]
    .filter((index) => cells[index] >= 0)
    .map((index) => [cells[index], neighbours(view, index)]);
  const isMine = new Uint8Array(cells.length);
  const found = [];
  const fits = ([count, around]) => around.reduce((sum, cell) => sum + isMine[cell], 0) === count;
  (function place(from, left) {
    if (!left && numbers.every(fits)) found.push(isMine.slice());
    for (let at = from; left && at < covered.length; at++) {
      isMine[covered[at]] = 1;
      place(at + 1, left - 1);
      isMine[covered[at]] = 0;
    }
  })(0, view.mines);
  return found;
}

export function bruteForceRisks(view) {
  const all = arrangements(view);
  return Array.from(
    view.cells,
    (_, cell) => all.filter((mines) => mines[cell]).length / all.length,
  );
}

export function newGame(options) {
  const game = new Game({ questionMarks: false, ...options });
  const place = (index) => [Math.floor(index / game.cols), index % game.cols];
  return {
    game,
    reveal: (index) => game.reveal(...place(index)),
    mark: (index) => game.mark(...place(index)),
  };
}
