import { checkWord } from '../engine/game-options.js';
import { formatCell, NO_CELL } from '../engine/grid.js';
import { formatLayout } from '../engine/layout-text.js';
import { levelOf, type Level } from '../engine/levels.js';
import type { GameStatus } from '../engine/minefield.js';
import { placeMines, protectedCells, type FirstClick } from '../engine/placement.js';
import { createRandom } from '../engine/random.js';
import { guessingAndLogic, GUESSINGS, type Guessing, type Logic } from '../engine/setup.js';
import { computeStats, measureBoard, type Stats } from '../engine/statistics.js';
import { finish } from '../engine/task.js';
import { decodeTask, type SizeLimit } from './decode.js';
import { endsOnFirstReveal, firstReveal } from './first-reveal.js';
import { countClicks, type GameRecord } from './record.js';

/** The board and rules of a game, which decide the list of best times that it belongs to. */
export interface VerifiedConfig {
  rows: number;
  cols: number;
  mines: number;
  /** `null` for any other size. */
  level: Level | null;
  firstClick: FirstClick;
  seed: string | null;
  /** The layout text of a fixed board; `null` when the mines were drawn. */
  layout: string | null;
  noGuess: boolean;
  /** The date of a daily board, as `YYYY-MM-DD`. With it, `seed` names the series. */
  daily: string | null;
  guessing: Guessing;
  logic: Logic;
  flagLimit: boolean;
  winByFlags: boolean;
  /** The cell that the first reveal had to be, as `row,col`. Absent without that rule. */
  start?: string;
}

export interface VerifyOptions extends SizeLimit {
  /** The rule of the list that the game is for. A `fair` or `strict` game is ranked only if it is named. */
  guessing?: Guessing;
}

export interface Verification {
  status: GameStatus;
  elapsedMs: number;
  /** What depends on covered cells is `null` for an unfinished game. */
  stats: Stats;
  /** Whether the code says that the game was ranked, and nothing in it shows otherwise. */
  ranked: boolean;
  config: VerifiedConfig;
}

/**
 * Replays the moves of a code, or of a link that holds one, and returns how the game stands. Throws
 * a `CodeError` on a bad code. It proves that the game follows the rules, not that a person played it.
 */
export function verify(code: string, options?: VerifyOptions): Verification {
  const asked = checkWord('guessing', options?.guessing ?? 'luck', GUESSINGS);
  const { record, field } = finish(decodeTask(code, options));
  const { setup, layout, moves, elapsedMs } = record;
  const { fixed, start, ...rules } = { ...setup, ...guessingAndLogic(setup) };
  const measures = field.isOver ? measureBoard(field) : null;
  // Older releases wrote such a win as ranked.
  const isWonAtOnce = field.status === 'won' && endsOnFirstReveal(record);
  const isAskedFor = !setup.guessing || setup.guessing === asked;
  // A time to beat comes only with a loaded challenge, and a loaded game is never ranked.
  const isRanked = record.ranked && record.timeToBeat === null && !isWonAtOnce;
  return {
    status: field.status,
    elapsedMs,
    stats: computeStats(measures, countClicks(moves), elapsedMs),
    ranked: isRanked && isAskedFor && isFairlyDealt(record),
    config: {
      ...rules,
      level: levelOf(setup),
      layout: fixed ? formatLayout(layout!) : null,
      ...(start !== undefined && { start: formatCell(setup, start) }),
    },
  };
}

/** Whether the first reveal could have dealt this layout. */
function isFairlyDealt({ setup, layout, moves }: GameRecord): boolean {
  const first = firstReveal(moves);
  const opening = moves.find(({ action, index }) => action !== 'mark' && index !== NO_CELL);
  if (opening && opening.index !== (setup.start ?? opening.index)) return false;
  if (setup.fixed || !layout || !first) return true;
  if (setup.daily && first.index !== layout.start) return false;

  const keptClear = protectedCells(setup, first.index, setup.firstClick);
  if (keptClear.some((index) => layout.isMine[index])) return false;
  // No-guess boards come from the solver, whose seeds hold for one generator version only.
  if (setup.seed === null || setup.noGuess || setup.daily) return true;
  const dealt = placeMines(setup, keptClear, createRandom(setup.seed));
  return dealt.every((isMine, index) => isMine === layout.isMine[index]);
}
