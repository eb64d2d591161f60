import { isOpen } from '../engine/cell.js';
import { NO_CELL, positionOf } from '../engine/grid.js';
import { Minefield } from '../engine/minefield.js';
import type { Action } from '../engine/move.js';
import type { Guessing } from '../engine/setup.js';
import { viewOf, type View } from '../engine/view.js';
import { applyMove, fieldAfter, type GameRecord } from '../replay/record.js';
import type { Risk, Step } from '../solver/tasks.js';

export type Verdict = 'first' | 'mark' | 'safe' | 'blunder' | 'needless-guess' | 'forced-guess';

export interface ReviewedMove {
  action: Action;
  row: number;
  col: number;
  timeMs: number;
  verdict: Verdict;
  /** The chance that a reveal or a chord hits a mine, or that a marked cell is one. */
  risk: number;
  /** The lowest risk of any covered cell before the move. */
  bestRisk: number;
  /** Only where `guessing` drew the mines again for this move: what that did to the player. */
  redraw?: 'saved' | 'sunk';
}

export interface GameReview {
  /** Each move that changed something. */
  moves: ReviewedMove[];
  /** The chance of surviving all the guesses, a fatal one too, under the game's `guessing`. */
  luck: number;
  /** `false` if a position was too large to count, so that some figures are estimates. */
  exact: boolean;
}

export const isGuess = ({ verdict }: Pick<ReviewedMove, 'verdict'>) => verdict.endsWith('guess');

/** The game as its player saw it, which is all that the solver may know. */
export function seenSteps({ setup, layout, moves }: GameRecord): [first: View, steps: Step[]] {
  const field = new Minefield(setup, layout);
  const { looks } = field;
  const first = viewOf(field);
  const played = moves.filter(({ index }) => index !== NO_CELL);
  const steps = played.map((move, at) => {
    const { action, index } = move;
    const cells = action === 'chord' ? field.chordTargets(index) : [index];
    const shown: number[] = [];
    // No move is judged by what the last one showed, which may be the whole board.
    if (at < played.length - 1)
      for (const cell of applyMove(field, move))
        if (isOpen(looks[cell])) shown.push(cell, looks[cell]);
    return { cells, shown };
  });
  return [first, steps];
}

function verdictOf({ risk, bestRisk }: Risk): Verdict {
  if (risk === 0 || risk === 1) return risk ? 'blunder' : 'safe';
  return bestRisk ? 'forced-guess' : 'needless-guess';
}

function chanceOfSurviving({ verdict, risk }: ReviewedMove, guessing: Guessing = 'luck'): number {
  if (verdict === 'forced-guess' && guessing !== 'luck') return 1;
  return guessing === 'strict' ? 0 : 1 - risk;
}

/** `risks` are the solver's for the `seenSteps` of this game. */
export function judge(record: GameRecord, risks: Risk[]): GameReview {
  const { setup, layout } = record;
  const played = record.moves.filter(({ index }) => index !== NO_CELL);
  const opening = played.find(({ action }) => action !== 'mark');
  const moves = played.map((move, at): ReviewedMove => {
    const { action, index, time } = move;
    let { risk, bestRisk } = risks[at];
    let verdict: Verdict = action === 'mark' ? 'mark' : verdictOf(risks[at]);
    if (move === opening) {
      const isDrawnSafe = !setup.fixed && setup.firstClick !== 'any';
      const isProtected =
        !layout!.isMine[index] && (isDrawnSafe || index === (setup.start ?? layout!.start));
      if (isProtected) risk = bestRisk = 0;
      // On a board that begins with numbers, the first move is as reasoned as any.
      if (isProtected || !layout!.open.length) verdict = 'first';
    }
    const isSunk = () => at === played.length - 1 && fieldAfter(record).status === 'lost';
    const redraw = move.redrawn && ({ redraw: isSunk() ? 'sunk' : 'saved' } as const);
    return {
      action,
      ...positionOf(setup, index),
      timeMs: time,
      verdict,
      risk,
      bestRisk,
      ...redraw,
    };
  });
  // A position that is too large to count is played as dealt.
  const ruleAt = (at: number) => (risks[at].exact ? setup.guessing : 'luck');
  const luck = moves.reduce(
    (product, move, at) =>
      isGuess(move) ? product * chanceOfSurviving(move, ruleAt(at)) : product,
    1,
  );
  return { moves, luck, exact: risks.every(({ exact }) => exact) };
}
