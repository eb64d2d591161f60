import type { GivenValues } from '../config/attributes.js';
import { invalidValue, type Problem } from '../config/problem.js';
import {
  resolveConfig,
  storagePlaceOf,
  type ResolvedConfig,
  type StoragePlace,
} from '../config/resolve.js';
import { dealingOf, settleSetup } from '../engine/setup.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import { stageMigration } from '../storage/migrate.js';
import {
  readSettings,
  saveSettings,
  type BoardChoice,
  type SavedSettings,
} from '../storage/settings.js';
import { Store } from '../storage/store.js';
import type { Changes } from './changes.js';
import type { Surroundings } from './surroundings.js';

/** What the host and the player have asked for, and so which board a new game is on. */
export class Configuration {
  /** Until the attributes have been read, the defaults, with no storage. */
  config: ResolvedConfig = resolveConfig({ storage: false }, {});
  store: Store;
  /** The board that the player picked in place of the host's. */
  choice: BoardChoice | null = null;
  hasBeenRead = false;

  readonly #world: Surroundings;
  readonly #changes: Changes;
  #given: GivenValues = {};
  /** The player's settings are read once, so that another widget's settings never change this one under the player. */
  #saved: SavedSettings = {};
  #hasShownSettings = false;
  /** Why the `game` attribute could not be opened. It is known only once the reader has loaded. */
  #codeProblem: Problem | null = null;

  constructor(world: Surroundings, changes: Changes) {
    this.#world = world;
    this.#changes = changes;
    this.store = this.#openStore(this.config);
  }

  /** The `game` attribute, while it decides the board. */
  get hostCode(): string | null {
    return this.choice || this.#codeProblem ? null : this.config.board.game;
  }

  /** The date in `daily-zone`, as `YYYY-MM-DD`. */
  get today(): string {
    return this.#world.today(this.config.dailyZone);
  }

  /** The date of a new daily board: the one that the host names, or else today's. */
  get day(): string {
    return this.config.board.day ?? this.today;
  }

  /** What is wrong with the host's attributes. */
  get problems(): readonly Problem[] {
    return this.#codeProblem ? [...this.config.problems, this.#codeProblem] : this.config.problems;
  }

  /** Takes the host's values. Returns whether they ask for another board than before. */
  read(given: GivenValues): boolean {
    const before = this.config;
    const place = storagePlaceOf(given, before);
    if (place.storage !== before.storage || place.storageKey !== before.storageKey) {
      this.store = this.#openStore(place);
      this.#saved = readSettings(this.store);
    }
    this.#given = given;
    this.#resolve();
    for (const problem of this.config.problems) {
      if (!before.problems.some(({ message }) => message === problem.message)) this.#warn(problem);
    }

    if (this.hasBeenRead && this.config.board === before.board) return false;
    this.hasBeenRead = true;
    this.#codeProblem = null;
    this.choice = this.config.savedChoice;
    return true;
  }

  /** The player's settings as they were stored, unchecked. */
  get saved(): SavedSettings {
    return this.#saved;
  }

  saveSettings(change: SavedSettings): void {
    saveSettings(this.store, change);
    this.#saved = { ...this.#saved, ...change };
    this.#resolve();
    this.#changes.emit({ type: 'setting' });
  }

  /** Call after an import, which may have changed the settings too. */
  readStoreAgain(): void {
    this.#saved = readSettings(this.store);
    this.#resolve();
    this.onStored();
  }

  /** Call after changing best times or results in the store, so that what shows them is redrawn. */
  onStored(): void {
    this.#changes.emit({ type: 'storage' });
  }

  /** Another tab wrote this key of storage, or with `null` cleared it all. */
  hearOtherTab(key: string | null, isRemoved: boolean): void {
    if (key !== null && !key.startsWith(this.store.root)) return;
    this.store.hearOtherTab(key, isRemoved);
    this.onStored();
  }

  /** The saved settings apply once the host has opened their panel, even without its control. */
  showSettings(): void {
    this.#hasShownSettings = true;
    this.#resolve();
  }

  /** `null` returns to the host's board. A choice is remembered only where the host names none. */
  choose(choice: BoardChoice | null): void {
    this.choice = choice;
    if (choice && !this.config.board.isSet) this.saveSettings({ ...choice });
  }

  /** From now on the other attributes give the board, unless `game` has changed meanwhile. */
  refuseHostCode(code: string, reason: string): void {
    if (code === this.hostCode)
      this.#warn((this.#codeProblem = invalidValue('game', code, reason, 'game')));
  }

  /** A new game on the player's board, or else on the host's. */
  newRecord(): GameRecord {
    const { choice } = this;
    const { board, layoutReading } = this.config;
    const { rows, cols, mines } = choice ?? board;
    const layout = choice || !board.layout ? null : layoutReading.board;
    const setup = settleSetup({
      rows,
      cols,
      mines,
      firstClick: board.firstClick,
      seed: choice ? null : board.seed,
      flagLimit: board.flagLimit,
      winByFlags: board.winByFlags,
      ...dealingOf(board, choice),
      daily: board.daily && !choice ? this.day : null,
      fixed: Boolean(layout),
      start: choice ? undefined : board.start,
    });
    return blankRecord(setup, layout);
  }

  #resolve(): void {
    this.config = resolveConfig(
      this.#given,
      this.#saved,
      this.config,
      this.#hasShownSettings,
      (zone) => this.#world.today(zone),
    );
    this.#changes.emit({ type: 'config' });
  }

  #warn(problem: Problem): void {
    this.#changes.emit({ type: 'problem', problem, isHostsMistake: true });
  }

  #openStore({ storage, storageKey }: StoragePlace): Store {
    const store = new Store(storageKey, storage ? () => this.#world.storage() : null, (message) =>
      this.#changes.emitSoon({ type: 'problem', problem: { code: 'storage', message } }),
    );
    return stageMigration(store);
  }
}
