/* What features offer one another, by the name that `use` takes. */
import type { HostBoard } from '../config/host-board.js';
import type { PlayerData } from '../data/format.js';
import type { ImportResult } from '../data/transfer.js';
import type { Seen } from '../engine/position-text.js';
import type { GameInput } from '../formats/read.js';
import type { WritableFormat } from '../formats/write.js';
import type { GameRecord } from '../replay/record.js';
import type { Trace } from '../replay/trace.js';
import type { RoomMode, RoomSettings } from '../room/protocol.js';
import type { Origin } from '../session/ranking.js';
import type { Scene, Tier } from '../session/scene.js';
import type { Store } from '../storage/store.js';
import type { JobOptions, TaskArguments, TaskName, TaskResult } from '../worker/protocol.js';
import type { RoomInfo } from './together/room-info.js';

export interface SolveOptions extends JobOptions {
  /** Background work starts no worker of its own, since a strict page may report that. */
  isUnasked?: boolean | undefined;
}

/** Where a replay is from, if it is more than a record. */
export interface ReplaySource {
  trace?: Trace | undefined;
  /** For a file of another program's. */
  file?: { player: string | null; mode: string | null } | undefined;
  /** Takes the place of how the game ended. */
  caption?: string | undefined;
  /** By default a replay plays at once. */
  plays?: 'on-request' | 'in-view' | undefined;
}

/** A replay, as other features may steer it. */
export interface ReplayScene extends Scene {
  readonly record: GameRecord;
  readonly source: ReplaySource;
  /** How many of the record's moves are applied. */
  readonly position: number;
  readonly isPlaying: boolean;
  /** What to mark on the scrubber. */
  marks: readonly { timeMs: number; kind: string }[];
  /** Buttons for its bar, while it is paused. */
  stepper: (() => unknown) | undefined;
  challenge(): GameRecord;
  pause(): void;
  stopBefore(position: number): void;
}

/** A new room, or one that exists. */
export type RoomRequest = { mode: RoomMode } | { room: string; watch?: boolean | undefined };

export interface Services {
  solver: {
    /** Gives `undefined` when it was called off. A failure is reported, and then thrown. */
    solve<Name extends TaskName>(
      name: Name,
      args: TaskArguments<Name>,
      options: SolveOptions,
    ): Promise<TaskResult<Name> | undefined>;
  };
  saves: {
    /** A bad code is reported, and rejects. */
    read(code: string): Promise<GameRecord>;
    sceneOf(code: string, by: 'host' | 'player'): Promise<Scene>;
    /** The game of the `game` attribute: as it was saved at first, and then from its start. */
    hostScene(code: string, origin: Origin, signal: AbortSignal): Promise<Scene>;
    /** Stores the games on the table as they stand. */
    flush(): void;
    /** Brings the table in line with saves that have been imported. */
    lookAgain(): Promise<void>;
  };
  /** The store is that of the call, since `storage-key` may change while this part loads. */
  data: {
    exportFrom(store: Store): Promise<PlayerData>;
    /** Bad data rejects with an `ImportError`, and changes nothing. */
    importInto(store: Store, data: unknown): Promise<ImportResult>;
  };
  /** Resolves to the cell that it has pointed out, or `NO_CELL`. */
  hint: { pointOutSafe(near: number): Promise<number> };
  replay: {
    /** The replay that is on the board. */
    watched(): ReplayScene | undefined;
    sceneOf(record: GameRecord, source?: ReplaySource): ReplayScene;
  };
  position: {
    sceneOf(seen: Seen, tier: Tier): Scene;
    /** The solver has found that no mines fit what is on the board. */
    refuse(): void;
  };
  files: {
    /** A bad file or text is shown to the player as such, is reported, and rejects. */
    sceneOf(input: GameInput, by: 'host' | 'player', signal: AbortSignal): Promise<Scene | []>;
    /** How far a long file has been read, with a button that gives it up. */
    progress(): unknown;
    /** The same for the file of `src`, which is the host's board. */
    fetchScenes(board: HostBoard, createPlain: () => Scene, signal: AbortSignal): Promise<Scene[]>;
    /** A replay from a file keeps its player and its mode. Throws if the format cannot hold the game. */
    write(record: GameRecord, format: WritableFormat): Uint8Array;
  };
  together: {
    /** Resolves once there is a seat. A refusal is shown and reported, and rejects. */
    connect(
      to: RoomRequest,
      signal: AbortSignal,
      by: 'host' | 'player',
    ): Promise<Scene & { readonly info: RoomInfo }>;
    /** Takes a link that the player has opened. */
    followInvitation(link: string): Promise<void>;
    /** A refusal is reported, and rejects. */
    configure(settings: Partial<RoomSettings>): Promise<void>;
  };
}
