import { offers } from '../../config/controls.js';
import type { HostBoard } from '../../config/host-board.js';
import type { Change } from '../../session/changes.js';
import type { Origin } from '../../session/ranking.js';
import { isSave, readSaves } from '../../storage/saves.js';
import type { BoardChoice } from '../../storage/settings.js';
import type { FeatureTable } from '../feature.js';
import { boardKey } from './board-key.js';
import { Finder, type Found } from './finder.js';
import { Holders } from './holders.js';
import { Keeper } from './keeper.js';
import { SavePlace } from './save-place.js';
import type { Tab } from './tab.js';

/** The games that stand for "whatever this page has", and so make way for a saved one. */
const PLACEHOLDERS: Origin[] = ['attributes', 'new', 'player', 'host-code'];

/** Decides when unfinished games are stored, and when a stored one comes back. */
export class Autosave {
  /** A game that did not come back by itself, for as long as the player may still ask for it. */
  offer: Found | undefined;
  /** Resolves once the latest look for a save is over. */
  search: Promise<unknown> | undefined;

  readonly #table: FeatureTable;
  readonly #tab: Tab;
  readonly #holders: Holders;
  readonly #keeper: Keeper;
  #place: SavePlace | undefined;
  /** Naming a large layout is slow, so it is done once for each board. */
  #named: { board: HostBoard; name: string } | undefined;
  #isResumeDue = false;
  #hasLooked = false;
  #isPageGone = false;

  constructor(table: FeatureTable, tab: Tab) {
    this.#table = table;
    this.#tab = tab;
    this.#holders = new Holders(tab.locks);
    this.#keeper = new Keeper(table, tab, this.#holders);
  }

  get hasFailed(): boolean {
    return this.#keeper.hasFailed;
  }

  onChange({ type }: Change): void {
    const table = this.#table;
    if (type === 'page-hide' || type === 'page-show') this.#isPageGone = type === 'page-hide';
    if (type === 'move' || type === 'resume' || type === 'restart') this.offer = undefined;
    if (type === 'problem' || type === 'frame' || type === 'leave' || type === 'dismiss') return;
    this.#findPlace();
    const isPlay = type === 'move' || type === 'idle' || type === 'tick';
    if (isPlay && this.#keeper.canWait) return;
    if (!this.#isPageGone) this.#yieldToOtherTab(type === 'page-show');
    if (this.#isResumeDue && (table.own.awaited?.for ?? 'save') === 'save') this.#look();
    // A write in answer to another tab's would be answered in turn.
    if (type === 'storage') return;
    this.#keeper.keep(this.#place, table.isConnected && !this.#isPageGone, isPlay);
  }

  acceptOffer(): void {
    const { offer } = this;
    const place = this.#place;
    this.offer = undefined;
    if (!offer || !place) return;
    const save = place.store.read(offer.name, isSave);
    if (!save || save.holder !== offer.holder) this.#tab.tell('gameMoved');
    else this.#table.changes.batch(() => this.#resume(offer, place, false));
  }

  #findPlace(): void {
    const { config, store, isConnected } = this.#table;
    const board = config.autosave && config.storage && this.#boardKey();
    this.#keeper.moveTo(board);
    const place = this.#place;
    // A diagram neither resumes a game nor begins a save.
    const isInUse = isConnected && !config.readonly;
    if (place?.board === board && place.store === store && isInUse) return;
    place?.leave();
    this.#place = board && isInUse ? new SavePlace(store, board, this.#tab.places) : undefined;
    this.#isResumeDue = Boolean(this.#place);
    this.offer = undefined;
  }

  #boardKey(): string {
    const { board } = this.#table.config;
    if (board !== this.#named?.board)
      this.#named = { board, name: boardKey(board, this.#tab.id()) };
    return this.#named.name;
  }

  /** Lets go of any game that has been resumed elsewhere. */
  #yieldToOtherTab(isBackFromHistory: boolean): void {
    const table = this.#table;
    for (const [game, state] of this.#keeper.takeLost()) {
      if (!game.isUnderWay || (game !== table.own && game !== table.game)) continue;
      if (state === 'gone' && !isBackFromHistory) {
        table.tellRanking({ type: 'copy' }, game);
        continue;
      }
      table.giveAway(game);
      this.#isResumeDue ||= isBackFromHistory;
      this.#tab.tell('gameMoved');
    }
  }

  #look(): void {
    const table = this.#table;
    const { own } = table;
    const place = this.#place!;
    const isFirstLook = !this.#hasLooked;
    this.#hasLooked = true;
    this.#isResumeDue = false;
    // Knowing early which pages have ended lets the oldest games go first when room is needed.
    if (isFirstLook) void this.#holders.check(readSaves(place.store));

    const isFree = () => place === this.#place && table.own === own && !own.isTouched;
    if (!isFree() || !PLACEHOLDERS.includes(own.origin) || this.#keeper.has(own)) return;
    const finder = new Finder(table, this.#tab, this.#holders, place);
    const take = () =>
      isFree() && table.changes.batch(() => this.#take(finder, place, isFirstLook));
    const doubtful = finder.doubtful();
    if (doubtful.length)
      table.waitForSave((this.search = this.#holders.check(doubtful).then(take)));
    else take();
  }

  #take(finder: Finder, place: SavePlace, isFirstLook: boolean): void {
    const table = this.#table;
    const own = finder.find('own');
    // Someone asked for another game while this part was loading. The host gives the saved one up.
    const { origin } = table.own;
    if (isFirstLook && own && origin === 'new') place.store.remove(own.name);
    if (isFirstLook && (origin === 'new' || origin === 'player')) return;

    const isInFront = Boolean(table.guest ?? table.visitor);
    const guest = isInFront ? undefined : finder.find('guest');
    const first = own ?? guest;
    if (first && !first.isSideline) this.#resume(first, place, true);
    this.offer = first?.isSideline ? first : own && guest;
    table.changes.tell({ type: 'update' });
  }

  #resume(found: Found, place: SavePlace, isQuiet: boolean): void {
    const table = this.#table;
    const { seat, record, origin, isShared } = found;
    if (seat === 'own') table.resumeOwn(record, origin, this.#choiceOf(found), isQuiet);
    else table.open(record, origin, { from: isShared ? 'shared' : 'host', isQuiet });
    const game = seat === 'own' ? table.own : table.game;
    this.#keeper.claim(game, place, found.name);
    if (found.flagMode && offers(table.config, 'flag-mode')) table.setMode('flagMode', true);
    if (found.isFirstAttempt) table.tellRanking({ type: 'first-attempt' }, game);
    if (origin === 'outdated-save') this.#tab.tell('saveOutdated');
  }

  /** What the player has picked since, for their next game of this size, still holds. */
  #choiceOf({ isChosen, record }: Found): BoardChoice | null {
    const { rows, cols, mines, noGuess } = record.setup;
    const { savedChoice: saved } = this.#table.config;
    const isSameSize = saved?.rows === rows && saved.cols === cols && saved.mines === mines;
    if (isSameSize) return saved;
    return isChosen ? { rows, cols, mines, noGuess } : null;
  }
}
