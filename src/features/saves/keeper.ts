import { offers } from '../../config/controls.js';
import { hasSameMines } from '../../engine/layout.js';
import { randomId } from '../../engine/random.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { Session } from '../../session/session.js';
import { configurationKey } from '../../storage/configuration-key.js';
import { readSaves, saveName } from '../../storage/saves.js';
import type { FeatureTable } from '../feature.js';
import { Claim } from './claim.js';
import type { Holders } from './holders.js';
import type { SavePlace } from './save-place.js';
import { signatureOf, type Tab } from './tab.js';

/** A larger board takes too long to encode on each move. It is saved now and then, and on a pause. */
const SAVED_EACH_MOVE = 10_000;
const LARGE_BOARD_INTERVAL_MS = 15_000;

interface Kept {
  claim: Claim;
  board: string;
  isChosen: boolean;
  isShared: boolean;
  writtenAt: number;
  hasFailed: boolean;
}

/** Keeps each game that is under way on the table in storage, and no other. */
export class Keeper {
  readonly #table: FeatureTable;
  readonly #tab: Tab;
  readonly #holders: Holders;
  readonly #kept = new Map<Session, Kept>();
  /** Whether each guest may be saved, since finding out decodes the host's board. */
  readonly #belonging = new WeakMap<Session, boolean>();

  constructor(table: FeatureTable, tab: Tab, holders: Holders) {
    this.#table = table;
    this.#tab = tab;
    this.#holders = holders;
  }

  /** Whether storage has refused the latest state of a game. */
  get hasFailed(): boolean {
    return [...this.#kept.values()].some(({ hasFailed }) => hasFailed);
  }

  has(game: Session): boolean {
    return this.#kept.has(game);
  }

  /** Whether the game on the board is large, and was written a moment ago. */
  get canWait(): boolean {
    const { game } = this.#table;
    return (
      game.status === 'playing' &&
      game.field.looks.length > SAVED_EACH_MOVE &&
      Date.now() - (this.#kept.get(game)?.writtenAt ?? -Infinity) < LARGE_BOARD_INTERVAL_MS
    );
  }

  /** Takes a game on under the name of its save, or under a new one. */
  claim(game: Session, place: SavePlace, name?: string): void {
    const { own, guest, configuration } = this.#table;
    const seat = game === own ? 'own' : 'guest';
    name ??= saveName(place.nameOf(seat), randomId());
    const claim = new Claim(place.store, name, this.#holders);
    this.#tab.remember(place.tabKeyOf(seat), signatureOf(claim));
    this.#kept.set(game, {
      claim,
      board: place.board,
      isChosen:
        seat === 'own' && Boolean(configuration.choice) && offers(this.#table.config, 'levels'),
      isShared: seat === 'guest' && guest?.source === 'shared',
      writtenAt: 0,
      hasFailed: false,
    });
  }

  /** Leaves the games of other boards in storage, for when the host returns to them. */
  moveTo(board: string | false): void {
    const { store, own, guest } = this.#table;
    for (const [game, kept] of this.#kept) {
      if (kept.board === board && kept.claim.store === store) continue;
      // A game that goes on without its save would leave an old copy of itself behind.
      if (game === own || game === guest?.game) kept.claim.remove();
      else this.#write(game, kept, false);
      this.#kept.delete(game);
    }
  }

  /** Lets go of the games whose saves another tab has taken or removed, and returns them. */
  takeLost(): [game: Session, state: 'taken' | 'gone'][] {
    return [...this.#kept].flatMap(([game, { claim }]) => {
      const { state } = claim;
      if (state === 'held') return [];
      claim.release();
      this.#kept.delete(game);
      return [[game, state]];
    });
  }

  /** `isPlay` says that only the game on the board has changed. */
  keep(place: SavePlace | undefined, isHeld: boolean, isPlay = false): void {
    const { own, guest, game: played } = this.#table;
    const games = guest && this.#belongsHere(guest) ? [own, guest.game] : [own];
    const underWay = games.filter(({ isUnderWay }) => isUnderWay);
    for (const [game, { claim }] of this.#kept) {
      if (underWay.includes(game)) continue;
      claim.remove();
      this.#kept.delete(game);
    }
    for (const game of underWay) {
      if (place && !this.#kept.has(game)) this.claim(game, place);
      const kept = this.#kept.get(game);
      if (kept && (game === played || !isPlay)) this.#write(game, kept, isHeld);
    }
  }

  /** A game that the host loaded must not come back in place of a board that the host named. */
  #belongsHere({ game, source }: NonNullable<FeatureTable['guest']>): boolean {
    const { config, configuration } = this.#table;
    if (source !== 'host' || !config.board.isSet) return source !== 'editor';
    if (config.board.src) return false;
    if (!this.#belonging.has(game)) {
      const { hostCode } = configuration;
      const { setup, layout } = hostCode ? decode(hostCode) : configuration.newRecord();
      const hasItsMines = !layout || hasSameMines(layout, game.field.layout);
      this.#belonging.set(game, game.key === configurationKey(setup, layout) && hasItsMines);
    }
    return this.#belonging.get(game)!;
  }

  #write(game: Session, kept: Kept, isHeld: boolean): void {
    const { claim, isChosen, isShared } = kept;
    if (claim.state !== 'held') return claim.release();
    const { flagMode } = this.#table.modes;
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
    const { isKept, hasEvicted } = claim.write(save);
    const isNews = !isKept && !kept.hasFailed;
    Object.assign(kept, { writtenAt: Date.now(), hasFailed: !isKept });
    if (hasEvicted) this.#tab.tell('saveDropped');
    if (!isNews) return;
    this.#tab.tell('gameUnsaved');
    // The games in the way may be those of pages that have ended without notice.
    void this.#holders
      .check(readSaves(claim.store))
      .then((hasRoom) => hasRoom && this.#table.changes.tell({ type: 'update' }));
  }
}
