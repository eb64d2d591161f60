import { html, nothing, render } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { NO_CELL } from '../../engine/grid.js';
import { consume } from '../../input/grid-keys.js';
import { commandKey } from '../../input/keys.js';
import type { GameRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { Tier } from '../../session/scene.js';
import { button, type ButtonOptions } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import type { Feature, FeatureContext, Intent } from '../feature.js';
import type { ReplaySource } from '../services.js';
import { replayBar, replayEnding, replayResult, replayStyles, replayTime } from './bar.js';
import type { ReplayClock } from './clock.js';
import { pointerPath, pointerStyles } from './pointer.js';
import { Replay } from './scene.js';

const LAST_MOVE: Decoration = { part: 'last-move' };

/** Makes replays, and gives them their bar and their keys. */
class Replays implements Feature {
  readonly styles = [replayStyles, pointerStyles];
  watched: Replay | undefined;
  readonly #context: FeatureContext;
  readonly #playButton = createRef<HTMLElement>();
  #observer: IntersectionObserver | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  get #clock(): ReplayClock | undefined {
    return this.watched?.clock;
  }

  run(signal: AbortSignal): void {
    const { table } = this.#context;
    const { record } = table.shown;
    if (record && !signal.aborted) void table.open(this.sceneOf(record), 'player');
  }

  seek(ms: number): boolean {
    this.#clock?.seek(ms);
    return this.watched !== undefined;
  }

  sceneOf(record: GameRecord, source: ReplaySource = {}): Replay {
    const { game } = this.#context.table;
    const trace = source.trace ?? (record.layout === game.field.layout ? game.trace : undefined);
    return new Replay(
      record,
      { ...source, trace },
      {
        onOpen: (replay) => this.#begin(replay),
        onClose: (replay) => {
          if (replay !== this.watched) return;
          this.watched = undefined;
          this.#observer?.disconnect();
        },
        onFrame: (moved) => this.#onFrame(moved),
      },
    );
  }

  onChange({ type }: Change): void {
    const { watched } = this;
    if (type === 'disconnect') watched?.pause();
    if (type === 'connect' && watched && !watched.source.plays) this.#playFromStart();
  }

  decorate(index: number): Decoration | undefined {
    return index === this.#clock?.lastIndex ? LAST_MOVE : undefined;
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { watched: replay } = this;
    this.#drawPointer();
    if (!replay) return {};
    const { words } = screen;
    const { record, clock } = replay;
    // The game beneath has its own button for that.
    const isPlayable =
      record.layout && record.layout !== table.game.field.layout && table.picture.allows('retry');
    const play = () =>
      void table.open(table.createGame(replay.challenge(), 'code', 'shared'), 'player');
    return {
      tools: replayBar(words, replay, this.#playButton, () => table.close(Tier.study, 'player')),
      summary: html`<div class="study">
        <span>${replayTime(words, clock)}</span>${this.#studyButtons()}
      </div>`,
      note: replayEnding(words, replay, isPlayable ? play : undefined),
    };
  }

  takeKey(event: KeyboardEvent): boolean {
    const clock = this.#clock;
    // A panel over the replay has its own use for Escape.
    if (!clock || (event.target as Element).closest('[role=dialog]')) return false;
    const command = commandKey(event);
    if (event.key !== 'Escape' && command !== 'pause') return false;
    consume(event);
    if (command !== 'pause') this.#context.table.close(Tier.study, 'player');
    else if (!event.repeat) clock.toggle();
    return true;
  }

  /** A hint is about one position, so asking for it stops the replay there. */
  intercept(intent: Intent): boolean {
    if (intent === 'hint') this.#clock?.pause();
    return false;
  }

  #begin(replay: Replay): void {
    const { table, screen } = this.#context;
    const { plays } = (this.watched = replay).source;
    if (plays === 'in-view') this.#playInView();
    if (!plays && table.isConnected) replay.clock.play();
    if (!screen.focused) return;
    screen.say(screen.words.t('replay'), replayResult(screen.words, replay));
    void screen.focus(this.#playButton);
  }

  #playFromStart(): void {
    const { watched } = this;
    if (watched && !watched.position && !watched.isPlaying) watched.clock.play();
  }

  /** A replay far down a page must not be over before its reader comes. */
  #playInView(): void {
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    this.#observer = new IntersectionObserver(
      (entries, observer) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        this.#playFromStart();
      },
      { threshold: 0.3 },
    );
    this.#observer.observe(this.#context.screen.board.viewport.element);
  }

  #studyButtons(): unknown {
    const { table, screen, run } = this.#context;
    const isOver = table.shown.field.isOver;
    const tool = (
      name: 'hint' | 'probabilities' | 'review',
      onClick: () => void,
      more?: Partial<ButtonOptions>,
    ) =>
      offers(table.config, name)
        ? button({
            part: `${name}-button`,
            label: screen.words.t(name),
            icon: ICONS[name],
            onClick,
            ...more,
          })
        : nothing;
    return [
      tool('hint', () => run('hint'), { disabled: isOver }),
      tool('probabilities', () => table.apply('probabilities'), {
        pressed: table.picture.showProbabilities,
      }),
      tool('review', () => run('review')),
    ];
  }

  #drawPointer(): void {
    const { watched } = this;
    const trace = watched?.source.trace;
    render(
      trace ? pointerPath(trace, watched.elapsedMs) : nothing,
      this.#context.screen.board.effects,
    );
  }

  #onFrame(moved: boolean): void {
    const { screen } = this.#context;
    screen.update();
    // A listener of the host's may have closed the replay.
    if (!this.#clock || !moved) return;
    const { lastIndex, isPlaying, playback } = this.#clock;
    if (lastIndex === NO_CELL) return;
    screen.pointAt(lastIndex, false);
    // Moves are read out one step at a time. At full speed they would drown one another.
    if (isPlaying || !screen.focused) return;
    const { words } = screen;
    const { field } = playback;
    screen.say(words.position(field, lastIndex), words.cellNames[field.looks[lastIndex]]);
  }
}

export default (context: FeatureContext) => new Replays(context);
