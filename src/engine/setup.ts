import type { Rules } from './minefield.js';

/** The rules of a game and where its board comes from: all that decides its list of best times. */
export interface Setup extends Rules {
  readonly noGuess: boolean;
  /** The UTC date of a daily board, as `YYYY-MM-DD`. */
  readonly daily: string | null;
  /** Whether the mines were given as a layout, not drawn. */
  readonly fixed: boolean;
}

/** A setup without the rules that its source overrides. */
export function settleSetup(asked: Setup): Setup {
  const { fixed } = asked;
  const daily = fixed ? null : asked.daily;
  const noGuess = !fixed && (asked.noGuess || Boolean(daily));
  const firstClick = fixed ? 'any' : noGuess ? 'opening' : asked.firstClick;
  return { ...asked, daily, noGuess, firstClick, seed: fixed || daily ? null : asked.seed };
}
