import type { CSSResult } from 'lit';
import type { Decoration } from './cell.js';

/** What a layer adds around the board. Each is anything that Lit can render. */
export interface Extras {
  /** Draws the counter's and the clock's figures in place of text. */
  digits?: (value: number) => unknown;
  /** A line above the board. */
  banner?: unknown;
  /** Lies over the board. */
  cover?: unknown;
  /** The text of the button on a paused game, where another game could be resumed too. */
  resumeLabel?: string | undefined;
  /** Stands beside that button. */
  besideResume?: unknown;
  /** Takes the place of the tools under the board. */
  tools?: unknown;
  /** Takes the place of the best time or the result. */
  summary?: unknown;
  /** A line among the messages. */
  note?: unknown;
  /** A line after all others, which is the first to be scrolled out of sight. */
  lastLine?: unknown;
  /** Whether `note` shows how far the making of a board has come. */
  showsProgress?: boolean;
  /** Covers the game, which is inert meanwhile. */
  panel?: unknown;
}

/** What a feature lays over the plain game. */
export interface Layer {
  readonly styles?: readonly CSSResult[];
  decorate?(index: number): Decoration | undefined;
  render?(): Extras;
}
