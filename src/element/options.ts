import { dayOf } from '../engine/daily.js';
import type { Layout } from '../engine/layout.js';
import { settleSetup } from '../engine/setup.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import {
  readSettings,
  saveSettings,
  type BoardChoice,
  type SavedSettings,
  type Settings,
} from '../storage/settings.js';
import { Store } from '../storage/store.js';
import type { Control } from '../view/controls.js';
import type { Property } from './attributes.js';
import { readHostBoard, readSize, type HostBoard } from './host-board.js';
import { readControls, readPreferences } from './preferences.js';
import { ValueReader, type Problem } from './value-reader.js';

export type GivenValues = Partial<Record<Property, unknown>>;

/** The host's attributes and the player's settings, resolved into what is in force. */
export class Options {
  given: GivenValues = {};
  problems: Problem[] = [];
  board!: HostBoard;
  layout: Layout | null = null;
  /** The board that the player picked in place of the host's. */
  choice: BoardChoice | null = null;
  settings!: Settings;
  controls!: Control[];
  store!: Store;
  storage!: boolean;
  storageKey!: string;
  autosave!: boolean;
  worker!: boolean;
  /** Why the `game` attribute could not be opened. It is known only once the decoder has loaded. */
  gameProblem = '';
  hasOpenedGame = false;

  readonly #onStorageError: (message: string) => void;
  /** Read once, so that another widget's settings never change this one under the player. */
  #saved: SavedSettings = {};

  constructor(onStorageError: (message: string) => void) {
    this.#onStorageError = onStorageError;
  }

  /** The `game` attribute, while it decides the board. */
  get game(): string | null {
    return this.choice || this.gameProblem ? null : this.board.game;
  }

  /** Takes the host's values. Returns whether they ask for another board than before. */
  read(given: GivenValues): boolean {
    const host = new ValueReader((this.given = given));
    const before = JSON.stringify(this.board) as string | undefined;
    [this.board, this.layout] = readHostBoard(host);

    const storage = host.switch('storage') ?? true;
    const storageKey = host.text('storageKey') ?? 'mine-sweeper';
    if (storage !== this.storage || storageKey !== this.storageKey) {
      this.storage = storage;
      this.storageKey = storageKey;
      this.store = new Store(storageKey, storage ? () => localStorage : null, this.#onStorageError);
      this.#saved = readSettings(this.store);
    }
    this.autosave = host.switch('autosave') ?? false;
    this.worker = host.switch('worker') ?? true;
    this.settings = readPreferences(host, this.#saved);
    this.controls = readControls(host, this.board.isSet);
    this.problems = host.problems;

    if (before === JSON.stringify(this.board)) {
      if (this.gameProblem) host.reject('game', this.gameProblem, 'game');
      return false;
    }
    this.gameProblem = '';
    this.hasOpenedGame = false;
    const saved = new ValueReader<Property>(this.#saved);
    const isPlayers = !this.board.isSet && this.controls.includes('levels') && saved.text('rows');
    this.choice = isPlayers
      ? { ...readSize(saved), noGuess: Boolean(saved.switch('noGuess')) }
      : null;
    return true;
  }

  save(change: SavedSettings): void {
    saveSettings(this.store, change);
    this.#saved = { ...this.#saved, ...change };
    this.settings = readPreferences(new ValueReader(this.given), this.#saved);
  }

  /** A new game on the player's board, or else on the host's. */
  newRecord(): GameRecord {
    const { board, choice } = this;
    const { rows, cols, mines } = choice ?? board;
    const layout = choice ? null : this.layout;
    const setup = settleSetup({
      rows,
      cols,
      mines,
      firstClick: board.firstClick,
      seed: choice ? null : board.seed,
      flagLimit: board.flagLimit,
      winByFlags: board.winByFlags,
      noGuess: Boolean(board.noGuess ?? choice?.noGuess),
      daily: board.daily && !choice ? dayOf(new Date()) : null,
      fixed: Boolean(layout),
    });
    return blankRecord(setup, layout, true);
  }
}
