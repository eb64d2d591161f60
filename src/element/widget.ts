import type { LitElement } from 'lit';
import type { Minefield } from '../engine/minefield.js';
import type { Setup } from '../engine/setup.js';
import type { Stats } from '../engine/statistics.js';
import type { Status } from '../view/shell-model.js';
import { Emitter } from './emitter.js';
import type { ErrorCode } from './events.js';
import type { Change } from './feature.js';
import { Features } from './features.js';
import { Locale } from './locale.js';
import { Options, type GivenValues } from './options.js';
import { Play } from './play.js';
import { Screen } from './screen.js';
import { Ticker } from './ticker.js';

/** What the board shows: the game, or a replay in its place. */
export interface Stage {
  readonly setup: Setup;
  readonly field: Minefield;
  readonly elapsedMs: number;
  readonly stats: Stats;
}

/** The parts of one widget, and the one place through which a change reaches all of them. */
export class Widget {
  readonly host: LitElement;
  readonly events: Emitter;
  readonly options = new Options((message) => this.report('storage', message));
  readonly features = new Features(this);
  readonly locale = new Locale(this);
  readonly play = new Play(this);
  readonly screen = new Screen(this);
  /** Set while a replay is shown. The game waits behind it. */
  replay: (Stage & { stop(): void }) | null = null;
  showProbabilities = false;

  readonly #states: CustomStateSet | undefined;
  readonly #ticker = new Ticker((seconds) => {
    this.events.queue('game-time', { seconds });
    this.changed('tick');
  });

  constructor(host: LitElement) {
    this.host = host;
    // Simulated DOMs, as in a host's unit tests, may lack either.
    this.#states = (host as Partial<HTMLElement>).attachInternals?.().states;
    this.events = new Emitter(host, () => {
      const { setup, elapsedMs } = this.play.session;
      return { rows: setup.rows, cols: setup.cols, mines: setup.mines, elapsedMs };
    });
  }

  get stage(): Stage {
    return this.replay ?? this.play.session;
  }

  get status(): Status {
    return this.replay ? 'replaying' : this.play.session.status;
  }

  configure(given: GivenValues): void {
    const { options, play } = this;
    const isFirst = !play.key;
    const known = options.problems.map(({ message }) => message);
    const wantsNewBoard = options.read(given);
    for (const { code, message } of options.problems) {
      if (!known.includes(message)) this.warn(code, message);
    }
    if (wantsNewBoard) {
      play.wasRestarted = false;
      play.newGame(isFirst);
    }
    this.changed('update');
  }

  setShowProbabilities(shown: boolean): void {
    this.showProbabilities = shown;
    if (shown) this.play.session.assist();
    this.changed('update');
  }

  /** Brings the whole widget up to date, and only then lets the host's listeners run. */
  changed(change: Change): void {
    const { host, features, options, play } = this;
    this.screen.notify(change);
    features.notify(change);

    const { status } = this;
    if (!this.#states?.has(status)) {
      this.#states?.clear();
      this.#states?.add(status);
    }
    this.#ticker.follow(status === 'playing' && host.isConnected ? play.session : null);
    host.requestUpdate();

    if (change === 'update' || change === 'board') {
      if (options.settings.theme === 'classic') features.run('classic');
      if (options.settings.sound) features.run('sound');
      if (options.autosave) features.run('games');
      if (this.showProbabilities || play.session.setup.daily) features.run('assist');
    }
    this.events.flush();
  }

  /** Fires `game-error` with the change in hand, or else as soon as the current script ends. */
  report(code: ErrorCode, message: string): void {
    this.events.queue('game-error', { code, message });
    queueMicrotask(() => this.events.flush());
  }

  /** Reports a mistake of the host's, in the console too. */
  warn(code: ErrorCode, message: string): void {
    console.warn(`<${this.host.localName}>: ${message}`);
    this.report(code, message);
  }

  loadFailed(name: string, error: unknown): void {
    this.screen.tell(this.locale.words.t('loadFailed'));
    this.report('load', `The ${name} part did not load. ${String(error)}`);
    this.events.flush();
  }
}
