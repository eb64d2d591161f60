import { dailySeed } from '../../../engine/daily.js';
import { NO_CELL } from '../../../engine/grid.js';
import type { Minefield } from '../../../engine/minefield.js';
import type { Setup } from '../../../engine/setup.js';
import type { Stats } from '../../../engine/statistics.js';
import { consume } from '../../../input/grid-keys.js';
import { commandKey } from '../../../input/keys.js';
import { replayBar, replayTime } from '../../../panels/replay-bar.js';
import { ReplayClock } from '../../../panels/replay-clock.js';
import type { GameRecord } from '../../../replay/record.js';
import type { Decoration } from '../../../view/cell.js';
import type { Extras } from '../../../view/shell-model.js';
import type { Change } from '../../feature.js';
import type { Stage, Widget } from '../../widget.js';

const LAST_MOVE: Decoration = { part: 'last-move' };

/** Shows a recorded game in place of the current one, which waits with its clock stopped. */
export class Replay implements Stage {
  setup!: Setup;
  readonly #widget: Widget;
  #clock: ReplayClock | undefined;
  #wasPlaying = false;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get field(): Minefield {
    return this.#clock!.playback.field;
  }

  get elapsedMs(): number {
    return Math.floor(this.#clock!.playback.timeMs);
  }

  get stats(): Stats {
    return this.#clock!.playback.stats;
  }

  start(record: GameRecord): void {
    const widget = this.#widget;
    const { host, play } = widget;
    const hadFocus = host.shadowRoot?.activeElement;
    // The session is paused directly, because watching a replay fires none of the game's events.
    if (!this.#clock) this.#wasPlaying = play.session.pause();
    this.#clock?.pause();
    this.#clock = new ReplayClock(record, (moved) => this.#onFrame(moved));
    this.setup = record.setup;
    // Someone else's game on the same daily board shows its mines.
    if (record.setup.daily && dailySeed(record.setup) === dailySeed(play.session.setup))
      play.session.assist();
    widget.replay = this;
    if (host.isConnected) this.#clock.play();
    widget.changed('replay');
    if (!hadFocus) return;
    widget.screen.announcer.say(widget.locale.words.t('replay'));
    void host.updateComplete.then(() =>
      host.shadowRoot!.querySelector<HTMLElement>('.play-button')?.focus({ preventScroll: true }),
    );
  }

  stop(): void {
    const { play, host } = this.#widget;
    this.#widget.replay = null;
    if (this.#wasPlaying) play.session.resume();
    this.#widget.changed('replay');
    if (document.hidden || !host.isConnected) play.apply('pause');
  }

  notify(change: Change): void {
    const isShown = this.#widget.replay === this;
    if (!isShown || change === 'disconnect') this.#clock?.pause();
    if (!isShown) this.#clock = undefined;
    if (change === 'connect' && this.#clock?.playback.position === 0 && !this.#clock.isPlaying)
      this.#clock.play();
  }

  decorate(index: number): Decoration | undefined {
    return index === this.#clock?.lastIndex ? LAST_MOVE : undefined;
  }

  render(): Extras {
    const clock = this.#clock;
    if (!clock) return {};
    const { words } = this.#widget.locale;
    return {
      tools: replayBar(words, clock, () => this.stop()),
      summary: replayTime(words, clock),
    };
  }

  claimKey(event: KeyboardEvent): boolean {
    const clock = this.#clock;
    // A panel over the replay has its own use for Escape.
    if (!clock || (event.target as Element).closest('.panel')) return false;
    const command = commandKey(event);
    // Its button is hidden, and the key would unrank the game behind the replay unseen.
    if (command === 'probabilities') return true;
    if (event.key !== 'Escape' && command !== 'pause') return false;
    consume(event);
    if (command !== 'pause') this.stop();
    else if (!event.repeat) clock.toggle();
    return true;
  }

  #onFrame(moved: boolean): void {
    const { host, screen, locale } = this.#widget;
    const { lastIndex, isPlaying } = this.#clock!;
    host.requestUpdate();
    if (!moved || lastIndex === NO_CELL) return;
    screen.pointAt(lastIndex, false);
    // Moves are read out one step at a time. At full speed they would drown one another.
    if (isPlaying || !host.shadowRoot!.activeElement) return;
    const { words } = locale;
    const { field } = this;
    screen.announcer.say(words.position(field, lastIndex), words.cellNames[field.looks[lastIndex]]);
  }
}
