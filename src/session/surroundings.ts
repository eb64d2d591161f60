import type { HostBoard } from '../config/host-board.js';
import type { Seen } from '../engine/position-text.js';
import type { BoardSize } from '../engine/levels.js';
import type { GameRecord } from '../replay/record.js';
import type { Backend } from '../storage/store.js';

export interface DealRequest extends BoardSize {
  readonly start: number;
  readonly seed: string;
}

/** What the file of `src` holds. */
export interface HostFile {
  /** The board to play, from its start. */
  record?: GameRecord | undefined;
  position?: Seen & { mines: number };
  /** Call once, when it first is on the table. A replay then shows itself. */
  arrive?(): void;
}

/** All that the table needs of the world. The element gives the browser's, and a test its own. */
export interface Surroundings {
  /** A monotonic time in milliseconds. */
  now(): number;
  /** The UTC date, as `YYYY-MM-DD`. */
  today(): string;
  /** It may throw. */
  storage(): Backend;
  /** Whether the player cannot see the board. */
  isHidden(): boolean;
  /**
   * The mines of a no-guess board: `null` if none was found, and `undefined` if the search was
   * called off.
   */
  deal(request: DealRequest, signal: AbortSignal): Promise<Uint8Array | null | undefined>;
  /** Rejects with a `CodeError` for a bad code, and with any other if the reader did not load. */
  decode(code: string): Promise<GameRecord>;
  /** Reads the file of a board's `src`. A failure has been reported. */
  fetch(board: HostBoard): Promise<HostFile>;
}
