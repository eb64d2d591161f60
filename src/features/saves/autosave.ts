import { offers } from '../../config/controls.js';
import type { HostBoard } from '../../config/host-board.js';
import { dayOf } from '../../engine/daily.js';
import { hasSameMines } from '../../engine/layout.js';
import { randomId } from '../../engine/random.js';
import type { savesMessages } from '../../i18n/en/saves.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { Change } from '../../session/changes.js';
import type { Session } from '../../session/session.js';
import { configurationKey } from '../../storage/configuration-key.js';
import { availableSaves, saveName } from '../../storage/saves.js';
import type { FeatureTable } from '../feature.js';
import { Claim } from './claim.js';
import { boardKey, SavePlace } from './save-place.js';

/** A larger board takes too long to encode on each move. It is saved now and then, and on a pause. */
const SAVED_EACH_MOVE = 10_000;
const LARGE_BOARD_INTERVAL_MS = 15_000;

/** What autosave needs of the page. */
export interface Tab {
  /** The element's `id`. */
  id(): string;
  /** Reads, or with a value writes, a note that only this tab sees. */
  tabNote(key: string, value?: string): string | null;
  tell(message: keyof typeof savesMessages): void;
}

interface Saved {
  game: Session;
  claim: Claim;
  board: string;
  isChosen: boolean;
  writtenAt: number;
}

/** Decides when the unfinished game is stored, and when a stored one comes back. */
export class Autosave {
  readonly #table: FeatureTable;
  readonly #tab: Tab;
  #place: SavePlace | undefined;
  /** Naming a large layout is slow, so it is done once for each board. */
  #named: { board: HostBoard; name: string } | undefined;
  #saved: Saved | undefined;
  #isResumeDue = false;
  #hasLooked = false;
  #isPageGone = false;

  constructor(table: FeatureTable, tab: Tab) {
    this.#table = table;
    this.#tab = tab;
  }

  onChange({ type }: Change): void {
    if (type === 'page-hide' || type === 'page-show') this.#isPageGone = type === 'page-hide';
    if (type === 'problem' || type === 'leave' || type === 'dismiss') return;
    this.#findPlace();
    if (this.#canWait(type) || this.#yieldToOtherTab(type === 'page-show')) return;
    if (this.#isResumeDue && !this.#table.game.preparing) this.#resume();
    if (type !== 'storage') this.#keep();
  }

  #findPlace(): void {
    const { config, store, isConnected, game } = this.#table;
    const board = config.autosave && config.storage && this.#boardKey();
    const saved = this.#saved;
    if (saved && (saved.board !== board || saved.claim.store !== store)) {
      // A game that goes on without its save would leave an old copy of itself behind.
      if (saved.game === game) saved.claim.remove();
      else this.#write(saved, false);
      this.#saved = undefined;
    }
    const place = this.#place;
    if (place?.board === board && place.store === store && isConnected) return;
    place?.leave();
    this.#place = board && isConnected ? new SavePlace(store, board) : undefined;
    this.#isResumeDue = Boolean(this.#place);
  }

  #boardKey(): string {
    const { board } = this.#table.config;
    if (board !== this.#named?.board)
      this.#named = { board, name: boardKey(board, this.#tab.id()) };
    return this.#named.name;
  }

  #canWait(type: Change['type']): boolean {
    const { game } = this.#table;
    return (
      this.#saved?.game === game &&
      (type === 'move' || type === 'idle' || type === 'tick') &&
      game.status === 'playing' &&
      game.field.looks.length > SAVED_EACH_MOVE &&
      Date.now() - this.#saved.writtenAt < LARGE_BOARD_INTERVAL_MS
    );
  }

  /** Lets go of a game that has been resumed elsewhere. Returns whether there is no more to do. */
  #yieldToOtherTab(isBackFromHistory: boolean): boolean {
    const table = this.#table;
    const saved = this.#saved;
    const state = saved?.claim.state ?? 'held';
    if (!saved || state === 'held') return false;
    if (this.#isPageGone) return true;
    this.#saved = undefined;
    if (saved.game !== table.game || saved.game.field.isOver) return false;
    if (state === 'gone' && !isBackFromHistory) {
      table.note({ type: 'copy' });
      return false;
    }
    table.open(table.configuration.newRecord(), 'attributes');
    this.#isResumeDue = isBackFromHistory;
    // The line would go with the game that it is about.
    queueMicrotask(() => table.game.status === 'ready' && this.#tab.tell('gameMoved'));
    return true;
  }

  #resume(): void {
    const table = this.#table;
    const { game, configuration } = table;
    // Someone asked for a new game while this part was loading, and so gave the saved one up.
    const isGivenUp = !this.#hasLooked && game.origin === 'new';
    this.#hasLooked = true;
    this.#isResumeDue = false;
    const isHosts = ['attributes', 'new', 'host-code'].includes(game.origin);
    const found = isHosts && !game.isTouched && !this.#saved && this.#findSave(this.#place!);
    if (!found) return;
    const { name, record, isChosen } = found;
    if (isGivenUp) return table.store.remove(name);

    const { rows, cols, mines, noGuess } = record.setup;
    configuration.choice = isChosen ? { rows, cols, mines, noGuess } : null;
    table.open(record, 'save', true);
    this.#saved = this.#claim(name);
  }

  #findSave(place: SavePlace) {
    const { config, store, configuration } = this.#table;
    for (const save of availableSaves(store, place.name, this.#tab.tabNote(place.noteKey))) {
      if (save.isChosen && !offers(config, 'levels')) continue;
      try {
        const record = decode(save.code);
        const { daily } = record.setup;
        const isPast =
          config.board.daily && !configuration.hostCode && daily && daily < dayOf(new Date());
        if (!isPast) return { ...save, record };
        store.remove(save.name);
      } catch (error) {
        // It stays where it is, because a newer release may be able to read it.
        const message = `A saved game was not resumed. ${(error as Error).message}`;
        this.#table.report({ code: 'storage', message });
      }
    }
    return undefined;
  }

  #keep(): void {
    const { game, isConnected } = this.#table;
    // The saved game outlasts a visit to another, such as one from a link or the editor.
    const isOwn = this.#saved?.game === game || this.#belongsHere(game);
    if (isOwn && (this.#saved?.game !== game || game.field.status !== 'playing')) {
      this.#saved?.claim.remove();
      const place = game.field.status === 'playing' && this.#place;
      this.#saved = place ? this.#claim(saveName(place.name, randomId())) : undefined;
    }
    if (this.#saved) this.#write(this.#saved, isConnected && !this.#isPageGone);
  }

  /** A game opened from elsewhere must not come back in place of a board that the host named. */
  #belongsHere(game: Session): boolean {
    const { config, configuration } = this.#table;
    const isFromElsewhere = ['code', 'editor', 'retry'].includes(game.origin);
    if (!isFromElsewhere || !config.board.isSet) return true;
    const { hostCode } = configuration;
    const { setup, layout } = hostCode ? decode(hostCode) : configuration.newRecord();
    return (
      game.key === configurationKey(setup, layout) &&
      (!layout || hasSameMines(layout, game.field.layout))
    );
  }

  #claim(name: string): Saved {
    const { game, configuration } = this.#table;
    const { store, board, noteKey } = this.#place!;
    this.#tab.tabNote(noteKey, name);
    const isChosen = Boolean(configuration.choice);
    return { game, claim: new Claim(store, name), board, isChosen, writtenAt: 0 };
  }

  #write(saved: Saved, isHeld: boolean): void {
    if (saved.claim.state !== 'held') return;
    saved.claim.write({ code: encode(saved.game.record), isChosen: saved.isChosen, isHeld });
    saved.writtenAt = Date.now();
  }
}
