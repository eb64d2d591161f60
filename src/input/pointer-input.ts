import { NO_CELL } from '../engine/grid.js';
import type { Press } from '../engine/move.js';
import { Mouse, type MouseButton, type MouseTarget } from './mouse.js';
import type { Surface } from './surface.js';
import { Touch, type TouchTarget } from './touch.js';

export interface PointerTarget extends MouseTarget, TouchTarget {
  /** How long a hold takes, where mistaking one for a tap would cost the player. */
  holdMs?(): number;
  /** The press moved, began or ended. */
  pressChanged(): void;
}

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS: MouseButton[] = ['left', 'right', 'middle'];
const PEN_BARREL = 2;
const PEN_ERASER = 5;

/** A click this soon after a pointer event belongs to it. */
const CLICK_ECHO_MS = 500;

/** Feeds the browser's pointer events to the mouse and touch machines. */
export class PointerInput {
  /** Whether a swipe still has something scrolling at this time. `watchPage` supplies it. */
  isCoasting: ((timeStamp: number) => boolean) | undefined;

  readonly #surface: Surface;
  readonly #target: PointerTarget;
  readonly #mouse: Mouse;
  readonly #touch: Touch;
  #buttons = 0;
  #underMouse = NO_CELL;
  #lastPointerAt = -Infinity;
  #fingerDownAt = 0;
  /** Whether the last press had a button or a finger in it. Some screen readers' have none. */
  #wasReal = false;

  constructor(surface: Surface, target: PointerTarget) {
    this.#surface = surface;
    this.#target = target;
    this.#mouse = new Mouse(target);
    this.#touch = new Touch(target);

    const { grid } = surface;
    const scroller = grid.parentElement!;
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      grid.addEventListener(type, (event) => this.#onPointer(event));
    }
    grid.addEventListener('pointercancel', () => this.cancel());
    // Screen readers and voice control send a click with no press before it.
    grid.addEventListener('click', (event) => {
      const index = surface.indexOf(event.target as Element);
      const isEcho = event.timeStamp - this.#lastPointerAt < CLICK_ECHO_MS && event.detail > 0;
      if (index !== NO_CELL && !isEcho) target.tap(index);
    });

    scroller.addEventListener('contextmenu', (event) => event.preventDefault());
    // The middle button would start scrolling.
    scroller.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());
  }

  get press(): Press | null {
    const { pressed } = this.#touch;
    if (pressed !== NO_CELL) return { index: pressed, action: 'hold' };
    const index = this.#underMouse;
    const action = this.#mouse.pending(index);
    return action && { index, action };
  }

  /** The finger on the board, if there is one, will make no move. */
  endPress(): void {
    if (this.#touch.pressed === NO_CELL) return;
    this.#touch.endPress();
    this.#target.pressChanged();
  }

  cancel(): void {
    this.#buttons = 0;
    this.#mouse.cancel();
    this.#touch.cancel();
    this.#target.pressChanged();
  }

  #onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown') this.#wasReal = event.buttons > 0;
    // The release of a press that was called off has its click too.
    if (this.#wasReal && event.button >= 0) this.#lastPointerAt = event.timeStamp;

    const before = this.press;
    if (event.pointerType === 'touch' || event.pointerType === 'pen') this.#onFinger(event);
    else this.#onMouse(event);
    const after = this.press;
    if (before?.index !== after?.index || before?.action !== after?.action) {
      this.#target.pressChanged();
    }
  }

  #onFinger(event: PointerEvent): void {
    const { type, pointerId, clientX: x, clientY: y, timeStamp } = event;
    if (type === 'pointermove') return this.#touch.move(pointerId, { x, y });
    if (type === 'pointerup') {
      const holdMs = this.#target.holdMs?.() ?? Infinity;
      return this.#touch.up(pointerId, timeStamp - this.#fingerDownAt >= holdMs);
    }

    this.#fingerDownAt = timeStamp;
    // No other finger is down, even if one was lifted where the board could not see it.
    if (event.isPrimary) this.#touch.cancel();
    const isSecondFinger = event.pointerType === 'touch' && !event.isPrimary && event.isTrusted;
    const isStray = isSecondFinger || event.button === PEN_ERASER || this.isCoasting?.(timeStamp);
    const index = isStray ? NO_CELL : this.#indexUnder(event);
    if (event.pointerType === 'pen') this.#capture(event);
    if (event.button === PEN_BARREL) this.#target.act('mark', index);
    else this.#touch.down(pointerId, index, { x, y });
  }

  /** A second button arrives as a `pointermove`, so presses are read from changes in `buttons`. */
  #onMouse(event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      this.cancel();
      this.#capture(event);
    } else if (!this.#buttons) return;

    const changed = this.#buttons ^ event.buttons;
    // A plain move with other buttons than were last seen means that a release went missing.
    if (changed && event.type === 'pointermove' && event.button < 0) return this.cancel();

    const index = (this.#underMouse = this.#indexUnder(event));
    this.#buttons = event.buttons;
    BUTTONS.forEach((button, position) => {
      const bit = 1 << position;
      if (!(changed & bit)) return;
      if (event.buttons & bit) this.#mouse.down(button, index, event);
      else this.#mouse.up(button, index);
    });
  }

  /** A captured event has only its point. A screen reader's may have only its target. */
  #indexUnder({ target, clientX, clientY }: PointerEvent): number {
    const index = this.#surface.indexOf(target as Element);
    return index === NO_CELL ? this.#surface.indexAtPoint(clientX, clientY) : index;
  }

  /** Capture shows a release off the board without any listener on the page. */
  #capture({ isTrusted, buttons, pointerId }: PointerEvent): void {
    if (isTrusted && buttons) this.#surface.grid.setPointerCapture(pointerId);
  }
}
