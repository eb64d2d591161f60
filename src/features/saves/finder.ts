import { offers } from '../../config/controls.js';
import { decode } from '../../replay/decode.js';
import type { GameRecord } from '../../replay/record.js';
import type { Origin } from '../../session/ranking.js';
import { dayNumber } from '../../storage/days.js';
import { readSaves, type NamedSave } from '../../storage/saves.js';
import type { FeatureTable } from '../feature.js';
import type { Holders } from './holders.js';
import type { SavePlace, Seat } from './save-place.js';
import { signatureOf, type Tab } from './tab.js';

/** A save that this widget can go on with. */
export interface Found extends NamedSave {
  seat: Seat;
  record: GameRecord;
  origin: Origin;
  /** Whether the player may well have come for something else, and so is asked first. */
  isSideline: boolean;
}

/** Yesterday's daily board comes back by itself for this long after midnight. */
const OVERNIGHT_MS = 12 * 3_600_000;

/** Looks through the saves of one place. */
export class Finder {
  readonly #table: FeatureTable;
  readonly #tab: Tab;
  readonly #holders: Holders;
  readonly #place: SavePlace;

  constructor(table: FeatureTable, tab: Tab, holders: Holders, place: SavePlace) {
    this.#table = table;
    this.#tab = tab;
    this.#holders = holders;
    this.#place = place;
  }

  /** The saves of which only the browser can say whether they may be resumed. */
  doubtful(): NamedSave[] {
    return (['own', 'guest'] as const).flatMap((seat) => {
      const saves = this.#savesOf(seat);
      if (saves.some((save) => this.#isThisTabs(save, seat))) return [];
      return saves.filter((save) => !this.#holders.mayResume(save));
    });
  }

  /** The save that this tab wrote last, or else the newest that no open page is playing. */
  find(seat: Seat): Found | undefined {
    const saves = this.#savesOf(seat);
    const ownFirst = new Set([
      ...saves.filter((save) => this.#isThisTabs(save, seat)),
      ...saves.filter((save) => this.#holders.mayResume(save)),
    ]);
    for (const save of ownFirst) {
      const found = this.#read(save, seat);
      if (found) return found;
    }
    return undefined;
  }

  #savesOf(seat: Seat): NamedSave[] {
    const hasLevels = offers(this.#table.config, 'levels');
    const saves = readSaves(this.#place.store, this.#place.nameOf(seat));
    return saves.filter(({ isChosen }) => hasLevels || !isChosen);
  }

  #isThisTabs(save: NamedSave, seat: Seat): boolean {
    return this.#tab.remember(this.#place.tabKeyOf(seat)) === signatureOf(save);
  }

  #read(save: NamedSave, seat: Seat): Found | undefined {
    const { config, configuration, store, today } = this.#table;
    let record;
    try {
      record = decode(save.code);
    } catch (error) {
      // It stays where it is, because a newer release may be able to read it.
      const message = `A saved game was not resumed. ${(error as Error).message}`;
      this.#table.report({ code: 'storage', message });
      return undefined;
    }

    const { daily } = record.setup;
    const isDaily = seat === 'own' && daily && config.board.daily && !configuration.hostCode;
    const age = isDaily ? dayNumber(today) - dayNumber(daily) : 0;
    if (age > 1) {
      store.remove(save.name);
      this.#tab.tell('dailyExpired');
    }
    // One from the future was played while the device's date was wrong.
    if (age > 1 || age < 0) return undefined;

    const isSideline = age
      ? Date.now() - Date.parse(today) >= OVERNIGHT_MS
      : Boolean(save.isShared) && !this.#isThisTabs(save, seat);
    const origin =
      save.behind || !save.savedAt
        ? 'outdated-save'
        : save.isFair && !record.ranked
          ? 'fair-save'
          : 'save';
    return { ...save, seat, record, origin, isSideline };
  }
}
