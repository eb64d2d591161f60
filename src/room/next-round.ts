import type { Deal } from './entries.js';
import type { RoomSettings } from './protocol.js';
import type { Seat } from './seat.js';

/** A player's change of the settings. One of the size waits for a board, since there may be none. */
export interface SettingsChange {
  seat: Seat;
  seq: number;
  settings: Partial<RoomSettings>;
}

/** What the next round will be played with. */
export class NextRound {
  settings: RoomSettings;
  deal: Deal | null;
  change: SettingsChange | null = null;
  /** Numbers the requests for a board, so that one which was made for an earlier request is not taken. */
  request = 0;
  /** Whether a player has asked to start without those who are not ready. */
  isHurried = false;
  /** It does not begin before this, so that the last round's results can be read. */
  heldUntil = 0;

  constructor(settings: RoomSettings, deal: Deal | null) {
    this.settings = settings;
    this.deal = deal;
  }

  /** The settings as they would be after the change that waits. */
  get wanted(): RoomSettings {
    return { ...this.settings, ...this.change?.settings };
  }

  /** Returns the change that had been waiting. */
  replaceChange(change: SettingsChange | null): SettingsChange | null {
    const before = this.change;
    this.change = change;
    this.request++;
    return before;
  }

  /** Gives the board away. It is never played twice. */
  takeDeal(): Deal | null {
    const { deal } = this;
    this.deal = null;
    this.request++;
    this.isHurried = false;
    return deal;
  }
}
