import type { CSSResult, TemplateResult } from 'lit';
import type { Mood } from './art.js';
import type { Decoration } from './cell.js';
import type { ICONS } from './icons.js';

/** Other drawings for the header and the buttons. */
export interface Skin {
  /** `null` stands for a figure that is hidden. */
  digits(value: number | null): unknown;
  face(mood: Mood): TemplateResult;
  readonly icons: typeof ICONS;
}

/** What a layer adds around the board. An `unknown` is anything that Lit can render. */
export interface Extras {
  skin?: Skin;
  /** Stands beside the counter. */
  besideCounter?: unknown;
  /** A line above the board. */
  banner?: unknown;
  /** Lies over the board. */
  cover?: unknown;
  /** The text of the button on a paused game, where another game could be resumed too. */
  resumeLabel?: string | undefined;
  /** Stands beside that button. */
  besideResume?: unknown;
  /** Names the game's rule about guesses, before the best time in the status line. */
  rule?: string | undefined;
  /** Takes the place of the best time in the status line. It must fit two short lines. */
  status?: unknown;
  /** A small button at the end of the status line. */
  statusButton?: unknown;
  /** Takes the place of the tools. */
  tools?: unknown;
  /** How the game ended. It leads the surface. */
  ending?: unknown;
  /** Anything longer than the status line. It goes on the surface, which lies over the widget. */
  note?: unknown;
  /** The cells that the note speaks of, which the surface keeps clear of. */
  about?: readonly number[] | undefined;
  /** Whether `note` shows how far the making of a board has come. */
  showsProgress?: boolean;
  /** Whether the player has a way to put the surface away. */
  canPutAway?: boolean;
  /** The button that does so. */
  closeButton?: unknown;
  /** Whether the player has put the surface away. */
  isPutAway?: boolean;
  /** Stands beside the whole game. */
  aside?: unknown;
  /** Covers the game, which is inert meanwhile. */
  panel?: unknown;
}

/** What a feature lays over the plain game. */
export interface Layer {
  readonly styles?: readonly CSSResult[];
  decorate?(index: number): Decoration | undefined;
  render?(): Extras;
}
