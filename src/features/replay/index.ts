import { createRef } from 'lit/directives/ref.js';
import { NO_CELL } from '../../engine/grid.js';
import { consume } from '../../input/grid-keys.js';
import { commandKey } from '../../input/keys.js';
import type { GameRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import type { Feature, FeatureContext } from '../feature.js';
import { challengeFrom } from '../shared/challenge.js';
import { replayBar, replayEnding, replayResult, replayStyles, replayTime } from './bar.js';
import type { ReplayClock } from './clock.js';
import { Replay } from './replay.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'replay'>;

const LAST_MOVE: Decoration = { part: 'last-move' };

/** Puts replays on the table, and gives them their bar and their keys. */
class Replays implements Feature {
  readonly styles = [replayStyles];
  readonly #context: Context;
  readonly #playButton = createRef<HTMLElement>();

  constructor(context: Context) {
    this.#context = context;
  }

  get #clock(): ReplayClock | undefined {
    const { visitor } = this.#context.table;
    return visitor instanceof Replay ? visitor.clock : undefined;
  }

  run(signal: AbortSignal): void {
    const { table, replay } = this.#context;
    if (signal.aborted) return;
    if (!table.remote) this.start(table.game.record);
    // A part that did not load has been reported.
    else if (table.remote.code) replay(table.remote.code).catch(() => undefined);
  }

  start(record: GameRecord): void {
    const { table, screen } = this.#context;
    if (table.remote && table.remote.info.phase !== 'over')
      throw new Error('There are no replays until the round is over.');
    const replay = new Replay(record, (moved) => this.#onFrame(moved));
    table.changes.batch(() => {
      table.show(replay);
      table.signal().addEventListener('abort', () => replay.clock.pause());
      if (table.isConnected) replay.clock.play();
    });
    if (!screen.focused) return;
    screen.say(screen.words.t('replay'), replayResult(screen.words, replay));
    void screen.focus(this.#playButton);
  }

  onChange({ type }: Change): void {
    const clock = this.#clock;
    if (type === 'disconnect') clock?.pause();
    if (type === 'connect' && clock?.playback.position === 0 && !clock.isPlaying) clock.play();
  }

  decorate(index: number): Decoration | undefined {
    return index === this.#clock?.lastIndex ? LAST_MOVE : undefined;
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { visitor: replay, game } = table;
    if (!(replay instanceof Replay)) return {};
    const { words } = screen;
    const { record, clock } = replay;
    // The game on the table has its own button for that.
    const isPlayable = record.layout && record.layout !== game.field.layout && !table.remote;
    const play = () => table.openGuest(challengeFrom(record), 'shared');
    return {
      tools: replayBar(words, clock, this.#playButton, () => table.dismiss()),
      summary: replayTime(words, clock),
      note: replayEnding(words, replay, isPlayable ? play : undefined),
    };
  }

  claimKey(event: KeyboardEvent): boolean {
    const clock = this.#clock;
    // A panel over the replay has its own use for Escape.
    if (!clock || (event.target as Element).closest('[role=dialog]')) return false;
    const command = commandKey(event);
    // Its button is hidden, and the key would unrank the game behind the replay unseen.
    if (command === 'probabilities') return true;
    if (event.key !== 'Escape' && command !== 'pause') return false;
    consume(event);
    if (command !== 'pause') this.#context.table.dismiss();
    else if (!event.repeat) clock.toggle();
    return true;
  }

  #onFrame(moved: boolean): void {
    const { screen } = this.#context;
    const { lastIndex, isPlaying, playback } = this.#clock!;
    screen.update();
    if (!moved || lastIndex === NO_CELL) return;
    screen.pointAt(lastIndex, false);
    // Moves are read out one step at a time. At full speed they would drown one another.
    if (isPlaying || !screen.focused) return;
    const { words } = screen;
    const { field } = playback;
    screen.say(words.position(field, lastIndex), words.cellNames[field.looks[lastIndex]]);
  }
}

export default (context: Context) => new Replays(context);
