import type { Rules } from './minefield.js';

/** The rules of a game and where its board comes from: all that decides its list of best times. */
export interface Setup extends Rules {
  readonly noGuess: boolean;
  /** The date of a daily board, as `YYYY-MM-DD`. With it, `seed` names the series. */
  readonly daily: string | null;
  /** Whether the mines were given as a layout, not drawn. */
  readonly fixed: boolean;
  /** The cell of the first reveal, where the host has made that a rule. */
  readonly start?: number | undefined;
}

/** The rules of a board that comes from elsewhere without any. */
export const PLAIN_RULES = {
  firstClick: 'any',
  seed: null,
  flagLimit: false,
  winByFlags: false,
  noGuess: false,
  daily: null,
} as const;

/** A setup without the rules that its source overrides. */
export function settleSetup(asked: Setup): Setup {
  const { fixed } = asked;
  const daily = fixed ? null : asked.daily;
  const noGuess = !fixed && (asked.noGuess || Boolean(daily));
  const { start, ...rest } = asked;
  const hasStart = start !== undefined && !daily;
  // A cell that the player is made to open is never a mine.
  const drawn = hasStart && asked.firstClick === 'any' ? 'safe' : asked.firstClick;
  const firstClick = fixed ? 'any' : noGuess ? 'opening' : drawn;
  const seed = fixed ? null : asked.seed;
  return { ...rest, daily, noGuess, firstClick, seed, ...(hasStart && { start }) };
}
