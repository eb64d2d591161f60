/*
 * Whether a game counts. Other code only reports events to this file, which holds every rule.
 *
 * A game is fair while its player has had no help, could not have seen its mines, and has never seen
 * the board with the clock stopped. A fair game that the widget dealt itself is also ranked. A seed
 * or a layout is the same board each time, so it has a list of its own, on which knowing the mines
 * beforehand is part of the game. A win on a dealt board's first click is fair but not ranked, since
 * it takes no time and no skill.
 */
import { hasSameMines, type Layout } from '../engine/layout.js';
import type { Minefield } from '../engine/minefield.js';
import type { Action } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import { endsOnFirstReveal } from '../replay/first-reveal.js';
import type { GameRecord } from '../replay/record.js';

/** How a game came to be on the table. */
export type Origin =
  /** The host's attributes asked for its board. */
  | 'attributes'
  /** The host asked for a new game. */
  | 'new'
  /** The player asked for a new game. */
  | 'player'
  /** An ordinary board, in place of a no-guess one that could not be had. */
  | 'ordinary'
  /** An autosave. */
  | 'save'
  /** An autosave that is not ranked but was fair, as a challenge can be. */
  | 'fair-save'
  /** An autosave that lacks the last moves, so its player has seen further. */
  | 'outdated-save'
  | 'code'
  /** The code of the `game` attribute, as it was saved. */
  | 'host-code'
  /** A board that has just been played, from its start. */
  | 'retry'
  | 'editor';

export type RankingEvent =
  | { type: 'hint' }
  | { type: 'probabilities' }
  | { type: 'undo' }
  /** The board was shown or played with no clock. */
  | { type: 'diagram' }
  /** The player took a code of the game, which holds the mines. */
  | { type: 'share' }
  /** The game also goes on in another tab, where its mines may be tried out. */
  | { type: 'copy' }
  /** The player has begun this day's board, in this game or another, or has seen more of it. */
  | { type: 'daily-seen'; isExposed: boolean }
  /** The save that the game goes on from was of the first attempt at its daily board. */
  | { type: 'first-attempt' }
  /** The player has just played or watched these mines. */
  | { type: 'met-before' }
  /** A position covers the game, with hints and probabilities. */
  | { type: 'position'; mayBeOf(field: Minefield): boolean }
  /** A scene with these mines covers the game, whose clock stands meanwhile. */
  | { type: 'shown'; layout: Layout | null }
  | { type: 'end'; action: Action; hadStarted: boolean };

/** Why a game is not ranked: how it came, the first event that spoiled it, or a win in one click. */
export type Cause = Origin | RankingEvent['type'] | 'first-click';

/** The game that is judged, as it stands. */
interface Judged {
  readonly setup: Setup;
  readonly field: Minefield;
}

const DEALT_HERE: Origin[] = ['attributes', 'new', 'player', 'ordinary', 'save'];
const RESUMED: Origin[] = ['save', 'fair-save', 'outdated-save'];

export class Ranking {
  /** Whether the game goes on from an autosave, and so shows the player nothing new. */
  readonly isResumed: boolean;
  readonly #game: Judged;
  readonly #isDealtHere: boolean;
  readonly #origin: Origin;
  /** A game that has ceased to be fair never becomes so again. */
  #spoiledBy: Cause | null;
  #isWonAtOnce: boolean;
  #isFirstAttempt: boolean;

  constructor(game: Judged, origin: Origin, record: GameRecord) {
    this.#game = game;
    this.isResumed = RESUMED.includes(origin);
    this.#isDealtHere = DEALT_HERE.includes(origin);
    this.#isFirstAttempt = this.#isDealtHere && (!this.isResumed || record.ranked);
    this.#origin = origin;
    this.#spoiledBy = beginsFair(game, origin, record) ? null : origin;
    this.#isWonAtOnce = game.field.status === 'won' && endsOnFirstReveal(record);
  }

  get isFair(): boolean {
    return !this.#spoiledBy;
  }

  /** `null` for a ranked game. */
  get cause(): Cause | null {
    if (!this.#isDealtHere) return this.#origin;
    return this.#spoiledBy ?? (this.#isWonAtOnce ? 'first-click' : null);
  }

  /** Whether the end of a daily game is the result of its day, be it ranked or not. */
  get isFirstAttempt(): boolean {
    return this.#isFirstAttempt;
  }

  /** Whether the game counts in the statistics, and a win of it for the best times. */
  get isRanked(): boolean {
    return !this.cause;
  }

  /** Whether a daily game is won for the streak. A board that one click clears must not break it. */
  get winsTheDay(): boolean {
    return this.#isDealtHere && this.isFair && this.#game.field.status === 'won';
  }

  /** Whether the game's time is one to challenge a friend with. */
  get setsTimeToBeat(): boolean {
    return this.isFair && !this.#isWonAtOnce && this.#game.field.status === 'won';
  }

  consider(event: RankingEvent): void {
    const { setup, field } = this.#game;
    const isSeen = event.type === 'daily-seen';
    if (isSeen && !field.layout) this.#isFirstAttempt = false;
    if (event.type === 'end')
      this.#isWonAtOnce = field.status === 'won' && !event.hadStarted && !setup.fixed;
    if (event.type === 'first-attempt') this.#isFirstAttempt = true;
    else if (this.#spoils(event))
      this.#spoiledBy ??= isSeen && event.isExposed ? 'shown' : event.type;
  }

  #spoils(event: RankingEvent): boolean {
    const { field } = this.#game;
    // Flags alone can win a board that began with open cells, before the clock has started.
    if (event.type === 'end') return event.action === 'mark' && !event.hadStarted;
    if (event.type === 'diagram') return true;
    // A game that has ended keeps its standing. An undo has already brought it back to life.
    if (field.isOver) return false;
    switch (event.type) {
      case 'shown':
        return field.status === 'playing' && hasSameMines(field.layout, event.layout);
      case 'position':
        return event.mayBeOf(field);
      case 'daily-seen':
        // Opening a challenge is itself what exposed its board.
        return this.#isDealtHere && (!field.layout || event.isExposed);
      case 'met-before':
        return !this.#isDealtHere && field.status === 'ready' && !this.#game.setup.fixed;
      default:
        return true;
    }
  }
}

function beginsFair({ field }: Judged, origin: Origin, record: GameRecord): boolean {
  if (origin === 'retry' || origin === 'outdated-save') return false;
  if (origin === 'save' || origin === 'ordinary') return record.ranked;
  // A challenge is played from its start. Any other code was open to study while its clock stood.
  const isCode = origin === 'code' || origin === 'host-code';
  return !isCode || !record.moves.length || (field.isOver && record.ranked);
}
