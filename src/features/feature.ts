import type { Command } from '../config/controls.js';
import type { WritableFormat } from '../formats/write.js';
import type { GameRecord } from '../replay/record.js';
import type { Trace } from '../replay/trace.js';
import type { Change } from '../session/changes.js';
import type { Table } from '../session/table.js';
import type { Layer } from '../view/layer.js';
import type { Screen } from '../view/screen.js';
import type { JobOptions, TaskArguments, TaskName, TaskResult } from '../worker/protocol.js';

/** What the player asks for: by a button or a key, or by picking a board in the level menu. */
export type Wish = Command | 'choose-board';

/** A part of the widget that loads on first use. Each widget has its own instance. */
export interface Feature extends Layer {
  /** Hears each change before the host's listeners do, and the one that made it load. */
  onChange?(change: Change): void;
  /** The player used the control of its name. `signal` is the table's, as it was then. */
  run?(signal: AbortSignal): void;
  /** Resolves once it has done what it was loaded for, if that takes time. */
  readonly ready?: Promise<unknown> | undefined;
  /** Returns true to hold the player's command back, and calls `proceed` if it is to be done. */
  intercept?(command: Wish, proceed: () => void): boolean;
  /** The player pressed Enter or Space on a cell. Returns true if it has acted on that. */
  activate?(index: number): boolean;
  /** Returns true to keep the key from the game's commands. */
  claimKey?(event: KeyboardEvent): boolean;
}

/** What a feature may know of the table, and ask of it. */
export type FeatureTable = Omit<
  Table,
  'configure' | 'newGame' | 'setConnected' | 'hearOtherTab' | 'watchClock'
>;

/** What a feature may do on screen, beside rendering as a layer. */
export type FeatureScreen = Pick<
  Screen,
  | 'words'
  | 'board'
  | 'device'
  | 'focused'
  | 'hasFixedCellSize'
  | 'update'
  | 'say'
  | 'sayMore'
  | 'tell'
  | 'withdraw'
  | 'pointAt'
  | 'focus'
  | 'scrollTo'
  | 'returnFocusTo'
>;

export interface SolveOptions extends JobOptions {
  /** Background work starts no worker of its own, since a strict page may report that. */
  isUnasked?: boolean;
}

/** Gives `undefined` when it was called off. A failure is reported, and then thrown. */
export type Solve = <Name extends TaskName>(
  name: Name,
  args: TaskArguments<Name>,
  options: SolveOptions,
) => Promise<TaskResult<Name> | undefined>;

/** The content of the dialog. Each opening makes a new one. */
export interface Panel {
  /** Whether it stays open when a room is entered or left. */
  readonly outlastsVisits?: boolean;
  title(): string;
  render(): unknown;
  onChange?(change: Change): void;
  onKey?(event: KeyboardEvent): void;
  close?(): void;
}

/** Closes the dialog, and then does what the player asked for there. */
export type ClosePanel = (then?: () => void) => void;

/** Where a replay is from, if it is more than a record. */
export interface ReplaySource {
  trace?: Trace | undefined;
  /** For a file of another program's. */
  file?: { player: string | null; mode: string | null } | undefined;
  /** Takes the place of how it ended. */
  caption?: string | undefined;
  isPaused?: boolean;
}

/** A replay on the table, as other features may steer it. */
export interface Watched {
  readonly record: GameRecord;
  /** How many of the record's moves are applied. */
  readonly position: number;
  readonly isPlaying: boolean;
  /** What to mark on the scrubber. */
  marks: readonly { timeMs: number; kind: string }[];
  /** Buttons for its bar, while it is paused. */
  stepper: (() => unknown) | undefined;
  play(): void;
  pause(): void;
  stopBefore(position: number): void;
}

/** What the loaded features offer one another. Whoever uses one lists it in `needs`. */
export interface Neighbours {
  readonly replay: {
    readonly watched: Watched | undefined;
    start(record: GameRecord, source?: ReplaySource): Watched;
  };
  readonly hint: { pointOutSafe(near: number): Promise<void> };
}

/** All that a feature can reach. Each picks what it needs. */
export interface FeatureContext {
  readonly table: FeatureTable;
  readonly screen: FeatureScreen;
  readonly host: Pick<Element, 'id' | 'localName' | 'ownerDocument' | 'getRootNode'>;
  readonly solve: Solve;
  /** Plays a code back. A bad one is reported, and rejects. */
  readonly replay: (code: string, caption?: string) => Promise<void>;
  /** Opens a file or a text for the player. A bad one is reported, and rejects. */
  readonly open: (input: Blob | string) => Promise<void>;
  /** A game as a file. It rejects if the format cannot hold it. */
  readonly write: (record: GameRecord, format: WritableFormat) => Promise<Uint8Array>;
  readonly neighbour: <Name extends keyof Neighbours>(name: Name) => Neighbours[Name];
  /** Does what a button of that command would. */
  readonly run: (name: 'hint' | 'review') => void;
  /** Takes the player to a room. A refusal is told and reported, and rejects. */
  readonly followInvitation: (room: string) => Promise<void>;
  /** Does what the player asked for, once they have answered any question about it. */
  readonly confirm: (command: Wish, proceed: () => void) => void;
  readonly openPanel: (name: string, create: (close: ClosePanel) => Panel) => void;
}
