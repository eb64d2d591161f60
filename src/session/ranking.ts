/*
 * Whether a game counts. This file is told what happened, and it alone decides.
 *
 * A game is fair while its player has had no help, could not have seen its mines, and has never seen
 * the board with the clock stopped. A fair game that the widget dealt itself is also ranked. A seed
 * or a layout is the same board each time, so it has a list of its own, on which knowing the mines
 * beforehand is part of the game.
 */
import { hasSameMines } from '../engine/layout.js';
import type { Minefield } from '../engine/minefield.js';
import type { Action } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import type { GameRecord } from '../replay/record.js';

/** How a game came to be on the table. */
export type Origin =
  /** The host's attributes asked for its board. */
  | 'attributes'
  /** Someone asked for a new game. */
  | 'new'
  /** It goes on from a record that never left the widget, such as an autosave. */
  | 'save'
  | 'code'
  /** The code of the `game` attribute, as it was saved. */
  | 'host-code'
  /** A board that has just been played, from its start. */
  | 'retry'
  | 'editor';

export type Happening =
  | { type: 'hint' }
  | { type: 'probabilities' }
  | { type: 'undo' }
  /** The player took a code of the game, which holds the mines. */
  | { type: 'share' }
  /** The game also goes on in another tab, where its mines may be tried out. */
  | { type: 'copy' }
  /** The mines of this day's board have been in front of the player before. */
  | { type: 'daily-seen' }
  /** A record was put in front of the game, whose clock stands meanwhile. */
  | { type: 'shown'; record: GameRecord }
  | { type: 'end'; action: Action; hadStarted: boolean };

/** The game that is judged, as it stands. */
interface Judged {
  readonly setup: Setup;
  readonly field: Minefield;
}

export class Ranking {
  readonly #game: Judged;
  readonly #isDealtHere: boolean;
  /** Once lost, nothing sets it again. */
  #isFair: boolean;

  constructor(game: Judged, origin: Origin, record: GameRecord) {
    this.#game = game;
    this.#isDealtHere = origin === 'attributes' || origin === 'new' || origin === 'save';
    this.#isFair = beginsFair(game, origin, record);
  }

  /** Whether the game counts in the statistics, and a win of it for the best times and the streak. */
  get isRanked(): boolean {
    return this.#isDealtHere && this.#isFair;
  }

  /** Whether the game's time is one to challenge a friend with. */
  get setsTimeToBeat(): boolean {
    return this.#isFair && this.#game.field.status === 'won';
  }

  /** Whether the mines may be handed to the player: no ranked game can come to have them. */
  get isBoardSpent(): boolean {
    const { setup, field } = this.#game;
    return field.isOver && !(setup.fixed || setup.seed || setup.daily);
  }

  tell(happening: Happening): void {
    if (this.#spoils(happening)) this.#isFair = false;
  }

  #spoils(happening: Happening): boolean {
    const { field } = this.#game;
    // Flags alone can win a board that began with open cells, before the clock has started.
    if (happening.type === 'end') return happening.action === 'mark' && !happening.hadStarted;
    // A game that has ended keeps its standing. An undo has already brought it back to life.
    if (field.isOver) return false;
    if (happening.type !== 'shown') return true;
    return field.status === 'playing' && hasSameMines(field.layout, happening.record.layout);
  }
}

function beginsFair({ field }: Judged, origin: Origin, record: GameRecord): boolean {
  if (origin === 'retry') return false;
  if (origin === 'save') return record.ranked;
  // A challenge is played from its start. Any other code was open to study while its clock stood.
  const isCode = origin === 'code' || origin === 'host-code';
  return !isCode || !record.moves.length || (field.isOver && record.ranked);
}
