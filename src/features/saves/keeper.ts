import { offers } from '../../config/controls.js';
import { hasSameMines } from '../../engine/layout.js';
import { randomId } from '../../engine/random.js';
import { encode } from '../../replay/encode.js';
import type { GameFacts } from '../feature.js';
import type { Place } from './place.js';
import { SaveSlot } from './slot.js';
import { readSaves, saveName } from './stored.js';
import { signatureOf, type Tab } from './tab.js';

/** A larger board takes too long to encode on each move. It is saved now and then, and on a pause. */
const SAVED_EACH_MOVE = 10_000;
const LARGE_BOARD_INTERVAL_MS = 15_000;

interface Kept {
  slot: SaveSlot;
  board: string;
  isChosen: boolean;
  isShared: boolean;
  isHeld: boolean;
  writtenAt: number;
  hasFailed: boolean;
}

/** Keeps each game that is under way on the table in storage, and no other. */
export class Keeper {
  readonly #tab: Tab;
  readonly #kept = new Map<GameFacts, Kept>();

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  /** Whether storage has refused the latest state of a game. */
  get hasFailed(): boolean {
    return [...this.#kept.values()].some(({ hasFailed }) => hasFailed);
  }

  has(game: GameFacts): boolean {
    return this.#kept.has(game);
  }

  /** Whether the game on the board is large, and was written a moment ago. */
  get canWait(): boolean {
    const { game } = this.#tab.table;
    return (
      game.status === 'playing' &&
      game.field.looks.length > SAVED_EACH_MOVE &&
      Date.now() - (this.#kept.get(game)?.writtenAt ?? -Infinity) < LARGE_BOARD_INTERVAL_MS
    );
  }

  /** Takes a game on under the name of its save, or under a new one. */
  add(game: GameFacts, place: Place, name?: string): void {
    const { table, configuration, locks } = this.#tab;
    const kind = game.source ? 'guest' : 'own';
    name ??= saveName(place.nameOf(kind), randomId());
    const slot = new SaveSlot(place.store, name, locks);
    this.#tab.remember(place.tabKeyOf(kind), signatureOf(slot));
    this.#kept.set(game, {
      slot,
      board: place.board,
      isChosen: kind === 'own' && Boolean(configuration.choice) && offers(table.config, 'levels'),
      isShared: game.source === 'shared',
      isHeld: true,
      writtenAt: 0,
      hasFailed: false,
    });
  }

  /** Leaves the games of other boards in storage, for when the host returns to them. */
  moveTo(board: string | false): void {
    const { table, configuration } = this.#tab;
    for (const [game, kept] of this.#kept) {
      if (kept.board === board && kept.slot.store === configuration.store) continue;
      // A game that is still on the table is no longer saved, so its save would be out of date.
      if (game === table.own || game === table.game) kept.slot.remove();
      else this.#write(game, kept, false);
      this.#kept.delete(game);
    }
  }

  /** Lets go of the games whose saves another tab has taken or removed, and returns them. */
  takeLost(): [game: GameFacts, state: 'taken' | 'gone'][] {
    return [...this.#kept].flatMap(([game, { slot }]) => {
      const { state } = slot;
      if (state === 'held') return [];
      slot.release();
      this.#kept.delete(game);
      return [[game, state]];
    });
  }

  /** `isHeld` says that this page goes on with its games, and `isPlay` that only the shown one has changed. */
  keep(place: Place | undefined, isHeld: boolean, isPlay = false): void {
    const { own, game: played } = this.#tab.table;
    const games = played.source && this.#belongsHere(played) ? [own, played] : [own];
    const underWay = games.filter(({ isUnderWay }) => isUnderWay);
    for (const [game, { slot }] of this.#kept) {
      if (underWay.includes(game)) continue;
      slot.remove();
      this.#kept.delete(game);
    }
    for (const game of underWay) {
      if (place && !this.#kept.has(game)) this.add(game, place);
      const kept = this.#kept.get(game);
      if (kept && (game === played || !isPlay)) this.#write(game, kept, isHeld);
    }
  }

  /** A game that the host loaded must not come back in place of a board that the host named. */
  #belongsHere({ source, key, field }: GameFacts): boolean {
    const { config, own } = this.#tab.table;
    if (source !== 'host' || !config.board.isSet) return source !== 'editor';
    if (config.board.src || key !== own.key) return false;
    const named = config.board.game && own.field.layout;
    return !named || hasSameMines(named, field.layout);
  }

  #write(game: GameFacts, kept: Kept, isHeld: boolean): void {
    const { slot, isChosen, isShared } = kept;
    if (slot.state !== 'held') return slot.release();
    const { flagMode } = this.#tab.table.picture;
    const { isFair, isFirstAttempt } = game.ranking;
    const save = {
      code: encode(game.record),
      isHeld,
      isChosen,
      isShared,
      isFair,
      isFirstAttempt,
      flagMode,
    };
    const { isKept, hasEvicted } = slot.write(save);
    const hadFailed = kept.hasFailed;
    Object.assign(kept, { isHeld, writtenAt: Date.now(), hasFailed: !isKept });
    if (hasEvicted) this.#tab.showMessage('saveDropped');
    if (isKept && hadFailed) this.#tab.update();
    if (isKept || hadFailed) return;
    this.#tab.showMessage('gameUnsaved');
    // The games in the way may be those of pages that have ended without notice.
    void this.#tab.locks.check(readSaves(slot.store)).then((hasRoom) => {
      if (hasRoom && this.#kept.get(game) === kept) this.#write(game, kept, kept.isHeld);
    });
  }
}
