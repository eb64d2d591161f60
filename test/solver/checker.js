/*
 * A second, plain solver that shares no code with `src/`. It plays a layout as a careful person
 * would, reading only the numbers of the cells that it has opened.
 */

/** Whether logic alone opens every safe cell of a layout text, from its `s` and `o` cells. */
export function finishesWithoutGuess(text) {
  const lines = text.split('/');
  const cols = lines[0].length;
  const symbols = [...lines.join('')];
  const all = [...symbols.keys()];
  const around = all.map((cell) =>
    [-1, 0, 1]
      .flatMap((down) =>
        [-1, 0, 1].map((across) => [Math.floor(cell / cols) + down, (cell % cols) + across]),
      )
      .filter(([row, col]) => lines[row]?.[col])
      .map(([row, col]) => row * cols + col)
      .filter((other) => other !== cell),
  );
  const minesAmong = (cells) => cells.filter((cell) => symbols[cell] === '*').length;
  const open = new Set(all.filter((cell) => 'so'.includes(symbols[cell])));
  const flagged = new Set();
  const isUnknown = (cell) => !open.has(cell) && !flagged.has(cell);
  const mines = minesAmong(all);

  while (open.size < all.length - mines) {
    const clues = [...open]
      .map((cell) => ({
        cells: around[cell].filter(isUnknown),
        mines: minesAmong(around[cell]) - around[cell].filter((other) => flagged.has(other)).length,
      }))
      .filter(({ cells }) => cells.length);
    const total = { cells: all.filter(isUnknown), mines: mines - flagged.size };
    let found = [...clues, total].flatMap(evident);
    if (!found.length) found = clues.flatMap((clue) => byContradiction(clue.cells, clues, 10));
    if (!found.length) found = byContradiction(total.cells, clues, Infinity);
    if (!found.length) found = byContradiction(total.cells, [...clues, total], Infinity);
    if (!found.length) return false;
    for (const [cell, isMine] of found) {
      if (isMine !== (symbols[cell] === '*'))
        throw new Error(`The checker misjudged cell ${cell}.`);
      (isMine ? flagged : open).add(cell);
    }
  }
  return true;
}

function evident({ cells, mines }) {
  return mines === 0 || mines === cells.length ? cells.map((cell) => [cell, mines > 0]) : [];
}

/** The cells for which one of the two cases contradicts the `reach` nearest clues. */
function byContradiction(cells, clues, reach) {
  return cells.flatMap((cell) => {
    const near = new Set();
    const reached = new Set([cell]);
    for (const next of reached) {
      for (const clue of clues) {
        if (near.size >= reach || !clue.cells.includes(next)) continue;
        near.add(clue);
        for (const other of clue.cells) reached.add(other);
      }
    }
    return [true, false]
      .filter((isMine) => !canHold(suppose([...near], cell, !isMine)))
      .map((isMine) => [cell, isMine]);
  });
}

export function suppose(clues, cell, isMine) {
  return clues.map((clue) =>
    clue.cells.includes(cell)
      ? { cells: clue.cells.filter((other) => other !== cell), mines: clue.mines - Number(isMine) }
      : clue,
  );
}

/** Whether some arrangement satisfies all clues, each `{ cells, mines }`. */
export function canHold(clues) {
  if (clues.some(({ cells, mines }) => mines < 0 || mines > cells.length)) return false;
  const left = clues.filter(({ cells }) => cells.length);
  if (left.length < 2) return true;
  const freedom = ({ cells, mines }) => Math.min(mines, cells.length - mines) * cells.length;
  const [cell] = left.reduce((a, b) => (freedom(b) < freedom(a) ? b : a)).cells;
  return canHold(suppose(left, cell, false)) || canHold(suppose(left, cell, true));
}
