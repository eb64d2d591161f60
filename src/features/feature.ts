import type { Change } from '../session/changes.js';
import type { Table } from '../session/table.js';
import type { Layer } from '../view/layer.js';
import type { Screen } from '../view/screen.js';
import type { JobOptions, TaskArguments, TaskName, TaskResult } from '../worker/protocol.js';

/** A part of the widget that loads on first use. Each widget has its own instance. */
export interface Feature extends Layer {
  /** Hears each change before the host's listeners do, and the one that made it load. */
  onChange?(change: Change): void;
  /** The player used the control of its name. `signal` is the table's, as it was then. */
  run?(signal: AbortSignal): void;
  /** Returns true to keep the key from the game's commands. */
  claimKey?(event: KeyboardEvent): boolean;
}

/** The table, without what only the element may tell it. */
export type FeatureTable = Omit<Table, 'configure' | 'setConnected' | 'hearOtherTab'>;

/** What a feature may do on screen, beside rendering as a layer. */
export type FeatureScreen = Pick<
  Screen,
  | 'words'
  | 'device'
  | 'focused'
  | 'hasFixedCellSize'
  | 'update'
  | 'say'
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
  title(): string;
  render(): unknown;
  onChange?(change: Change): void;
  close?(): void;
}

/** Closes the dialog, and then does what the player asked for there. */
export type ClosePanel = (then: () => void) => void;

/** All that a feature can reach. Each picks what it needs. */
export interface FeatureContext {
  readonly table: FeatureTable;
  readonly screen: FeatureScreen;
  readonly host: Pick<Element, 'id' | 'localName'>;
  readonly solve: Solve;
  /** Plays a code back. A bad one is reported, and rejects. */
  readonly replay: (code: string) => Promise<void>;
  readonly openPanel: (name: string, create: (close: ClosePanel) => Panel) => void;
}
