import { html, nothing, render } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { NO_CELL } from '../../engine/grid.js';
import { consume } from '../../input/grid-keys.js';
import { commandKey } from '../../input/keys.js';
import type { GameRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { button, type ButtonOptions } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import type { Feature, FeatureContext, ReplaySource, Wish } from '../feature.js';
import { challengeFrom } from '../shared/challenge.js';
import { replayBar, replayEnding, replayResult, replayStyles, replayTime } from './bar.js';
import type { ReplayClock } from './clock.js';
import { pointerPath, pointerStyles } from './pointer.js';
import { Replay } from './replay.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'replay' | 'run' | 'confirm'>;

const LAST_MOVE: Decoration = { part: 'last-move' };

/** Puts replays on the table, and gives them their bar and their keys. */
class Replays implements Feature {
  readonly styles = [replayStyles, pointerStyles];
  readonly #context: Context;
  readonly #playButton = createRef<HTMLElement>();

  constructor(context: Context) {
    this.#context = context;
  }

  get watched(): Replay | undefined {
    const { visitor } = this.#context.table;
    return visitor instanceof Replay ? visitor : undefined;
  }

  get #clock(): ReplayClock | undefined {
    return this.watched?.clock;
  }

  run(signal: AbortSignal): void {
    const { table, replay } = this.#context;
    if (signal.aborted) return;
    if (!table.remote) this.start(table.game.record);
    // A part that did not load has been reported.
    else if (table.remote.code) replay(table.remote.code).catch(() => undefined);
  }

  seek(ms: number): boolean {
    this.#clock?.seek(ms);
    return this.watched !== undefined;
  }

  start(record: GameRecord, source: ReplaySource = {}): Replay {
    const { table, screen } = this.#context;
    if (table.remote && table.remote.info.phase !== 'over') {
      throw new Error('There are no replays until the round is over.');
    }
    const { game } = table;
    const trace = source.trace ?? (record.layout === game.field.layout ? game.trace : undefined);
    const replay = new Replay(record, { ...source, trace }, (moved) => this.#onFrame(moved));
    table.changes.batch(() => {
      table.show(replay);
      table.signal().addEventListener('abort', () => replay.clock.pause());
      if (table.isConnected && !source.isPaused) replay.clock.play();
    });
    if (!screen.focused) return replay;
    screen.say(screen.words.t('replay'), replayResult(screen.words, replay));
    void screen.focus(this.#playButton);
    return replay;
  }

  onChange({ type }: Change): void {
    const clock = this.#clock;
    if (type === 'disconnect') clock?.pause();
    if (
      type === 'connect' &&
      clock?.playback.position === 0 &&
      !clock.isPlaying &&
      !this.watched!.source.isPaused
    )
      clock.play();
  }

  decorate(index: number): Decoration | undefined {
    return index === this.#clock?.lastIndex ? LAST_MOVE : undefined;
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { visitor: replay, game } = table;
    this.#drawPointer();
    if (!(replay instanceof Replay)) return {};
    const { words } = screen;
    const { record, clock } = replay;
    // The game on the table has its own button for that.
    const isPlayable = record.layout && record.layout !== game.field.layout && !table.remote;
    const play = () =>
      table.openGuest(challengeFrom(record, Boolean(replay.source.file)), 'shared');
    return {
      tools: replayBar(words, replay, this.#playButton, () => table.dismiss()),
      summary: html`<div class="study">
        <span>${replayTime(words, clock)}</span>${this.#studyButtons()}
      </div>`,
      note: replayEnding(words, replay, isPlayable ? play : undefined),
    };
  }

  claimKey(event: KeyboardEvent): boolean {
    const clock = this.#clock;
    // A panel over the replay has its own use for Escape.
    if (!clock || (event.target as Element).closest('[role=dialog]')) return false;
    const command = commandKey(event);
    if (event.key !== 'Escape' && command !== 'pause') return false;
    consume(event);
    if (command !== 'pause') this.#context.table.dismiss();
    else if (!event.repeat) clock.toggle();
    return true;
  }

  /** A hint is about one position, so asking for it stops the replay there. */
  intercept(command: Wish): boolean {
    if (command === 'hint') this.#clock?.pause();
    return false;
  }

  #studyButtons(): unknown {
    const { table, screen, run, confirm } = this.#context;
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
      tool('hint', () => confirm('hint', () => run('hint')), { disabled: isOver }),
      tool('probabilities', () => table.showProbabilities(!table.showsProbabilities), {
        pressed: table.showsProbabilities,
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
    const { table, screen } = this.#context;
    const { lastIndex, isPlaying, playback } = this.#clock!;
    screen.update();
    if (moved) table.changes.tell({ type: 'frame' });
    if (!this.watched || !moved || lastIndex === NO_CELL) return;
    screen.pointAt(lastIndex, false);
    // Moves are read out one step at a time. At full speed they would drown one another.
    if (isPlaying || !screen.focused) return;
    const { words } = screen;
    const { field } = playback;
    screen.say(words.position(field, lastIndex), words.cellNames[field.looks[lastIndex]]);
  }
}

export default (context: Context) => new Replays(context);
