/* What features ask about a game, and a plain one never does. */
import type { GameFacts } from '../feature.js';

/** Whether the mines may be handed to the player: no ranked game can come to have them. */
export function isBoardSpent({ setup, field }: GameFacts): boolean {
  return field.isOver && !(setup.fixed || setup.seed || setup.daily);
}

/** Whether this is the attempt that counts for a day, and help or a new game would spoil it. */
export function isDayAtStake(game: GameFacts | undefined): boolean {
  return Boolean(game?.ranked && game.setup.daily && !game.field.isOver);
}

/** Whether the first reveal is sure to be safe, wherever it falls. */
export function protectsFirstCell(game: GameFacts | undefined): boolean {
  return Boolean(game && !game.field.layout && game.setup.firstClick !== 'any');
}
