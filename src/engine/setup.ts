import type { Rules } from './minefield.js';

/** What becomes of a guess. Under `luck`, the mines stay where they were dealt. */
export const GUESSINGS = ['luck', 'fair', 'strict'] as const;
export type Guessing = (typeof GUESSINGS)[number];

/** How hard the reasoning on a no-guess board is. `any` asks for no grade. */
export const LOGICS = ['any', 'easy', 'medium', 'hard'] as const;
export type Logic = (typeof LOGICS)[number];

/** How the host or the player wants boards dealt. `null` says nothing. */
export interface Dealing {
  readonly noGuess: boolean | null;
  readonly guessing: Guessing | null;
  readonly logic: Logic | null;
}

/** The rules of a game and where its board comes from: all that decides its list of best times. */
export interface Setup extends Rules {
  readonly noGuess: boolean;
  /** The date of a daily board, as `YYYY-MM-DD`. With it, `seed` names the series. */
  readonly daily: string | null;
  /** Whether the mines were given as a layout, not drawn. */
  readonly fixed: boolean;
  /** The cell of the first reveal, where the host has made that a rule. */
  readonly start?: number | undefined;
  /** These two are absent by default. */
  readonly guessing?: Exclude<Guessing, 'luck'>;
  readonly logic?: Exclude<Logic, 'any'>;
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

interface GuessingAndLogic {
  guessing: Guessing;
  logic: Logic;
}

/** The two rules that a setup may lack, as a host is told them. */
export function guessingAndLogic({ guessing, logic }: Setup): GuessingAndLogic {
  return { guessing: guessing ?? 'luck', logic: logic ?? 'any' };
}

/** The host's wishes come first. No-guess boards and judged guesses are one choice to a player. */
export function dealingOf(host: Dealing, player: Dealing | null) {
  const own = host.noGuess || (host.guessing ?? 'luck') !== 'luck' ? null : player;
  return {
    noGuess: host.noGuess ?? own?.noGuess ?? false,
    guessing: host.guessing ?? (own?.noGuess ? null : own?.guessing) ?? 'luck',
    logic: host.logic ?? player?.logic ?? 'any',
  };
}

/** A setup without the rules that its source overrides. */
export function settleSetup(
  asked: Omit<Setup, keyof GuessingAndLogic> & Partial<GuessingAndLogic>,
): Setup {
  const { fixed } = asked;
  const daily = fixed ? null : asked.daily;
  const noGuess = !fixed && (asked.noGuess || Boolean(daily));
  const { start, guessing = 'luck', logic = 'any', ...rest } = asked;
  const hasStart = start !== undefined && !daily;
  const isJudged = guessing !== 'luck' && !fixed && !daily;
  // A cell that the player is made to open is never a mine, and nor is a forced guess that is judged.
  const drawn = (hasStart || isJudged) && asked.firstClick === 'any' ? 'safe' : asked.firstClick;
  return {
    ...rest,
    daily,
    noGuess,
    firstClick: fixed ? 'any' : noGuess ? 'opening' : drawn,
    seed: fixed ? null : asked.seed,
    ...(hasStart && { start }),
    ...(isJudged && { guessing }),
    ...(noGuess && logic !== 'any' && { logic }),
  };
}
