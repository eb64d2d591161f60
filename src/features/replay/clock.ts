import { NO_CELL } from '../../engine/grid.js';
import type { Move } from '../../engine/move.js';
import { Playback } from '../../replay/playback.js';
import type { GameRecord } from '../../replay/record.js';

/** After a longer gap between frames, as in a hidden tab, the replay goes on where it was. */
const LONGEST_FRAME_MS = 250;

/** Runs a playback against the screen's clock. While paused, it asks for no frames. */
export class ReplayClock {
  readonly playback: Playback;
  speed = 1;
  /** The cell of the latest move, or `NO_CELL`. */
  lastIndex = NO_CELL;
  readonly #onChange: (moved: boolean) => void;
  #frame = 0;
  #lastMove: Move | null = null;

  constructor(record: GameRecord, onChange: (moved: boolean) => void) {
    this.playback = new Playback(record);
    this.#onChange = onChange;
  }

  get isPlaying(): boolean {
    return this.#frame !== 0;
  }

  play(): void {
    const { playback } = this;
    if (playback.position && playback.timeMs >= playback.durationMs) playback.seek(0);
    let previous: number | undefined;
    const advance = (now: number) => {
      const passed = Math.min(now - (previous ?? now), LONGEST_FRAME_MS);
      previous = now;
      playback.seek(playback.timeMs + passed * this.speed);
      this.#frame = playback.timeMs < playback.durationMs ? requestAnimationFrame(advance) : 0;
      this.#changed();
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
    this.#changed();
  }

  step(direction: 1 | -1): void {
    this.pause();
    this.playback.step(direction);
    this.#changed();
  }

  seek(timeMs: number): void {
    this.pause();
    this.playback.seek(timeMs);
    this.#changed();
  }

  stopBefore(position: number): void {
    this.pause();
    this.playback.stopBefore(position);
    this.#changed();
  }

  #changed(): void {
    const before = this.#lastMove;
    this.#lastMove = this.playback.lastMove;
    this.lastIndex = this.#lastMove?.index ?? NO_CELL;
    this.#onChange(this.#lastMove !== before);
  }
}
