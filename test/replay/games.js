// Games for the tests of codes, played through a real session on a clock that the test moves.
import fc from 'fast-check';
import { isOpen } from '../../src/engine/cell.ts';
import { parseLayout } from '../../src/engine/layout-text.ts';
import { FIRST_CLICKS } from '../../src/engine/placement.ts';
import { blankRecord } from '../../src/replay/record.ts';
import { Session } from '../../src/session/session.ts';

export function setupOf(changes) {
  return {
    rows: 9,
    cols: 9,
    mines: 10,
    firstClick: 'opening',
    seed: null,
    flagLimit: false,
    winByFlags: false,
    noGuess: false,
    daily: null,
    fixed: false,
    ...changes,
  };
}

export function fixedRecord(text, changes) {
  const layout = parseLayout(text);
  const { rows, cols, mines } = layout;
  return blankRecord(setupOf({ rows, cols, mines, fixed: true, ...changes }), layout, true);
}

export function drawnRecord(changes) {
  return blankRecord(setupOf(changes), null, true);
}

export function startGame(record) {
  let now = 0;
  const session = new Session(record, () => now);
  const wait = (ms) => (now += ms);
  const click = (action, index, afterMs = 0, questionMarks = true) => {
    wait(afterMs);
    return session.move(action, index, questionMarks);
  };
  return { session, wait, click };
}

/** The record after `[action, index, afterMs]` clicks. */
export function recordAfter(record, clicks) {
  const { session, click } = startGame(record);
  for (const each of clicks) click(...each);
  return session.record;
}

/** Flags each mine and opens each safe cell, in reading order. */
export function finish({ session, click }, afterMs) {
  const { looks, layout } = session.field;
  looks.forEach((look, index) => {
    if (!isOpen(look)) click(layout.isMine[index] ? 'mark' : 'reveal', index, afterMs);
  });
}

/** All that a player can tell of a session. */
export function stateOf({ field, elapsedMs, stats, ranked, timeToBeat }) {
  const { looks, status, minesLeft, hit } = field;
  return { looks: [...looks], status, minesLeft, hit, elapsedMs, stats, ranked, timeToBeat };
}

const switches = {
  firstClick: fc.constantFrom(...FIRST_CLICKS),
  flagLimit: fc.boolean(),
  winByFlags: fc.boolean(),
  noGuess: fc.boolean(),
  daily: fc.constantFrom(null, null, '2028-02-29'),
  seed: fc.string({ unit: 'binary', minLength: 1 }),
};
const side = fc.integer({ min: 1, max: 12 });

const drawnBoards = fc
  .tuple(side, side, fc.constantFrom(0, 0.1, 0.2, 0.3, 0.99), fc.record(switches))
  .map(([rows, cols, density, rules]) =>
    drawnRecord({ rows, cols, mines: Math.floor(rows * cols * density), ...rules }),
  );

const fixedBoards = fc
  .tuple(
    side,
    side,
    fc.array(fc.constantFrom(...'*...o'), { minLength: 144, maxLength: 144 }),
    fc.nat(),
    fc.constantFrom('s', '.'),
    fc.record({ ...switches, seed: fc.constant(null) }),
  )
  .map(([rows, cols, symbols, place, safeSymbol, rules]) => {
    const cells = symbols.with(place % (rows * cols), safeSymbol).join('');
    const lines = Array.from({ length: rows }, (_, row) =>
      cells.slice(row * cols, (row + 1) * cols),
    );
    return fixedRecord(lines.join('/'), rules);
  });

const boards = fc
  .tuple(fc.oneof(drawnBoards, fixedBoards), fc.option(fc.nat()))
  .map(([record, timeToBeat]) => ({ ...record, timeToBeat }));

const steps = fc.record({
  // A good step is the right click for its cell, so that games run long and some are won.
  kind: fc.constantFrom(
    ...Array(8).fill('good'),
    'reveal',
    'mark',
    'mark',
    'chord',
    'undo',
    'pause',
  ),
  place: fc.nat(),
  afterMs: fc.oneof(fc.constant(0), fc.nat(3000), fc.nat()),
  questionMarks: fc.boolean(),
});

/** A blank record under any rules, and steps to play on it with `takeStep`. */
export const games = fc.tuple(boards, fc.array(steps, { maxLength: 60, size: 'max' }));

export function takeStep({ session, wait, click }, { kind, place, afterMs, questionMarks }) {
  const { looks, layout } = session.field;
  const index = place % looks.length;
  const safeAction = isOpen(looks[index]) ? 'chord' : 'reveal';
  const goodAction = layout?.isMine[index] ? 'mark' : safeAction;
  wait(afterMs);
  if (kind === 'undo') session.undo();
  else if (kind === 'pause') session.pause();
  else {
    session.resume();
    click(kind === 'good' ? goodAction : kind, index, 0, questionMarks);
  }
}

export const playedRecords = games.map(([record, script]) => {
  const game = startGame(record);
  for (const step of script) takeStep(game, step);
  return game.session.record;
});
