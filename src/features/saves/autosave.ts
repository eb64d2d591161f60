import { offers } from '../../config/controls.js';
import type { HostBoard } from '../../config/host-board.js';
import type { Change } from '../../session/changes.js';
import type { Origin } from '../../session/ranking.js';
import { Tier } from '../../session/scene.js';
import type { BoardChoice } from '../../storage/settings.js';
import { boardKey } from './board-key.js';
import { doubtfulSaves, findSave, type Found } from './find.js';
import { Keeper } from './keeper.js';
import { takePlace, type Place } from './place.js';
import { isSave, readSaves } from './stored.js';
import type { Tab } from './tab.js';

/** An untouched game of one of these origins makes way for a saved one. */
const PLACEHOLDERS: Origin[] = ['attributes', 'new', 'player', 'host-code'];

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
  #isResumeDue = false;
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
    if (type === 'move' || type === 'resume' || (type === 'open' && !change.isQuiet))
      this.offer = undefined;
    if (type === 'problem' || type === 'frame' || (type === 'scene' && change.isReturn)) return;
    this.#findPlace();
    const isPlay = type === 'move' || type === 'idle' || type === 'tick';
    if (isPlay && this.#keeper.canWait) return;
    if (!this.#isPageGone) this.#yieldToOtherTab(type === 'page-show');
    if (this.#isResumeDue && (table.own.awaited?.for ?? 'save') === 'save') this.#look();
    // If a tab wrote whenever another had written, two tabs would never stop.
    if (type === 'storage') return;
    this.#keeper.keep(this.#place, table.isConnected && !this.#isPageGone, isPlay);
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

  #findPlace(): void {
    const { config, isConnected } = this.#tab.table;
    const { store } = this.#tab.configuration;
    const board = config.autosave && config.storage && this.#boardKey();
    this.#keeper.moveTo(board);
    const place = this.#place;
    // A diagram neither resumes a game nor begins a save.
    const isInUse = isConnected && !config.readonly;
    if (place?.board === board && place.store === store && isInUse) return;
    place?.release();
    this.#place = board && isInUse ? takePlace(this.#tab, board) : undefined;
    this.#isResumeDue = Boolean(this.#place);
    this.offer = undefined;
  }

  #boardKey(): string {
    const { board } = this.#tab.table.config;
    if (board !== this.#named?.board)
      this.#named = { board, name: boardKey(board, this.#tab.host.id) };
    return this.#named.name;
  }

  /** Lets go of any game that has been resumed elsewhere. */
  #yieldToOtherTab(isBackFromHistory: boolean): void {
    const { table } = this.#tab;
    for (const [game, state] of this.#keeper.takeLost()) {
      if (!game.isUnderWay || (game !== table.own && game !== table.game)) continue;
      if (state === 'gone' && !isBackFromHistory) {
        table.informRanking({ type: 'copy' }, game);
        continue;
      }
      table.close(game.source ? Tier.guest : Tier.own, 'widget');
      this.#isResumeDue ||= isBackFromHistory;
      this.#tab.showMessage('gameMoved');
    }
  }

  #look(): void {
    const { table } = this.#tab;
    const { own } = table;
    const place = this.#place!;
    const isFirstLook = !this.#hasLooked;
    this.#hasLooked = true;
    this.#isResumeDue = false;
    // Knowing early which pages have ended lets the oldest games go first when room is needed.
    if (isFirstLook) void this.#tab.locks.check(readSaves(place.store));

    const isFree = () => place === this.#place && table.own === own && !own.isTouched;
    if (!isFree() || !PLACEHOLDERS.includes(own.origin) || this.#keeper.has(own)) return;
    const doubtful = doubtfulSaves(this.#tab, place);
    if (!doubtful.length) return this.#take(place, isFirstLook);
    const ask = async () => {
      await this.#tab.locks.check(doubtful);
      if (isFree()) this.#take(place, isFirstLook);
      return [];
    };
    this.search = table.open(ask, 'widget', { waitsFor: 'save' });
  }

  #take(place: Place, isFirstLook: boolean): void {
    const { table } = this.#tab;
    const own = findSave(this.#tab, place, 'own');
    // A new game was asked for while this part was loading. The host's `newGame()` ends the saved one.
    const { origin } = table.own;
    if (isFirstLook && own && origin === 'new') place.store.remove(own.name);
    if (isFirstLook && (origin === 'new' || origin === 'player')) return;

    const guest = table.shown.game === table.own ? findSave(this.#tab, place, 'guest') : undefined;
    const first = own ?? guest;
    if (first && !first.isOnlyOffered) this.#resume(first, place, true);
    this.offer = first?.isOnlyOffered ? first : own && guest;
    this.#tab.update();
  }

  #resume(found: Found, place: Place, isQuiet: boolean): void {
    const { table, configuration } = this.#tab;
    const { kind, record, origin, isShared } = found;
    if (kind === 'own') configuration.choice = this.#choiceOf(found);
    const source = kind === 'own' ? undefined : isShared ? 'shared' : 'host';
    const scene = table.createGame(record, origin, source);
    this.#keeper.add(scene.game!, place, found.name);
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
    return isChosen ? { rows, cols, mines, noGuess } : null;
  }
}
