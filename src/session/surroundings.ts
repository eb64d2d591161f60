import type { Action } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import type { Backend } from '../storage/store.js';
import type { SceneSource } from './door.js';
import type { Origin } from './ranking.js';
import type { Scene } from './scene.js';
import type { Session } from './session.js';

/** A game under `guessing`, whose moves wait for a referee. */
export interface JudgedGame {
  readonly game: Session;
  /** The oldest first. */
  readonly waiting: [action: Action, index: number][];
  /** Set while the referee is loading, or is between two slices of its work. */
  judging?: Promise<unknown> | undefined;
  /** Returns whether the move changed something. */
  play(action: Action, index: number, redrawn?: number[]): boolean;
}

/** All that the table needs of the world. The element gives the browser's, and a test its own. */
export interface Surroundings {
  /** A monotonic time in milliseconds. */
  now(): number;
  /** The date in `UTC`, `local` or an IANA zone, as `YYYY-MM-DD`. */
  today(zone: string): string;
  /** It may throw. */
  storage(): Backend;
  /** Whether the player cannot see the board. */
  isHidden(): boolean;
  /** Applies any change of the attributes that the table has not had yet. */
  applyAttributes(): void;
  /** The mines of a no-guess board, unless the search fails, which is reported, or is called off. */
  deal(setup: Setup, start: number, signal: AbortSignal): Promise<Uint8Array | undefined>;
  /** Has the waiting moves judged and played. Returns what `Scene.move` does, for the last. */
  judge(game: JudgedGame): boolean;
  /** The scenes of the board that the host names. `createPlain` makes the game of its size and rules. */
  hostBoard(createPlain: () => Scene, origin: Origin): SceneSource;
}
