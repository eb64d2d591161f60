import type { Command } from '../config/controls.js';
import type { Picture } from '../session/picture.js';
import type { Extras } from './layer.js';
import type { Slots } from './slots.js';
import type { Words } from './words.js';

/** All that the shell around the board shows. */
export interface ShellModel {
  picture: Picture;
  words: Words;
  theme: string;
  canZoom: boolean;
  board: Node;
  /** What each layer has for one place, in the order of the layers. */
  all<Place extends keyof Extras>(place: Place): Extras[Place][];
  /** What the first layer that has anything for that place has. */
  first<Place extends keyof Extras>(place: Place): Extras[Place] | undefined;
  /** Problems with the host's attributes, in English. */
  notices: string[];
  /** Whether there is room above the board for a line. */
  hasBanner: boolean;
  hidesTime: boolean;
  isBare: boolean;
  isDiagram: boolean;
  slots: Slots;
  isFolded: boolean;
  /** Whether the menu and the tools of a small box are open. */
  isUnfolded: boolean;
  setUnfolded(isUnfolded: boolean): void;
  offers(command: Command): boolean;
  run(command: Command): void;
  onKey(event: KeyboardEvent): void;
  onFrameFocus(): void;
  onPointer(event: PointerEvent): void;
}
