import type { BoardSize } from '../engine/levels.js';
import type { Mood } from './art.js';
import type { Command } from './controls.js';
import type { Words } from './words.js';

export type Status = 'ready' | 'preparing' | 'playing' | 'paused' | 'won' | 'lost' | 'replaying';

/** What a part that loads later adds around the board. Each is anything that Lit can render. */
export interface Extras {
  /** Draws the counter's and the clock's figures in place of text. */
  digits?: (value: number) => unknown;
  /** A line above the board. */
  banner?: unknown;
  /** Takes the place of the tools under the board. */
  tools?: unknown;
  /** Takes the place of the best time or the result. */
  summary?: unknown;
  /** A line at the very bottom. */
  note?: unknown;
  /** Covers the game, which is inert meanwhile. */
  panel?: unknown;
}

/** All that the shell around the board shows. */
export interface ShellModel {
  words: Words;
  theme: string;
  status: Status;
  size: BoardSize;
  mood: Mood;
  minesLeft: number;
  seconds: number;
  flagMode: boolean;
  showProbabilities: boolean;
  canUndo: boolean;
  canZoom: boolean;
  board: Node;
  summary: unknown;
  extras: Extras[];
  /** Problems with the host's attributes, in English. */
  notices: string[];
  announcement: string;
  offers(command: Command): boolean;
  run(command: Command): void;
  onKey(event: KeyboardEvent): void;
  onPointer(event: PointerEvent): void;
}
