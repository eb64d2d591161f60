/* Why a daily game, or a day's stored result, is not ranked. */
import type { Cause } from '../../session/ranking.js';
import type { Day, DayCause } from '../../storage/days.js';
import type { GameFacts } from '../feature.js';
import type { dailyMessages } from './messages.js';

type Reason = DayCause | 'later' | 'opened';

/** An unranked autosave is missing here, because its code does not say what spoiled it. */
const DAY_CAUSES: Partial<Record<Cause, DayCause>> = {
  hint: 'help',
  probabilities: 'help',
  undo: 'undo',
  share: 'shared',
  'daily-seen': 'seen',
  shown: 'seen',
  position: 'seen',
  copy: 'seen',
  diagram: 'seen',
  'outdated-save': 'unsaved',
  'first-click': 'first-click',
};

export const REASON_MESSAGES = {
  help: 'unrankedHelp',
  undo: 'unrankedUndo',
  shared: 'unrankedShared',
  seen: 'unrankedSeen',
  unsaved: 'unrankedUnsaved',
  'first-click': 'unrankedFirstClick',
  later: 'unrankedLater',
  opened: 'unrankedOpened',
} satisfies Record<Reason, keyof typeof dailyMessages>;

/** What has spoiled a game, as it is stored with the day of a first attempt. */
export function dayCauseOf({ ranking: { cause } }: GameFacts): DayCause | undefined {
  return cause ? DAY_CAUSES[cause] : undefined;
}

/** `undefined` where nothing says why, as for a game that an older release saved. */
export function reasonOfGame(game: GameFacts, day: Day): Reason | undefined {
  const { cause, isFirstAttempt } = game.ranking;
  if (game.source || cause === 'code' || cause === 'host-code') return 'opened';
  if (isFirstAttempt) return dayCauseOf(game) ?? day.cause;
  // Someone who has only watched the board has made no attempt.
  return cause === 'shown' && !day.result ? 'seen' : 'later';
}

/** A day with no first result shows a later win. */
export function reasonOfResult({ result, cause }: Day): Reason | undefined {
  return result ? cause : 'seen';
}
