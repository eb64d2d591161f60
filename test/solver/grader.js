/* A second, plain grader that shares no code with `src/`. It reads only the numbers that it has opened. */
import { canHold, suppose } from './checker.js';

/** What follows from these clues alone, as pairs of a cell and whether it is a mine. */
const follows = (clues, cells = clues.flatMap((clue) => clue.cells)) =>
  [...new Set(cells)].flatMap((cell) =>
    [true, false]
      .filter((isMine) => !canHold(suppose(clues, cell, !isMine)))
      .map((isMine) => [cell, isMine]),
  );

const overlaps = (a, b) => a.cells.some((cell) => b.cells.includes(cell));

const bySingles = (clues) => clues.flatMap((clue) => follows([clue]));

const byPairs = (clues) =>
  clues.flatMap((a, at) =>
    clues.slice(at + 1).flatMap((b) => (overlaps(a, b) ? follows([a, b]) : [])),
  );

function bySearch(clues) {
  return clues.flatMap((first) => {
    const connected = new Set([first]);
    for (const a of connected) for (const b of clues) if (overlaps(a, b)) connected.add(b);
    return follows([...connected], first.cells);
  });
}

/** Plays a layout text by the simplest rule that proves anything, and counts the uses of each. */
export function gradeLayout(text) {
  const lines = text.split('/');
  const cols = lines[0].length;
  const symbols = [...lines.join('')];
  const all = [...symbols.keys()];
  const apart = (a, b) =>
    Math.max(Math.abs((a % cols) - (b % cols)), Math.abs(~~(a / cols) - ~~(b / cols)));
  const around = all.map((cell) => all.filter((other) => apart(cell, other) === 1));
  const open = new Set(all.filter((cell) => 'so'.includes(symbols[cell])));
  const flagged = new Set();
  const uses = [0, 0, 0];

  while (all.some((cell) => symbols[cell] !== '*' && !open.has(cell))) {
    const clues = [...open]
      .map((number) => around[number].filter((cell) => !open.has(cell) && !flagged.has(cell)))
      .filter((cells) => cells.length)
      .map((cells) => ({ cells, mines: cells.filter((cell) => symbols[cell] === '*').length }));
    let found;
    const rule = [bySingles, byPairs, bySearch].findIndex((by) => (found = by(clues)).length);
    if (rule < 0) return 'needs a guess, or the total';
    uses[rule]++;
    for (const [cell, isMine] of found) (isMine ? flagged : open).add(cell);
  }
  const [, pairs, searches] = uses;
  return searches ? 'hard' : (['easy', 'one pair'][pairs] ?? 'medium');
}
