import type { Backend } from '../storage/store.js';
import type { SceneSource } from './door.js';
import type { Origin } from './ranking.js';
import type { Scene } from './scene.js';
import type { DealRequest } from './session.js';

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
  /**
   * The mines of a no-guess board: `null` if none was found, and `undefined` if the search was
   * called off.
   */
  deal(request: DealRequest, signal: AbortSignal): Promise<Uint8Array | null | undefined>;
  /** The scenes of the board that the host names. `createPlain` makes the game of its size and rules. */
  hostBoard(createPlain: () => Scene, origin: Origin): SceneSource;
}
