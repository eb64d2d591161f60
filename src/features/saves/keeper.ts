import { offers } from '../../config/controls.js';
import { hasSameMines } from '../../engine/layout.js';
import { randomId } from '../../engine/random.js';
import { encode } from '../../replay/encode.js';
import { readSaves, saveName, type NamedSave } from '../../storage/saves.js';
import type { GameFacts } from '../feature.js';
import type { Address, Place } from './place.js';
import { SaveSlot } from './slot.js';
import { signatureOf, type Tab } from './tab.js';

/** A larger board takes too long to encode on each move. It is saved now and then, and on a pause. */
const SAVED_EACH_MOVE = 10_000;
const LARGE_BOARD_INTERVAL_MS = 15_000;

interface Kept {
  slot: SaveSlot;
  place: Place;
  isChosen: boolean;
  isOver: boolean;
  isHeld: boolean;
  writtenAt: number;
  hasFailed: boolean;
}

/** Keeps in storage each game on the table that a reload must bring back, and no other. */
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

  /** A large game is written at a tick of its clock, and so never holds up the frame of a move. */
  canWait(isTick: boolean): boolean {
    const { game } = this.#tab.table;
    const age = Date.now() - (this.#kept.get(game)?.writtenAt ?? -Infinity);
    return (
      game.status === 'playing' &&
      game.field.looks.length > SAVED_EACH_MOVE &&
      (!isTick || age < LARGE_BOARD_INTERVAL_MS)
    );
  }

  /** A link's game is kept for as long as it is on the table, and any other while it is unfinished. */
  wants(game: GameFacts): boolean {
    if (game.source === 'shared') return true;
    if (game.awaited?.for === 'save' && !this.has(game)) return false;
    const isKeptForPlayer = game.isPlayers || this.#tab.table.config.keepsEveryGame;
    return isKeptForPlayer && game.hasMoves && !game.field.isOver && this.#belongsHere(game);
  }

  has(game: GameFacts): boolean {
    return this.#kept.has(game);
  }

  hasBoardOf({ layout }: GameFacts['field']): boolean {
    return [...this.#kept.keys()].some(({ field }) => hasSameMines(field.layout, layout));
  }

  /** Takes a game on under a new name, or under that of the save that it comes from. */
  add(game: GameFacts, place: Place, save?: NamedSave): void {
    const { table, configuration, locks, memory } = this.#tab;
    const kind = game.source ? 'guest' : 'own';
    const name = save?.name ?? saveName(place.nameOf(kind), randomId());
    const slot = new SaveSlot(place.store, name, locks);
    memory.remember(place.tabKeyOf(kind), signatureOf(slot));
    const isChosen = kind === 'own' && !!configuration.choice && offers(table.config, 'levels');
    this.#kept.set(game, {
      slot,
      place,
      isChosen: save?.isChosen ?? isChosen,
      isOver: game.field.isOver,
      isHeld: true,
      writtenAt: 0,
      hasFailed: false,
    });
  }

  /**
   * Leaves the games of other places in storage, for when the host returns to them. Returns those
   * that must now leave the table: a waiting game stays with the `storage-key` that it was begun under.
   */
  moveTo(address: Address | undefined): GameFacts[] {
    return [...this.#kept].flatMap(([game, kept]) => {
      if (address && kept.place.matches(address)) return [];
      const isOthers = address && address.store !== kept.place.store && game.status === 'paused';
      const isShown = this.#isOnTable(game);
      // A game that goes on is no longer saved there, so its save would be out of date.
      if (isShown && !isOthers) this.#end(game, kept);
      else this.#leave(game, kept);
      return isShown && isOthers ? [game] : [];
    });
  }

  /** Leaves in storage those games that have left the table, and pass a test. Returns whether any do. */
  setAside(isToStay: (game: GameFacts) => boolean): boolean {
    const left = [...this.#kept].filter(([game]) => isToStay(game) && !this.#isOnTable(game));
    for (const [game, kept] of left) this.#leave(game, kept);
    return left.length > 0;
  }

  /** Lets go of the games whose saves someone else has taken or removed, and returns them. */
  takeLost(): [game: GameFacts, state: SaveSlot['state']][] {
    return [...this.#kept].flatMap(([game, { slot }]) => {
      const { state } = slot;
      if (state === 'held') return [];
      slot.release();
      this.#kept.delete(game);
      return [[game, state]];
    });
  }

  /** `isHeld` says that this page goes on with its games, and `isPlay` that only the shown one has changed. */
  keep(place: Place | undefined, isHeld: boolean, isPlay: boolean): void {
    const { own, game: played } = this.#tab.table;
    const wanted = [...new Set([own, played])].filter((game) => this.wants(game));
    for (const [game, kept] of this.#kept) {
      // A finished link gets another save, since its first has ended for other devices too.
      if (!wanted.includes(game) || kept.isOver !== game.field.isOver) this.#end(game, kept);
    }
    for (const game of wanted) {
      if (place && !this.#kept.has(game)) this.add(game, place);
      const kept = this.#kept.get(game);
      if (kept && (game === played || !isPlay)) this.#write(game, kept, isHeld);
    }
  }

  #isOnTable(game: GameFacts): boolean {
    return game === this.#tab.table.own || game === this.#tab.table.game;
  }

  /** A game that the host loaded must not come back in place of a board that the host named. */
  #belongsHere({ source, key, field }: GameFacts): boolean {
    const { config, own } = this.#tab.table;
    if (source !== 'host' || !config.board.isSet) return source !== 'editor';
    if (config.board.src || key !== own.key) return false;
    const named = config.board.game && own.field.layout;
    return !named || hasSameMines(named, field.layout);
  }

  #end(game: GameFacts, { slot }: Kept): void {
    slot.remove();
    this.#kept.delete(game);
  }

  #leave(game: GameFacts, kept: Kept): void {
    this.#write(game, kept, false);
    this.#kept.delete(game);
  }

  #write(game: GameFacts, kept: Kept, isHeld: boolean): void {
    const { slot, place, isChosen, isOver } = kept;
    if (slot.state !== 'held') return slot.release();
    const { isFair, isFirstAttempt } = game.ranking;
    const { isKept, hasEvicted } = slot.write({
      code: encode(game.record),
      isHeld,
      isChosen,
      isShared: game.source === 'shared',
      isFair,
      isFirstAttempt,
      flagMode: this.#tab.table.picture.flagMode,
      ...(place.day && { isDated: true }),
      ...(isOver && { isOver }),
    });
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
