import { isOpen } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { PointerInput } from './pointer-input.js';
import type { Surface } from './surface.js';
import type { Point } from './touch.js';

const VIBRATION_MS = 20;

/** The game, as pointers need it. */
export interface Playable {
  lookAt(index: number): number;
  canMark(index: number): boolean;
  move(action: Action, index: number): boolean;
  isFlagMode(): boolean;
  settings(): { chording: 'click' | 'classic'; holdMs: number };
  pinch(factor: number, centre: Point): void;
  pressChanged(): void;
}

/** Any one press on an open cell chords. On a covered one it reveals or marks. */
export function actionOn(look: number, marks: boolean): Action {
  return isOpen(look) ? 'chord' : marks ? 'mark' : 'reveal';
}

/** Turns the mouse and fingers on a board into moves. */
export function connectPointers(surface: Surface, game: Playable): PointerInput {
  // A number can be marked too, where that flags its neighbours.
  const actionAt = (index: number, marks: boolean) =>
    marks && game.canMark(index) ? 'mark' : actionOn(game.lookAt(index), marks);
  return new PointerInput(surface, {
    act: game.move,
    canMark: game.canMark,
    clickAction: (index) =>
      index === NO_CELL || (game.settings().chording === 'classic' && isOpen(game.lookAt(index)))
        ? 'reveal'
        : actionAt(index, game.isFlagMode()),
    tap: (index) => game.move(actionAt(index, game.isFlagMode()), index),
    hold: (index) => {
      const moved = game.move(actionAt(index, !game.isFlagMode()), index);
      if (moved) (navigator as Partial<Navigator>).vibrate?.(VIBRATION_MS);
      game.pressChanged();
    },
    pinch: game.pinch,
    holdMs: () => game.settings().holdMs,
    startHoldTimer: (callback, ms = game.settings().holdMs) => {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    pressChanged: game.pressChanged,
  });
}
