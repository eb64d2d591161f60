/*
 * The lowest risk is often not the best guess, because a guess should also give information. Each
 * promising cell is supposed open with each number that it could show, and scored by the chance of
 * surviving both that move and the next, and of sparing a coin flip later. The weights were tuned on seeded games.
 */
import type { Task } from '../engine/task.js';
import type { Analysis } from './analyse.js';
import { OPEN, UNKNOWN } from './board.js';
import { countWays, type Count } from './count.js';
import { FormingFlips } from './forming-flips.js';
import { SIZE } from './masks.js';

/** What a position with a safe cell is worth. One without is worth its chance of survival. */
const PROGRESS = 1.03;
/** How much the second safest cell counts in that chance: one good guess is seldom enough. */
const SECOND_CHOICE = 0.3;
/** The same where just one cell is safe. */
const AFTER_ONE_SAFE = 0.2;
/** A cell that is not among the safest is tried too, if its bonus brings it this near to them. */
const NEAR_ENOUGH = 0.97;
const LEAST_BONUS = 1.02;
const FRONTIER_CANDIDATES = 16;
const INTERIOR_CANDIDATES = 8;
/** A share of the arrangements that is too small to be worth a count. */
const NEGLIGIBLE = 0.002;
const BUDGET = 20_000_000;
const FLIP_BUDGET = 5_000_000;

export function* lookAhead(analysis: Analysis): Task<number> {
  const { board, risks, count } = analysis;
  const { needs, unknown, work } = board;
  const candidates = yield* listCandidates(analysis);
  if (!count) return candidates[0];
  const numbers = [...(yield* board.frontier())];
  const flips = new FormingFlips(analysis, numbers, work.spent + FLIP_BUDGET);
  const frontier = count.groups.flat().filter((cell) => board.states[cell] === UNKNOWN);
  for (const cell of frontier) yield* flips.countAt(cell);
  for (const cell of frontier) {
    const bonus = yield* flips.bonus(cell);
    const isNear = (1 - risks[cell]) * bonus > (1 - risks[candidates[0]]) * NEAR_ENOUGH;
    if (isNear && bonus > LEAST_BONUS && !candidates.includes(cell)) candidates.push(cell);
  }

  const limit = work.spent + BUDGET;
  /** Cells that can show only one number. They give no information, now or as the next move. */
  const dead = new Set<number>();
  let [best] = candidates;
  let bestScore = 0;

  for (const cell of candidates) {
    if (work.spent > limit) break;
    const bonus = yield* flips.bonus(cell);
    const need = needs[cell];
    const safety = 1 - risks[cell];
    // The score starts from the most that it can be, so a weak cell is dropped early.
    let score = safety * PROGRESS;
    let unseen = safety;
    board.settle(cell, OPEN);
    for (let shown = 0; shown <= SIZE[unknown[cell]]; shown++) {
      if (score * bonus <= bestScore || unseen < NEGLIGIBLE * safety) break;
      needs[cell] = shown;
      const next = yield* countWays(board, [...numbers, cell]);
      if (!next) {
        score = 0;
        break;
      }
      const share = Math.exp(next.logWays - count.logWays);
      unseen -= share;
      score -= share * (PROGRESS - worth(next, dead));
      if (share > (1 - NEGLIGIBLE) * safety) {
        dead.add(cell);
        score /= 2;
      }
    }
    needs[cell] = need;
    board.unsettle(cell);
    if (score * bonus > bestScore + 1e-9) [best, bestScore] = [cell, score * bonus];
  }
  return best;
}

function worth({ groups, risks, interior, interiorRisk }: Count, dead: Set<number>): number {
  let lowest = interior ? interiorRisk : 1;
  let second = interior > 1 ? interiorRisk : 1;
  risks.forEach((risk, group) => {
    for (const cell of groups[group]) {
      if (dead.has(cell)) continue;
      second = Math.min(second, Math.max(lowest, risk));
      lowest = Math.min(lowest, risk);
    }
  });
  if (!lowest) return PROGRESS - (second < 1 ? AFTER_ONE_SAFE * second : 0);
  if (lowest === 1) return 1;
  return 1 - lowest - (second < 1 ? SECOND_CHOICE * (second - lowest) : 0);
}

/**
 * The safest cells of the frontier, and the interior cells most likely to have no new mine around
 * them, such as corners. The safest come first.
 */
function* listCandidates({ board, risks, count }: Analysis): Task<number[]> {
  const frontier: { cell: number; rank: number }[] = [];
  const interior: typeof frontier = [];
  yield* board.eachCell(15, (cell) => {
    if (board.states[cell] !== UNKNOWN) return;
    const blank = board.unknownAround(cell).reduce((all, other) => all * (1 - risks[other]), 1);
    const isInterior = risks[cell] === count?.interiorRisk;
    const list = isInterior ? interior : frontier;
    const rank = Math.fround(blank / 100 - risks[cell]);
    let at = list.length;
    while (at && list[at - 1].rank < rank) at--;
    // Interior cells of one rank are alike, so one stands for all.
    if (isInterior && list[at - 1]?.rank === rank) return;
    list.splice(at, 0, { cell, rank });
    if (list.length > (isInterior ? INTERIOR_CANDIDATES : FRONTIER_CANDIDATES)) list.pop();
  });
  return [...frontier, ...interior].map(({ cell }) => cell).sort((a, b) => risks[a] - risks[b]);
}
