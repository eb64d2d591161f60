import type { CSSResult } from 'lit';
import type { Decoration } from '../view/cell.js';
import type { Extras } from '../view/shell-model.js';

/**
 * What a feature is told of, before the host's listeners are. `board` is a new game, and `update`
 * anything without a name of its own, such as a changed attribute.
 */
export type Change =
  | 'update'
  | 'board'
  | 'move'
  | 'end'
  | 'undo'
  | 'pause'
  | 'resume'
  | 'tick'
  | 'replay'
  | 'connect'
  | 'disconnect';

/** A part of the widget that loads on first use. Each widget has its own instance. */
export interface Feature {
  readonly styles?: readonly CSSResult[];
  notify?(change: Change): void;
  decorate?(index: number): Decoration | undefined;
  render?(): Extras;
  /** Returns true to keep the key from the game's commands. */
  claimKey?(event: KeyboardEvent): boolean;
}
