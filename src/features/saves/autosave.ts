import { offers } from '../../config/controls.js';
import type { HostBoard } from '../../config/host-board.js';
import { hasSameMines } from '../../engine/layout.js';
import { guessingAndLogic } from '../../engine/setup.js';
import type { GameRecord } from '../../replay/record.js';
import type { Asker, Change } from '../../session/changes.js';
import type { Origin } from '../../session/ranking.js';
import { Tier } from '../../session/scene.js';
import { endSave, isSave, readSaves } from '../../storage/saves.js';
import type { BoardChoice } from '../../storage/settings.js';
import type { GameFacts } from '../feature.js';
import { boardKey } from './board-key.js';
import { doubtfulSaves, findSave, type Found } from './find.js';
import { Keeper } from './keeper.js';
import { takePlace, type Place } from './place.js';
import type { Tab } from './tab.js';

/** An untouched game of one of these origins makes way for a saved one. */
const PLACEHOLDERS: Origin[] = ['attributes', 'new', 'player', 'host-code'];

/**
 * Why storage is searched: the widget has a new place, a script has set a game aside, data has come,
 * or the player wants the daily board, which they may have begun on another device.
 */
type Occasion = 'arrival' | 'set-aside' | 'import' | 'daily';

/** Decides when unfinished games are stored, and when a stored one comes back. */
export class Autosave {
  /** A game that did not come back by itself, for as long as the player may still ask for it. */
  offer: Found | undefined;
  /** Resolves once the latest look for a save is over. */
  search: Promise<unknown> | undefined;

  readonly #tab: Tab;
  readonly #keeper: Keeper;
  #place: Place | undefined;
  /** Naming a large layout is slow, so it is done once for each board. */
  #named: { board: HostBoard; name: string } | undefined;
  #due: Occasion | undefined;
  #hasLooked = false;
  #isPageGone = false;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#keeper = new Keeper(tab);
  }

  get hasFailed(): boolean {
    return this.#keeper.hasFailed;
  }

  onChange(change: Change): void {
    const { type } = change;
    const { table } = this.#tab;
    if (type === 'page-hide' || type === 'page-show') this.#isPageGone = type === 'page-hide';
    if (type === 'problem' || type === 'frame' || (type === 'scene' && change.isReturn)) return;
    const isAsked = type === 'open' && change.by !== 'widget' && !change.isQuiet;
    if (isAsked || type === 'resume' || (type === 'move' && table.game.isPlayers))
      this.#dropOffer();
    this.#findPlace();
    const isPlay = type === 'move' || type === 'idle' || type === 'tick';
    if (isPlay && this.#keeper.canWait(type === 'tick')) return;
    if (!this.#isPageGone) this.#yieldToOthers(type === 'page-show');
    if (type === 'open' && change.by === 'host' && this.#isScripts(table.game))
      if (this.#keeper.setAside(({ isJustBack }) => isJustBack)) this.#due ??= 'set-aside';
    if (isAsked && !this.#due && this.#place && this.#isPlayersNewDaily(change.by)) {
      // This ends the save of the game that has been replaced, so that it is not found.
      this.flush();
      this.#due = 'daily';
    }
    if (isAsked && table.game.source === 'shared') this.#goOnWithLink(table.game);
    if (this.#due && (table.own.awaited?.for ?? 'save') === 'save') this.#look(this.#due);
    // If a tab wrote whenever another had written, two tabs would never stop.
    if (type !== 'storage') this.flush(isPlay);
  }

  /** Stores the games as they stand. `isPlay` says that only the one on the board has changed. */
  flush(isPlay = false): void {
    this.#keeper.keep(this.#place, this.#tab.table.isConnected && !this.#isPageGone, isPlay);
  }

  /** Call when games have been imported. */
  async lookAgain(): Promise<void> {
    this.#due = this.#place && 'import';
    this.onChange({ type: 'storage' });
    await this.search;
  }

  acceptOffer(): void {
    const { offer } = this;
    const place = this.#place;
    this.offer = undefined;
    if (!offer || !place) return;
    const save = place.store.read(offer.name, isSave);
    if (!save || save.holder !== offer.holder) this.#tab.showMessage('gameMoved');
    else this.#resume(offer, place, false);
  }

  /** A link that was never begun is offered once, and not on every visit. */
  #dropOffer(): void {
    const { offer } = this;
    this.offer = undefined;
    if (offer?.isShared && !offer.record.moves.length) endSave(this.#place!.store, offer.name);
  }

  /**
   * Whether the host's script has started this game by itself, as when the page loads, and so
   * leaves a saved game alone. Under an explicit `autosave`, a script's games count as the player's.
   */
  #isScripts({ origin, field }: GameFacts): boolean {
    const { table, isPlayerActing } = this.#tab;
    // A code with moves, of the saved game's own board, is that game as the host has kept it.
    if (origin === 'code' && field.status !== 'ready' && this.#keeper.hasBoardOf(field))
      return false;
    return !table.config.keepsEveryGame && (origin === 'attributes' || !isPlayerActing());
  }

  #isPlayersNewDaily(by: Asker): boolean {
    const { game } = this.#tab.table;
    return (
      !!game.setup.daily &&
      !game.source &&
      (by === 'player' || !this.#isScripts(game)) &&
      this.#isBoardFree
    );
  }

  /** A link that is opened a second time goes on from where the player left it. */
  #goOnWithLink({ origin, field, record }: GameFacts): void {
    const place = this.#place;
    if (!place || origin !== 'code') return;
    const isFurther = (other: GameRecord) =>
      hasSameMines(other.layout, field.layout) && other.moves.length > record.moves.length;
    this.#keeper.setAside(
      (game) => game.source === 'shared' && game.isUnderWay && isFurther(game.record),
    );
    const found = findSave(this.#tab, place, 'guest');
    if (found?.isShared && !found.isOver && isFurther(found.record))
      this.#resume(found, place, true);
  }

  #findPlace(): void {
    const { table, configuration } = this.#tab;
    const { config, isConnected } = table;
    const { store } = configuration;
    const board = config.autosave && config.storage && this.#boardKey();
    const wanted = board ? { store, board, day: config.board.day } : undefined;
    for (const game of this.#keeper.moveTo(wanted)) this.#close(game);
    const place = this.#place;
    // A diagram neither resumes a game nor begins a save.
    const isInUse = isConnected && !config.readonly;
    if (place && wanted && isInUse && place.matches(wanted)) return;
    place?.release();
    this.#place = wanted && isInUse ? takePlace(this.#tab, wanted) : undefined;
    this.#due = this.#place && 'arrival';
    this.offer = undefined;
  }

  #boardKey(): string {
    const { board } = this.#tab.table.config;
    if (board !== this.#named?.board)
      this.#named = { board, name: boardKey(board, this.#tab.host.id) };
    return this.#named.name;
  }

  #close(game: GameFacts): void {
    this.#tab.table.close(game.source ? Tier.guest : Tier.own, 'widget');
  }

  /** Lets go of any game that has gone on, or has ended, in another tab or on another device. */
  #yieldToOthers(isBackFromHistory: boolean): void {
    const { table } = this.#tab;
    for (const [game, state] of this.#keeper.takeLost()) {
      if (game.field.isOver || (game !== table.own && game !== table.game)) continue;
      const goesOn = state === 'gone' || (state === 'ended' && game.status === 'playing');
      if (goesOn && !isBackFromHistory) {
        table.informRanking({ type: 'copy' }, game);
        continue;
      }
      this.#close(game);
      if (isBackFromHistory) this.#due ??= 'arrival';
      this.#tab.showMessage('gameMoved');
    }
  }

  #look(occasion: Occasion): void {
    const { table, locks } = this.#tab;
    const place = this.#place!;
    const isFirst = !this.#hasLooked;
    this.#hasLooked = true;
    this.#due = undefined;
    // Knowing early which pages have ended lets the oldest games go first when room is needed.
    if (isFirst) void locks.check(readSaves(place.store));

    const take = () => place === this.#place && this.#take(place, occasion, isFirst);
    const doubtful = doubtfulSaves(this.#tab, place);
    if (!doubtful.length) return void take();
    const ask = () => locks.check(doubtful).then(() => (take(), []));
    this.search = table.open(ask, 'widget', this.#isBoardFree ? { waitsFor: 'save' } : {});
  }

  get #isBoardFree(): boolean {
    const { own } = this.#tab.table;
    return !own.isTouched && PLACEHOLDERS.includes(own.origin) && !this.#keeper.has(own);
  }

  #take(place: Place, occasion: Occasion, isFirst: boolean): void {
    const tab = this.#tab;
    const { table } = tab;
    const { origin } = table.own;
    // Someone has asked for a new game while this part was loading.
    const isAskedFor =
      isFirst && occasion === 'arrival' && (origin === 'new' || origin === 'player');
    const isFree = this.#isBoardFree && !isAskedFor && occasion !== 'set-aside';
    const hasOwn = !this.#isBoardFree && this.#keeper.wants(table.own);
    let own = hasOwn ? undefined : findSave(tab, place, 'own');
    if (occasion === 'daily')
      return void (own && !own.isYesterdays && this.#resume(own, place, false));
    const guest = table.shown.game === table.own ? findSave(tab, place, 'guest') : undefined;
    const { game } = table;
    const isReplaced =
      (isAskedFor && origin === 'new' && !this.#isScripts(table.own)) ||
      (game.source === 'host' &&
        game.isUnderWay &&
        hasSameMines(game.field.layout, own?.record.layout ?? null));
    if (own && isReplaced) own = void endSave(place.store, own.name);

    const isQuiet = occasion === 'arrival';
    const comesBack = (found?: Found): found is Found =>
      Boolean(isFree && found && !found.isOnlyOffered);
    // A game that the host loaded gives way to the player's own. A link stays in front of it.
    const back = [own, own && !guest?.isShared ? undefined : guest].filter(comesBack);
    for (const found of back) this.#resume(found, place, isQuiet);
    this.offer = [own, guest].find((found) => found && !back.includes(found) && !found.isOver);
    tab.update();
  }

  #resume(found: Found, place: Place, isQuiet: boolean): void {
    const { table, configuration } = this.#tab;
    const { kind, record, origin, isShared } = found;
    if (kind === 'own') configuration.choice = this.#choiceOf(found);
    const source = kind === 'own' ? undefined : isShared ? 'shared' : 'host';
    const scene = table.createGame(record, origin, source);
    this.#keeper.add(scene.game!, place, found);
    void table.open(scene, 'widget', { isQuiet });
    // A board that the player has picked takes the place of all that the host shows.
    if (kind === 'own' && configuration.choice) table.close(Tier.host, 'widget');
    if (found.flagMode && !table.picture.flagMode && offers(table.config, 'flag-mode'))
      table.apply('flag-mode');
    if (found.isFirstAttempt) table.informRanking({ type: 'first-attempt' }, scene.game);
    if (origin === 'outdated-save') this.#tab.showMessage('saveOutdated');
  }

  /** What the player has picked since, for their next game of this size, still holds. */
  #choiceOf({ isChosen, record }: Found): BoardChoice | null {
    const { rows, cols, mines, noGuess } = record.setup;
    const { savedChoice: saved } = this.#tab.table.config;
    const isSameSize = saved?.rows === rows && saved.cols === cols && saved.mines === mines;
    if (isSameSize) return saved;
    return isChosen ? { rows, cols, mines, noGuess, ...guessingAndLogic(record.setup) } : null;
  }
}
