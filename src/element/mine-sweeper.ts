import type { CSSResultGroup, TemplateResult } from 'lit';
import type { GivenValues } from '../config/attributes.js';
import type { PanelName } from '../config/controls.js';
import type { PlayerData } from '../data/format.js';
import { describeLook, type Cell } from '../engine/cell.js';
import { dayIn } from '../engine/daily.js';
import { indexAt } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import type { Stats } from '../engine/statistics.js';
import { viewOf, type View } from '../engine/view.js';
import { Features } from '../features/features.js';
import type { FeatureContext } from '../features/feature.js';
import { judgeMoves } from '../features/guessing/judge-moves.js';
import type { Hint, HintOptions } from '../features/hint/hint.js';
import { hostBoard } from '../features/host-board.js';
import { enterRoom, openFile, playCode, readCode, watch } from '../features/shared/requests.js';
import type { RoomInfo } from '../features/together/room-info.js';
import { addLocale } from '../i18n/catalogue.js';
import type { Messages } from '../i18n/messages.js';
import type { RoomMode, RoomSettings } from '../room/protocol.js';
import { configInForce, type Config } from '../session/config-in-force.js';
import { moveWithEasyFlags } from '../session/easy-flags.js';
import type { Status } from '../session/picture.js';
import { Tier } from '../session/scene.js';
import { Table } from '../session/table.js';
import { Ticker } from '../session/ticker.js';
import { clearBestTimes, readBestTimes, type BestTime } from '../storage/best-times.js';
import { dailyHistory, type DailyHistory } from '../storage/daily.js';
import { readTotals } from '../storage/totals.js';
import { Screen } from '../view/screen.js';
import { styles } from '../view/styles/index.js';
import { AttributedElement } from './attributes.js';
import { EventController } from './controllers/events.js';
import { InputController } from './controllers/input.js';
import { LanguageController } from './controllers/language.js';
import { PresenceController } from './controllers/presence.js';

/** The ranked games of one configuration. */
export interface GameTotals {
  games: number;
  wins: number;
  /** Wins in a row, up to the last game. */
  streak: number;
  bestStreak: number;
}

/**
 * A complete game of Minesweeper.
 *
 * @tagname mine-sweeper
 * @slot menu - The host's own buttons, in the row of those that open panels.
 * @slot tools - The host's own buttons, in the row under the board.
 * @slot result - What shows on the card of the result, once a game has ended.
 * @attr {string} lang - A language tag. By default the nearest `lang` above, else English.
 */
export class MineSweeper extends AttributedElement {
  /** @internal */
  static override styles: CSSResultGroup = styles;

  /** Adds a language, or rewords part of one. A missing message falls back to English. */
  static addLocale(tag: string, messages: Partial<Messages>): void {
    addLocale(tag, messages);
  }

  readonly #table: Table = new Table({
    now: () => performance.now(),
    today: dayIn,
    storage: () => localStorage,
    isHidden: () =>
      (this.ownerDocument.hidden && this.#table.config.autoPause) ||
      (this.hasUpdated && !this.isConnected),
    applyAttributes: () => this.#applyAttributes(),
    deal: async (...request) => (await this.#features.loader.use('no-guess')).deal(...request),
    judge: (game) => judgeMoves(this.#features.loader, game),
    hostBoard: (...request) => hostBoard(this.#features.context, ...request),
  });
  readonly #language: LanguageController;
  readonly #screen: Screen;
  readonly #features: Features;
  readonly #input: InputController;
  #applied: GivenValues | undefined;

  constructor() {
    super();
    const table = this.#table;
    // Each of these hears a change, and an update, in the order in which they are made here.
    new EventController(this, table, () => this.#roomScene?.info ?? null);
    new PresenceController(this, () => this.#applyAttributes());
    new Ticker(table);
    this.#language = new LanguageController(this, (name, error) =>
      this.#features.loader.reportFailure(name, error),
    );
    this.#screen = new Screen(this, {
      words: () => this.#language.words,
      picture: () => table.picture,
    });
    table.changes.listen((change) => this.#screen.onChange(change));
    this.#features = new Features(table, this.#screen, this);
    this.#input = new InputController(this, table, this.#screen, this.#features);
    this.upgradeProperty('showProbabilities');
    this.upgradeProperty('flagMode');
  }

  /** `ready`, `preparing`, `playing`, `paused`, `won`, `lost` or `replaying`. */
  get status(): Status {
    return this.#applyAttributes().shown.status;
  }

  /** The values in force, under the property names. */
  get config(): Config {
    return configInForce(this.#applyAttributes(), this.#language.words.language.tag);
  }

  /** Milliseconds of play since the first reveal. */
  get elapsedMs(): number {
    return this.#applyAttributes().shown.elapsedMs;
  }

  /** Mines minus flags. It may be negative. */
  get minesLeft(): number {
    return this.#applyAttributes().shown.field.minesLeft;
  }

  /** Click counts and 3BV. What depends on covered cells is `null` until the game ends. */
  get stats(): Stats {
    return this.#applyAttributes().shown.stats;
  }

  /** The ten best times of this configuration, fastest first. */
  get bestTimes(): BestTime[] {
    const { configuration, game } = this.#applyAttributes();
    return readBestTimes(configuration.store, game.key).map(({ elapsedMs, date }) => ({
      elapsedMs,
      date,
    }));
  }

  /** The ranked games, wins and streaks of this configuration. */
  get totals(): GameTotals {
    const { configuration, game } = this.#applyAttributes();
    const { games, wins, streak, bestStreak } = readTotals(configuration.store, game.key);
    return { games, wins, streak, bestStreak };
  }

  /** Today's date, the streak and every day's result, for this size and seed. `null` without `daily`. */
  get days(): DailyHistory | null {
    const { configuration, config } = this.#applyAttributes();
    const { board } = config;
    return board.daily ? dailyHistory(configuration.store, board, configuration.today) : null;
  }

  /** A copy of the position, as `/solver` takes it. */
  get view(): View {
    return viewOf(this.#applyAttributes().shown.field);
  }

  /** The room that the player is in, or `null`. */
  get room(): RoomInfo | null {
    this.#applyAttributes();
    return this.#roomScene?.info ?? null;
  }

  /** Whether a plain click or tap marks, once a cell is open. */
  get flagMode(): boolean {
    return (this.#applied ? this.#applyAttributes() : this.#table).modes.flagMode;
  }

  set flagMode(isOn: boolean) {
    this.#setMode('flagMode', isOn);
  }

  /** Whether each covered cell shows its chance of a mine. A game played so is not ranked. */
  get showProbabilities(): boolean {
    return this.#table.picture.showProbabilities;
  }

  set showProbabilities(shown: boolean) {
    this.#setMode('showProbabilities', shown);
  }

  /** Opens a cell. Returns whether anything changed. */
  reveal(row: number, col: number): boolean {
    return this.#move('reveal', row, col);
  }

  /** Moves a covered cell to its next mark. Returns whether anything changed. */
  mark(row: number, col: number): boolean {
    return this.#move('mark', row, col);
  }

  /**
   * Opens the unflagged neighbours of an open cell whose flags equal its number. Returns whether
   * anything changed.
   */
  chord(row: number, col: number): boolean {
    return this.#move('chord', row, col);
  }

  /** What the player sees of a cell. */
  cellAt(row: number, col: number): Cell {
    const { field } = this.#applyAttributes().shown;
    return describeLook(field.looks[indexAt(field, row, col)]);
  }

  /** Starts a game on a new board. */
  newGame(): void {
    this.#applyAttributes().newGame();
  }

  /** Starts again on the same board. The game is not ranked. */
  retry(): void {
    this.#applyAttributes().retry();
  }

  /** Stops the clock and hides the board. Returns whether a game was running. */
  pause(): boolean {
    return this.#applyAttributes().apply('pause');
  }

  /** Goes on after a pause. Returns whether the game was paused. */
  resume(): boolean {
    return this.#applyAttributes().apply('resume');
  }

  /**
   * Takes back the last move, a losing one too, or else the player's start of a new game over an
   * unfinished one. Returns whether there was one.
   */
  undo(): boolean {
    return this.#applyAttributes().apply('undo');
  }

  /**
   * Shows the next step and why, or the step nearest to the cell `near`. `null` when the game is over
   * or has moved on meanwhile.
   */
  async hint(options?: HintOptions): Promise<Hint | null> {
    const signal = this.#applyAttributes().signal('move', 'undo', 'frame');
    return (await this.#features.loader.use('hint')).give(signal, options?.near);
  }

  /** The player's game as it stands, even behind a replay, as URL-safe text. The code holds the mines. */
  async save(): Promise<string> {
    const [record, saves] = await Promise.all([
      this.#applyAttributes().save(),
      this.#features.loader.use('saves'),
    ]);
    return saves.encode(record);
  }

  /**
   * Opens a code from `save()`, paused if unfinished. Another game that is under way waits behind
   * it. A bad code rejects, and the game stays.
   */
  async load(code: string): Promise<void> {
    return playCode(this.#context, code, 'host');
  }

  /** Plays back a code, or without one the current game. A bad code rejects. */
  async replay(code?: string): Promise<void> {
    const context = this.#context;
    const hasCode = code !== undefined && code !== null;
    await watch(context, hasCode ? readCode(context, code) : this.#table.save(), 'host');
  }

  /** Moves a replay to a time, and pauses it. Returns whether one is shown. */
  seek(ms: number): boolean {
    this.#applyAttributes();
    return this.#features.loader.peek('replay')?.seek(ms) ?? false;
  }

  /**
   * Opens a file, bytes or text: a replay is shown, a board is played, and a position is displayed. A
   * game that is under way waits behind it. A bad one rejects, and the game stays.
   */
  async open(fileOrText: Blob | ArrayBuffer | ArrayBufferView | string): Promise<void> {
    return openFile(this.#context, fileOrText, 'host');
  }

  /** Leaves a replay, or a position that was opened, for the game as it was. */
  stopReplay(): void {
    this.#applyAttributes().close(Tier.study, 'host');
  }

  /**
   * Leaves a loaded or shared game for the player's own, and calls off one that is still loading.
   * Returns whether one was in front.
   */
  backToGame(): boolean {
    return this.#applyAttributes().close(Tier.guest, 'player');
  }

  /** Opens the panel of a control, whatever `controls` says. Any other name rejects. */
  async openPanel(name: PanelName): Promise<void> {
    this.#applyAttributes();
    await this.#features.openPanel(name, this.isConnected && this.updateComplete);
    if (this.isConnected) await this.updateComplete;
  }

  /** Closes the panel that is open, or about to open. */
  async closePanel(): Promise<void> {
    this.#features.closePanel();
    if (this.isConnected) await this.updateComplete;
  }

  /** Makes a room on `server` with this board's size and mines, and joins it. Resolves to its id. */
  async createRoom(mode: RoomMode): Promise<string> {
    return enterRoom(this.#context, { mode }, 'host');
  }

  /** Joins the room of an id or a link, or watches it without a seat. A refusal rejects, and the game stays. */
  async joinRoom(id: string, options?: { watch?: boolean }): Promise<void> {
    await enterRoom(this.#context, { room: id, watch: options?.watch }, 'host');
  }

  /** Gives up the seat, and goes back to the game as it was. */
  leaveRoom(): void {
    this.#applyAttributes().close(Tier.live, 'host');
  }

  /**
   * A round begins when everyone who is connected is ready. During one, `true` gives it up, or joins
   * it if the player has had no part in it.
   */
  setReady(ready: boolean): void {
    this.#applyAttributes();
    this.#roomScene?.client.setReady(Boolean(ready));
  }

  /**
   * Starts the round without those who are not ready. A ready player may, once at least half of the
   * connected ones are. Returns whether the request was sent.
   */
  startRound(): boolean {
    this.#applyAttributes();
    return this.#roomScene?.client.startRound() ?? false;
  }

  /** Sets any of `mode`, `rows`, `cols` and `mines` for the room's next round. A refusal rejects. */
  async configureRoom(settings: Partial<RoomSettings>): Promise<void> {
    return (await this.#context.use('together')).configure(settings);
  }

  /** The player's results, settings and unfinished games, as plain JSON. Equal data gives equal JSON. */
  async exportData(): Promise<PlayerData> {
    const {
      configuration: { store },
      use,
    } = this.#context;
    return (await use('data')).exportFrom(store);
  }

  /**
   * Merges a result of `exportData()` or its text, of any version. Every widget of the page shows
   * the outcome. Bad data rejects with the cause, and changes nothing.
   */
  async importData(data: PlayerData | string): Promise<void> {
    const {
      configuration: { store },
      use,
    } = this.#context;
    await (await use('data')).importInto(store, data);
  }

  /** Forgets the best times of this configuration, and their replays. */
  clearBestTimes(): void {
    const { configuration, game } = this.#applyAttributes();
    clearBestTimes(configuration.store, game.key);
    configuration.onStored();
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // Lit's sheets belong to the script's document. For any other, the screen makes copies.
    if (this.ownerDocument === document) return super.createRenderRoot();
    const { shadowRootOptions } = this.constructor as typeof MineSweeper;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  /** @internal */
  protected override scheduleUpdate() {
    if (!this.#screen.needsBreak) return super.scheduleUpdate();
    return new Promise((resolve) => setTimeout(resolve)).then(() => super.scheduleUpdate());
  }

  /** @internal */
  protected override render(): TemplateResult {
    const input = this.#input;
    return this.#screen.render({
      config: this.#table.config,
      notices: this.#table.configuration.problems.map(({ message }) => message),
      press: input.press,
      layers: this.#features.loader.loaded,
      run: (command) => input.run(command),
      onKey: (event) => input.onKey(event),
    });
  }

  get #context(): FeatureContext {
    this.#applyAttributes();
    return this.#features.context;
  }

  get #roomScene() {
    return this.#features.loader.peek('together')?.current();
  }

  /** Lit would apply a change of attributes at the next render, but a method must see it at once. */
  #applyAttributes(): Table {
    // Listeners of the events that this fires may change attributes again.
    while (this.#applied !== this.given) this.#table.configure((this.#applied = this.given));
    return this.#table;
  }

  #setMode(mode: keyof Table['modes'], isOn: boolean): void {
    // Before there is a game, the host may have more to set, and no one can hear an error yet.
    if (this.#applied) this.#applyAttributes();
    if (mode === 'showProbabilities' && isOn) this.#table.showProbabilities(true);
    else this.#table.setMode(mode, Boolean(isOn));
  }

  #move(action: Action, row: number, col: number): boolean {
    const table = this.#applyAttributes();
    table.makeWayForScript();
    return moveWithEasyFlags(table, action, indexAt(table.shown.field, row, col), 'host');
  }
}
