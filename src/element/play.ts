import { positionOf } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import { Session } from '../session/session.js';
import { clearBestTimes, readBestTimes } from '../storage/best-times.js';
import { configurationKey } from '../storage/configuration-key.js';
import { Results, type Standing } from '../storage/results.js';
import type { Widget } from './widget.js';

const UNRANKED: Standing = { ranked: false, isBest: false, entry: null };

/** Passes commands to the current session, and tells the rest of the widget what came of them. */
export class Play {
  session!: Session;
  /** The configuration under which this game's results are stored. */
  key = '';
  standing = UNRANKED;
  wasRestarted = false;
  readonly results = new Results();
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** Read each time, because other widgets and tabs write to the same list. */
  get bestMs(): number | null {
    return readBestTimes(this.#widget.options.store, this.key)[0]?.elapsedMs ?? null;
  }

  /** Replaces the game. `isQuiet` leaves out `game-reset`. */
  open(record: GameRecord, isQuiet = false): void {
    const { setup, layout } = record;
    this.#widget.replay = null;
    this.session = new Session(record, () => performance.now());
    this.key = configurationKey(setup, layout);
    this.standing = UNRANKED;
    if (!isQuiet) this.#widget.events.queue('game-reset');
    this.#widget.changed('board');
  }

  newGame(isFirst = false): void {
    const { options, features } = this.#widget;
    const code = options.game;
    const record = options.newRecord();
    if (!code) return this.open(record, isFirst);

    // The other attributes give the board that waits here, and that is played if the code is bad.
    this.open(record, true);
    const { session } = this;
    session.preparing = true;
    features.run(
      'games',
      (games) => games.openHostCode(code, session, isFirst),
      () => this.stopPreparing(session),
    );
    this.#widget.changed('update');
  }

  /** Starts again at someone's wish, which no saved game that is still loading may override. */
  restart(how: 'newGame' | 'retry'): void {
    this.wasRestarted = true;
    this[how]();
  }

  retry(): void {
    const { setup, field, timeToBeat, preparing } = this.session;
    if (preparing) return this.newGame();
    this.open({ ...blankRecord(setup, field.layout, false), timeToBeat });
  }

  move(action: Action, index: number): boolean {
    const widget = this.#widget;
    const { session } = this;
    const { field } = session;
    if (!session.acceptsMoves || widget.replay) return false;
    const obstacle = action === 'reveal' && session.obstacleAt(index);
    if (obstacle === 'board') return this.#prepare(index);
    if (obstacle) {
      widget.screen.tell(widget.locale.words.t('useStart'));
      return false;
    }

    const { status, opened: openedBefore } = field;
    if (widget.showProbabilities) session.assist();
    const changed = session.move(action, index, widget.options.settings.questionMarks);
    const opened = field.opened - openedBefore;
    widget.screen.showMove(action, changed, opened);
    if (!changed.length) return false;

    const { events } = widget;
    const { minesLeft } = field;
    if (status === 'ready' && field.status !== 'ready') events.queue('game-start');
    events.queue('game-move', { action, ...positionOf(field, index), opened, minesLeft });
    if (field.isOver) this.#finish();
    widget.changed(field.isOver ? 'end' : 'move');
    return true;
  }

  /** Pauses, resumes or undoes. Returns whether that changed anything. */
  apply(command: 'pause' | 'resume' | 'undo'): boolean {
    const widget = this.#widget;
    if (widget.replay || !this.session[command]()) return false;
    this.standing = UNRANKED;
    widget.events.queue(`game-${command}`);
    widget.changed(command);
    return true;
  }

  stopPreparing(session: Session): void {
    session.preparing = false;
    this.#widget.changed('update');
  }

  clearBestTimes(): void {
    clearBestTimes(this.#widget.options.store, this.key);
    this.results.forget();
    this.#widget.changed('update');
  }

  #prepare(index: number): true {
    const { session } = this;
    session.preparing = true;
    this.#widget.features.run(
      'assist',
      (assist) => assist.noGuess.prepare(session, index),
      () => this.stopPreparing(session),
    );
    this.#widget.changed('update');
    return true;
  }

  #finish(): void {
    const { events, features, options } = this.#widget;
    const { session } = this;
    const { field, stats, elapsedMs } = session;
    const won = field.status === 'won';
    if (session.ranked) this.standing = this.results.add(options.store, this.key, won, elapsedMs);

    const { ranked, isBest, entry } = this.standing;
    if (won) events.queue('game-win', { ranked, isBest, bestMs: this.bestMs, stats });
    else events.queue('game-loss', { ...positionOf(field, field.hit), stats });

    if (entry) {
      // A listener may start another game before that part has loaded.
      const { key } = this;
      const { record } = session;
      features.run('bestReplays', (replays) => replays.keep(key, entry, record));
    }
    if (!won && options.controls.includes('hint')) {
      features.run('assist', (assist) => assist.hints.review(session));
    }
  }
}
