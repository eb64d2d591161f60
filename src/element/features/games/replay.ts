import type { Minefield } from '../../../engine/minefield.js';
import type { Stats } from '../../../engine/statistics.js';
import { consume } from '../../../input/grid-keys.js';
import { commandKey } from '../../../input/keys.js';
import { replayBar, replayTime } from '../../../panels/replay-bar.js';
import { Player } from '../../../panels/player.js';
import type { GameRecord } from '../../../replay/record.js';
import type { Decoration } from '../../../view/cell.js';
import type { Extras } from '../../../view/shell-model.js';
import type { Change } from '../../feature.js';
import type { Stage, Widget } from '../../widget.js';

const LAST_MOVE: Decoration = { part: 'last-move' };

/** Shows a recorded game in place of the current one, which waits with its clock stopped. */
export class Replay implements Stage {
  readonly #widget: Widget;
  #player: Player | undefined;
  #wasPlaying = false;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get field(): Minefield {
    return this.#player!.playback.field;
  }

  get elapsedMs(): number {
    return Math.floor(this.#player!.playback.timeMs);
  }

  get stats(): Stats {
    return this.#player!.playback.stats;
  }

  start(record: GameRecord): void {
    const widget = this.#widget;
    const { host, play } = widget;
    const hadFocus = host.shadowRoot?.activeElement;
    // The session is paused directly, because watching a replay fires none of the game's events.
    if (!this.#player) this.#wasPlaying = play.session.pause();
    this.#player?.pause();
    this.#player = new Player(record, (moved) => this.#onFrame(moved));
    widget.replay = this;
    if (host.isConnected) this.#player.play();
    widget.changed('replay');
    if (!hadFocus) return;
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
    if (!isShown || change === 'disconnect') this.#player?.pause();
    if (!isShown) this.#player = undefined;
  }

  decorate(index: number): Decoration | undefined {
    return index === this.#player?.lastIndex ? LAST_MOVE : undefined;
  }

  render(): Extras {
    const player = this.#player;
    if (!player) return {};
    const { words } = this.#widget.locale;
    return {
      tools: replayBar(words, player, () => this.stop()),
      summary: replayTime(words, player),
    };
  }

  claimKey(event: KeyboardEvent): boolean {
    const player = this.#player;
    // A panel over the replay has its own use for Escape.
    if (!player || (event.target as Element).closest('.panel')) return false;
    if (event.key === 'Escape') this.stop();
    else if (commandKey(event) === 'pause') player.toggle();
    else return false;
    consume(event);
    return true;
  }

  #onFrame(moved: boolean): void {
    const { host, screen } = this.#widget;
    if (moved && this.#player!.lastIndex >= 0) screen.pointAt(this.#player!.lastIndex, false);
    host.requestUpdate();
  }
}
