import type { BoardChoice } from '../storage/settings.js';
import type { Session } from './session.js';

/** A game from elsewhere, which stands in front of the player's own. */
export interface Guest {
  readonly game: Session;
  /** The host loaded it, the player opened a link or a code, or they are testing their drawing. */
  readonly source: 'host' | 'shared' | 'editor';
}

/** The local games on the table. A change makes new seats, so that the old ones can be returned to. */
export interface Seats {
  readonly own: Session;
  readonly guest: Guest | null;
}

/** What the player left by starting something else. */
export interface Left extends Seats {
  readonly choice: BoardChoice | null;
}

export function gamesOf({ own, guest }: Seats): Session[] {
  return guest ? [own, guest.game] : [own];
}

/** The games under way that going from these seats to those would drop. */
export function droppedGames(from: Seats, to: Seats): Session[] {
  return gamesOf(from).filter((game) => game.isUnderWay && !gamesOf(to).includes(game));
}
