import { NO_CELL } from '../../engine/grid.js';
import type { GameStatus } from '../../engine/minefield.js';
import type { Setup } from '../../engine/setup.js';
import type { Stats } from '../../engine/statistics.js';
import { fieldAfter, type GameRecord } from '../../replay/record.js';
import type { VisibleField, Visitor } from '../../session/picture.js';
import type { ReplaySource, Watched } from '../feature.js';
import { ReplayClock } from './clock.js';

/** A recorded game, as a visitor on the table. It takes no moves. */
export class Replay implements Visitor, Watched {
  readonly status = 'replaying';
  readonly start = NO_CELL;
  readonly isOpenToHelp = true;
  readonly record: GameRecord;
  readonly source: ReplaySource;
  marks: Watched['marks'] = [];
  stepper: Watched['stepper'];
  /** How the game stands after its last move. */
  readonly ending: GameStatus;
  readonly clock: ReplayClock;

  constructor(record: GameRecord, source: ReplaySource, onFrame: (moved: boolean) => void) {
    this.record = record;
    this.source = source;
    this.ending = fieldAfter(record).status;
    this.clock = new ReplayClock(record, onFrame);
  }

  get setup(): Setup {
    return this.record.setup;
  }

  get field(): VisibleField {
    return this.clock.playback.field;
  }

  get elapsedMs(): number {
    return Math.floor(this.clock.playback.timeMs);
  }

  get stats(): Stats {
    return this.clock.playback.stats;
  }

  get position(): number {
    return this.clock.playback.position;
  }

  get isPlaying(): boolean {
    return this.clock.isPlaying;
  }

  play(): void {
    if (!this.isPlaying) this.clock.play();
  }

  pause(): void {
    this.clock.pause();
  }

  stopBefore(position: number): void {
    this.clock.stopBefore(position);
  }
}
