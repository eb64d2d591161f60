import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { Mouse, type MouseButton, type MouseTarget } from './mouse.js';
import type { Surface } from './surface.js';
import { Touch, type TouchTarget } from './touch.js';

export interface PointerTarget extends MouseTarget, TouchTarget {
  /** The press moved, began or ended. */
  pressChanged(): void;
}

/** A press that has yet to make its move. */
export interface Press {
  index: number;
  action: Action | 'hold';
}

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS: MouseButton[] = ['left', 'right', 'middle'];
const PEN_BARREL = 2;

/** A click this soon after a pointer event belongs to it. */
const CLICK_ECHO_MS = 500;

/** A board that scrolled this recently is still coasting from a swipe. */
const COASTING_MS = 60;

/** Feeds the browser's pointer events to the mouse and touch machines. */
export class PointerInput {
  readonly #surface: Surface;
  readonly #target: PointerTarget;
  readonly #mouse: Mouse;
  readonly #touch: Touch;
  #buttons = 0;
  #underMouse = NO_CELL;
  #lastPointerAt = -Infinity;
  #lastPanAt = -Infinity;
  #hasPanned = false;

  constructor(surface: Surface, target: PointerTarget) {
    this.#surface = surface;
    this.#target = target;
    this.#mouse = new Mouse(target);
    this.#touch = new Touch(target);

    const { grid } = surface;
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      grid.addEventListener(type, (event) => this.#onPointer(event));
    }
    grid.addEventListener('pointercancel', () => {
      this.#hasPanned = true;
      this.cancel();
    });
    // Screen readers and voice control send a click with no press before it.
    grid.addEventListener('click', (event) => {
      const index = surface.indexOf(event.target as Element);
      const isEcho = event.timeStamp - this.#lastPointerAt < CLICK_ECHO_MS && event.detail > 0;
      if (index !== NO_CELL && !isEcho) target.tap(index);
    });

    const scroller = grid.parentElement!;
    scroller.addEventListener('scroll', ({ timeStamp }) => {
      if (this.#hasPanned) this.#lastPanAt = timeStamp;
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

  cancel(): void {
    this.#buttons = 0;
    this.#mouse.cancel();
    this.#touch.cancel();
    this.#target.pressChanged();
  }

  #onPointer(event: PointerEvent): void {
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
    this.#lastPointerAt = timeStamp;
    if (type === 'pointerup') return this.#touch.up(pointerId);

    // No other finger is down, even if one was lifted where the board could not see it.
    if (event.isPrimary) this.#touch.cancel();
    this.#hasPanned = false;
    const stopsCoasting = timeStamp - this.#lastPanAt < COASTING_MS;
    const index = stopsCoasting ? NO_CELL : this.#surface.indexAtPoint(x, y);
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

    const index = (this.#underMouse = this.#surface.indexAtPoint(event.clientX, event.clientY));
    this.#buttons = event.buttons;
    this.#lastPointerAt = event.timeStamp;
    BUTTONS.forEach((button, position) => {
      const bit = 1 << position;
      if (!(changed & bit)) return;
      if (event.buttons & bit) this.#mouse.down(button, index, event);
      else this.#mouse.up(button, index);
    });
  }

  /** Capture shows a release off the board without any listener on the page. */
  #capture({ isTrusted, pointerId }: PointerEvent): void {
    if (isTrusted) this.#surface.grid.setPointerCapture(pointerId);
  }
}
