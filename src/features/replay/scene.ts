import { NO_CELL } from '../../engine/grid.js';
import type { GameStatus } from '../../engine/minefield.js';
import { endingOf } from '../../replay/ending.js';
import type { GameRecord } from '../../replay/record.js';
import type { Ability } from '../../session/picture.js';
import { Tier, type Notify } from '../../session/scene.js';
import type { ReplayScene, ReplaySource } from '../services.js';
import { challengeFrom } from '../shared/challenge.js';
import { ReplayClock } from './clock.js';

const FOR_STUDY: Ability[] = ['hint', 'probabilities', 'review'];

interface Listener {
  onOpen(replay: Replay): void;
  onClose(replay: Replay): void;
  /** The replay's time has changed. `moved` says whether its cells have too. */
  onFrame(moved: boolean): void;
}

/** A recorded game on the board. It takes no moves. */
export class Replay implements ReplayScene {
  readonly tier = Tier.study;
  readonly hasOwnProbabilities = true;
  readonly status = 'replaying';
  readonly start = NO_CELL;
  readonly record: GameRecord;
  readonly source: ReplaySource;
  marks: ReplayScene['marks'] = [];
  stepper: ReplayScene['stepper'];
  /** How the game stands after its last move. */
  readonly ending: GameStatus;
  readonly clock: ReplayClock;
  readonly #listener: Listener;
  #notify: Notify | undefined;

  constructor(record: GameRecord, source: ReplaySource, listener: Listener) {
    this.record = record;
    this.source = source;
    this.ending = endingOf(record);
    this.#listener = listener;
    this.clock = new ReplayClock(record, (moved) => {
      if (moved) this.#notify?.({ type: 'frame' });
      listener.onFrame(moved);
    });
  }

  get setup() {
    return this.record.setup;
  }

  get field() {
    return this.clock.playback.field;
  }

  get elapsedMs() {
    return Math.floor(this.clock.playback.timeMs);
  }

  get stats() {
    return this.clock.playback.stats;
  }

  get position() {
    return this.clock.playback.position;
  }

  get isPlaying() {
    return this.clock.isPlaying;
  }

  allows(ability: Ability): boolean | undefined {
    return ability === 'move' ? false : FOR_STUDY.includes(ability) || undefined;
  }

  challenge(): GameRecord {
    return challengeFrom(this.record, Boolean(this.source.file));
  }

  onOpen(notify: Notify): void {
    this.#notify = notify;
    this.#listener.onOpen(this);
  }

  onClose(): void {
    this.pause();
    this.#listener.onClose(this);
  }

  pause(): void {
    this.clock.pause();
  }

  stopBefore(position: number): void {
    this.clock.stopBefore(position);
  }
}
