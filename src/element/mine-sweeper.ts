import type { TemplateResult } from 'lit';
import { describeLook, type Cell } from '../engine/cell.js';
import { indexAt } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import type { Stats } from '../engine/statistics.js';
import { addLocale } from '../i18n/catalogue.js';
import type { Messages } from '../i18n/messages.js';
import type { Session } from '../session/session.js';
import { readBestTimes, type BestTime } from '../storage/best-times.js';
import type { Status } from '../view/shell-model.js';
import { configOf, type Config } from './config.js';
import type Games from './features/games.js';
import type { Hint } from './hint.js';
import { Presence } from './presence.js';
import { StyledElement } from './styled.js';
import { Widget } from './widget.js';

/**
 * A complete game of Minesweeper.
 *
 * @tagname mine-sweeper
 * @attr {string} lang - A language tag. By default the nearest `lang` above, else English.
 */
export class MineSweeper extends StyledElement {
  /** Adds a language, or rewords part of one. A missing message falls back to English. */
  static addLocale(tag: string, messages: Partial<Messages>): void {
    addLocale(tag, messages);
  }

  readonly #parts = new Widget(this);
  readonly #presence = new Presence(() => this.#widget);

  /** Lets a replay that is still loading see that it has been stopped. */
  #replayStops = 0;

  /** The widget, with any pending attribute change applied. */
  get #widget(): Widget {
    // Listeners of the events that this fires may change attributes again.
    while (this.hasChanges) this.#parts.configure(this.takeChanges());
    return this.#parts;
  }

  /** `ready`, `preparing`, `playing`, `paused`, `won`, `lost` or `replaying`. */
  get status(): Status {
    return this.#widget.status;
  }

  /** The values in force, under the property names. */
  get config(): Config {
    return configOf(this.#widget);
  }

  /** Milliseconds of play since the first reveal. */
  get elapsedMs(): number {
    return this.#widget.stage.elapsedMs;
  }

  /** Mines minus flags. It may be negative. */
  get minesLeft(): number {
    return this.#widget.stage.field.minesLeft;
  }

  /** Click counts and 3BV. What depends on covered cells is `null` until the game ends. */
  get stats(): Stats {
    return this.#widget.stage.stats;
  }

  /** The ten best times of this configuration, fastest first. */
  get bestTimes(): BestTime[] {
    const { options, play } = this.#widget;
    return readBestTimes(options.store, play.key).map(({ elapsedMs, date }) => ({
      elapsedMs,
      date,
    }));
  }

  /** Whether each covered cell shows its chance of a mine. A game played so is not ranked. */
  get showProbabilities(): boolean {
    return this.#parts.showProbabilities;
  }

  set showProbabilities(shown: boolean) {
    // Before there is a game, the host may have more to set, and no one can hear an error yet.
    if (this.#parts.play.key) this.#widget.setShowProbabilities(Boolean(shown));
    else this.#parts.showProbabilities = Boolean(shown);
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
    const { field } = this.#widget.stage;
    return describeLook(field.looks[indexAt(field, row, col)]);
  }

  /** Starts a game on a new board. */
  newGame(): void {
    this.#widget.play.restart('newGame');
  }

  /** Starts again on the same board. The game is not ranked. */
  retry(): void {
    this.#widget.play.restart('retry');
  }

  /** Stops the clock and hides the board. Returns whether a game was running. */
  pause(): boolean {
    return this.#widget.play.apply('pause');
  }

  /** Goes on after a pause. Returns whether the game was paused. */
  resume(): boolean {
    return this.#widget.play.apply('resume');
  }

  /** Takes back the last move, a losing one too. Returns whether there was one. */
  undo(): boolean {
    return this.#widget.play.apply('undo');
  }

  /** Shows the next step and why. `null` when the game is over or has moved on meanwhile. */
  async hint(): Promise<Hint | null> {
    const { features, play } = this.#widget;
    const { position } = play.session;
    return (await features.use('assist')).hints.give(position);
  }

  /** The game as it stands, as URL-safe text. The code holds the mines. */
  async save(): Promise<string> {
    const { record } = this.#widget.play.session;
    return this.#withGames((games, session) => games.encode(record, session));
  }

  /** Opens a code from `save()`, paused if unfinished. A bad code rejects, and the game stays. */
  async load(code: string): Promise<void> {
    return this.#withGames((games, session) => games.load(code, session));
  }

  /** Plays back a code, or without one the current game. A bad code rejects. */
  async replay(code?: string): Promise<void> {
    const stops = this.#replayStops;
    return this.#withGames((games, session) => {
      if (stops === this.#replayStops) games.replay(code, session);
    });
  }

  /** Leaves a replay for the game as it was. */
  stopReplay(): void {
    this.#replayStops++;
    this.#widget.replay?.stop();
  }

  /** Forgets the best times of this configuration, and their replays. */
  clearBestTimes(): void {
    this.#widget.play.clearBestTimes();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#presence.connect(this.#parts);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#presence.disconnect(this);
  }

  /** @internal */
  protected override scheduleUpdate(): void {
    this.#presence.settle();
    void super.scheduleUpdate();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#parts.screen.render();
  }

  /** @internal */
  protected override updated(): void {
    this.#parts.screen.draw();
  }

  /** Names the session of the call, because the host may have moved on before the part is there. */
  async #withGames<Result>(work: (games: Games, calledOn: Session) => Result): Promise<Result> {
    const { features, play } = this.#widget;
    const { session } = play;
    const games = await features.use('games');
    // Applies attributes that were set meanwhile.
    void this.#widget;
    return work(games, session);
  }

  #move(action: Action, row: number, col: number): boolean {
    const { play, stage } = this.#widget;
    return play.move(action, indexAt(stage.field, row, col));
  }
}
