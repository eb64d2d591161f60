/*
 * The lowest risk is often not the best guess: a guess should also tell something. Each promising
 * cell is supposed open with each number that it could show, and scored by the chance of surviving
 * both it and the next move, with a little extra for proving cells safe.
 */
import type { Analysis } from './analyse.js';
import { MINE, OPEN, SAFE, UNKNOWN } from './board.js';
import { countWays, type Count } from './count.js';
import { solveEndgame } from './endgame.js';
import { SIZE } from './masks.js';
import type { Task } from './work.js';

export const T = {
  endgameWays: 1000,
  endgameBudget: 3_000_000,
  progress: 0.05,
  blend: 0.2,
  frontier: 16,
  interior: 6,
  toss: 0.9,
  more: 0,
  window: 0.85,
};
const ENDGAME_CELLS = 100;
const LOOKAHEAD_BUDGET = 20_000_000;

/** Chooses among the unknown cells of a position in which none is proven safe. */
export function* chooseGuess(analysis: Analysis): Task<number> {
  const { board, risks, count } = analysis;
  const { states, work } = board;
  if (!board.unknownLeft) throw new RangeError('The game is won: no safe cell is left to open.');
  if (count && count.logWays < Math.log(T.endgameWays) && board.unknownLeft <= ENDGAME_CELLS) {
    const cells = new Set(count.groups.flat());
    yield* board.eachCell(1, (cell) => states[cell] === UNKNOWN && cells.add(cell));
    const unknown = [...cells].filter((cell) => states[cell] === UNKNOWN);
    const best = yield* solveEndgame(board, unknown, board.minesLeft, T.endgameBudget);
    if (best) return best;
  }

  const limit = work.spent + LOOKAHEAD_BUDGET;
  const numbers = [...(yield* board.frontier())];
  const bonuses = count ? yield* tossBonuses(analysis, count, numbers, limit) : new Map();
  const promise = (cell: number) => (1 - risks[cell]) * (1 + (bonuses.get(cell) ?? 0));
  const candidates = yield* listCandidates(analysis, promise);
  const dead = new Set<number>();
  let best = candidates[0];
  let bestScore = 0;
  for (const cell of candidates) {
    if (!count || work.spent > limit || promise(cell) < T.window * promise(best)) break;
    const outlook = yield* lookAhead(
      analysis,
      count,
      numbers,
      cell,
      bestScore / promise(cell),
      dead,
    );
    if (outlook * promise(cell) > bestScore + 1e-9) {
      best = cell;
      bestScore = outlook * promise(cell);
    }
  }
  return best;
}

function* listCandidates(
  { board, risks }: Analysis,
  promise: (cell: number) => number,
): Task<number[]> {
  const { states, unknown } = board;
  const frontier: number[][] = [];
  const interior: number[][] = [];
  yield* board.eachCell(30, (cell) => {
    if (states[cell] !== UNKNOWN) return;
    let blank = 1;
    for (const other of board.around(cell, unknown[cell])) blank *= 1 - risks[other];
    const isInterior = !board.neighboursIn(OPEN, cell).length;
    const list = isInterior ? interior : frontier;
    const rank = promise(cell) + blank * (isInterior ? 1 : 0.01);
    let at = list.length;
    while (at && list[at - 1][0] < rank - 1e-12) at--;
    if (isInterior && at && list[at - 1][0] < rank + 1e-12) return;
    list.splice(at, 0, [rank, cell]);
    if (list.length > (isInterior ? T.interior : T.frontier)) list.pop();
  });
  return [...frontier, ...interior].map(([, cell]) => cell).sort((a, b) => promise(b) - promise(a));
}

function* lookAhead(
  { board, risks }: Analysis,
  count: Count,
  numbers: number[],
  cell: number,
  toBeat: number,
  dead: Set<number>,
): Task<number> {
  const { needs, unknown } = board;
  const top = 1 + T.progress + T.more;
  const need = needs[cell];
  let hope = top;
  let left = 1;
  board.settle(cell, OPEN);
  for (let shown = 0; shown <= SIZE[unknown[cell]] && left > 0.002 && hope > toBeat; shown++) {
    needs[cell] = shown;
    const next = yield* countWays(board, [...numbers, cell]);
    if (!next) hope = 0;
    if (!next || next.logWays === -Infinity) continue;
    const share = Math.exp(next.logWays - count.logWays) / (1 - risks[cell]);
    left -= share;
    hope -= share * (top - nextMoveValue(next, dead));
    if (share > 0.998) {
      dead.add(cell);
      hope *= 0.5;
    }
  }
  needs[cell] = need;
  board.unsettle(cell);
  return hope;
}

function nextMoveValue(
  { groups, risks, interior, interiorRisk }: Count,
  dead: Set<number>,
): number {
  let lowest = interior ? interiorRisk : 1;
  let second = interior > 1 ? interiorRisk : 1;
  let safe = interior && !interiorRisk ? interior : 0;
  groups.forEach((group, at) => {
    for (const cell of group) {
      if (dead.has(cell)) continue;
      if (!risks[at]) safe++;
      second = Math.min(second, Math.max(lowest, risks[at]));
      lowest = Math.min(lowest, risks[at]);
    }
  });
  if (safe) return 1 + T.progress + T.more * (1 - 1 / safe);
  if (lowest === 1) return 1;
  if (second === 1) second = lowest;
  return 1 - lowest - T.blend * (second - lowest);
}

function* tossBonuses(
  { board }: Analysis,
  count: Count,
  numbers: number[],
  limit: number,
): Task<Map<number, number>> {
  const { states, stride, work } = board;
  const bonuses = new Map<number, number>();
  for (const first of count.groups.flat()) {
    for (const [along, aside] of [
      [1, stride],
      [stride, 1],
    ]) {
      const second = first + along;
      if (states[first] !== UNKNOWN || states[second] !== UNKNOWN || work.spent > limit) continue;
      const ends = [first - along, second + along].flatMap((end) => [
        end - aside,
        end,
        end + aside,
      ]);
      const witnesses = ends.filter((end) => states[end] === UNKNOWN);
      if (witnesses.length > 2 || ends.some((end) => states[end] === OPEN)) continue;
      const mines = [first, ...witnesses];
      board.settle(second, SAFE);
      for (const cell of mines) board.settle(cell, MINE);
      const broken = numbers.some((n) => !board.unknown[n] && board.needs[n]);
      const toss = broken ? null : yield* countWays(board, numbers);
      for (const cell of [second, ...mines]) {
        board.unsettle(cell);
        const half = toss ? Math.exp(toss.logWays - count.logWays) : 0;
        bonuses.set(cell, (bonuses.get(cell) ?? 0) + (T.toss * half) / (1 - half));
      }
    }
  }
  return bonuses;
}
