import type { Ref } from 'lit/directives/ref.js';
import type { Command } from '../config/controls.js';
import type { Picture } from '../session/picture.js';
import type { Mood } from './art.js';
import type { Extras } from './layer.js';
import type { Words } from './words.js';

/** All that the shell around the board shows. */
export interface ShellModel {
  picture: Picture;
  words: Words;
  theme: string;
  mood: Mood;
  canZoom: boolean;
  board: Node;
  extras: Extras[];
  /** Problems with the host's attributes, in English. */
  notices: string[];
  announcement: string;
  resumeButton: Ref<HTMLElement>;
  footer: Ref<HTMLElement>;
  offers(command: Command): boolean;
  run(command: Command): void;
  onKey(event: KeyboardEvent): void;
  onPointer(event: PointerEvent): void;
}
