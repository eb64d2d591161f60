import type { Layout } from '../engine/layout.js';
import type { BoardSize } from '../engine/levels.js';
import { panelMessages } from '../i18n/en/panels.js';
import type { Translate } from '../i18n/message.js';
import type { GameRecord } from '../replay/record.js';
import type { Session } from '../session/session.js';
import type { BoardChoice, SavedSettings, Settings } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import type { Command } from '../view/controls.js';
import type { Words } from '../view/words.js';

export type Device = 'mouse' | 'touch' | 'keyboard';

/** What a panel may know of the widget, and ask of it. */
export interface PanelContext {
  readonly words: Words;
  readonly session: Session;
  readonly store: Store;
  /** The configuration under which the current game's results are stored. */
  readonly key: string;
  readonly settings: Settings;
  /** The board that the host set, if it set one. */
  readonly hostBoard: (BoardSize & { game: string | null }) | null;
  readonly choice: BoardChoice | null;
  /** What the player last used. */
  readonly device: Device;
  /** The name under which the element is registered. */
  readonly tagName: string;

  offers(command: Command): boolean;
  /** Whether the host has set this, so that the player cannot. */
  isFixed(name: keyof Settings | 'noGuess'): boolean;

  saveSettings(change: SavedSettings): void;
  /** Starts a game on a board, or with `null` on the host's, and closes the panel. */
  choose(choice: BoardChoice | null, staysOpen?: boolean): void;
  /** Opens a game and closes the panel. */
  open(record: GameRecord): void;
  /** Shows a replay and closes the panel. */
  replay(code: string): void;
  clearBestTimes(): void;
  /** Tells the rest of the widget that the session or the stored data changed, and renders. */
  changed(): void;
  /** Reads a text out through the status region, and renders. */
  announce(text: string): void;
  /** Renders again. */
  update(): void;
  /** Whether logic alone solves a board; `undefined` if it is asked again, stopped or fails. */
  isSolvable(layout: Layout): Promise<boolean | undefined>;
  stopSolving(): void;
  /** Scrolls to what matches a selector, after the next render. */
  show(selector: string): void;
  /** Moves the focus to what matches a selector, after the next render. */
  focus(selector: string): void;
}

/** One panel. Each opening makes a new one. */
export interface Panel {
  title(): string;
  render(): unknown;
  close?(): void;
}

export function panelTranslator({ words }: PanelContext): Translate<typeof panelMessages> {
  return words.language.translator(panelMessages);
}
