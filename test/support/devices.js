/* The input devices of a `Driver`. Their events are trusted, as a player's are. */
import { setTimeout as wait } from 'node:timers/promises';

const LONG_PRESS_MS = 700;

function between(from, to, fraction) {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

export class Keyboard {
  #page;
  #held = new Set();

  constructor(page) {
    this.#page = page;
  }

  // Firefox knows the space bar only by its character.
  static #key = (name) => (name === 'Space' ? ' ' : name);

  /** A second `down` without an `up` is a key repeat. */
  async down(key) {
    this.#held.add(key);
    await this.#page.keyboard.down(Keyboard.#key(key));
  }

  async up(key) {
    this.#held.delete(key);
    await this.#page.keyboard.up(Keyboard.#key(key));
  }

  /** Presses each in turn: `press('ArrowDown', 'f', 'Control+End')`. */
  async press(...combinations) {
    for (const combination of combinations) await this.holding(combination.split(/\+(?=.)/));
  }

  async type(text) {
    await this.#page.keyboard.type(text);
  }

  async holding(keys, action) {
    for (const key of keys) await this.down(key);
    await action?.();
    for (const key of keys.toReversed()) await this.up(key);
  }

  async release() {
    for (const key of this.#held) await this.up(key);
  }
}

export class Mouse {
  #page;
  #keyboard;
  #held = new Set();

  constructor(page, keyboard) {
    this.#page = page;
    this.#keyboard = keyboard;
  }

  async move({ x, y }, { steps = 1 } = {}) {
    await this.#page.mouse.move(x, y, { steps });
  }

  async down(button = 'left') {
    this.#held.add(button);
    await this.#page.mouse.down({ button });
  }

  async up(button = 'left') {
    this.#held.delete(button);
    await this.#page.mouse.up({ button });
  }

  async click({ x, y }, { button = 'left', modifiers = [], count = 1 } = {}) {
    await this.#keyboard.holding(modifiers, () => this.#page.mouse.click(x, y, { button, count }));
  }

  async wheel(point, { deltaX = 0, deltaY = 0, modifiers = [] }) {
    await this.move(point);
    await this.#keyboard.holding(modifiers, () => this.#page.mouse.wheel({ deltaX, deltaY }));
  }

  async release() {
    for (const button of this.#held) await this.up(button);
  }
}

export class Touch {
  #page;
  #send;
  #fingers = new Map();

  constructor(page, send) {
    this.#page = page;
    this.#send = send;
  }

  async down({ x, y }, finger = 0) {
    this.#fingers.set(finger, await this.#page.touchscreen.touchStart(x, y));
  }

  async move({ x, y }, finger = 0) {
    await this.#fingers.get(finger).move(x, y);
  }

  async up(finger = 0) {
    await this.#fingers.get(finger).end();
    this.#fingers.delete(finger);
  }

  /** The system takes every finger away, as when the player switches apps. */
  async cancel() {
    // Touches belong to the protocol session that began them, which is puppeteer's own.
    const params = { type: 'touchCancel', touchPoints: [] };
    await this.#page._client().send('Input.dispatchTouchEvent', params);
    this.#fingers.clear();
  }

  async tap(point) {
    await this.longPress(point, { holdMs: 0 });
  }

  async taps(points, { gapMs = 50 } = {}) {
    for (const point of points) {
      await this.tap(point);
      await wait(gapMs);
    }
  }

  /** A hold with no `contextmenu`. Lifting may send a `click`. */
  async longPress(point, { holdMs = LONG_PRESS_MS } = {}) {
    await this.down(point);
    await wait(holdMs);
    await this.up();
  }

  /** Android's hold: `contextmenu` while the finger is down, and no `click`. */
  async longPressWithMenu({ x, y }, { holdMs = 2 * LONG_PRESS_MS } = {}) {
    const finger = { x: Math.round(x), y: Math.round(y), button: 'left', clickCount: 1 };
    await this.#send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
    await this.#send('Input.emulateTouchFromMouseEvent', { type: 'mousePressed', ...finger });
    await wait(holdMs);
    await this.#send('Input.emulateTouchFromMouseEvent', { type: 'mouseReleased', ...finger });
    // The protocol answers before the page has had the event.
    await wait(100);
    await this.#send('Emulation.setEmitTouchEventsForMouse', { enabled: false });
  }

  async swipe(from, to, { steps = 8 } = {}) {
    await this.#drag([[from, to]], steps);
  }

  /** Two fingers level with `centre` go from one distance apart to another. */
  async pinch({ x, y }, { from, to, steps = 8 }) {
    const path = (side) => [from, to].map((distance) => ({ x: x + (side * distance) / 2, y }));
    await this.#drag([path(-1), path(1)], steps);
  }

  async #drag(paths, steps) {
    for (const [finger, [from]] of paths.entries()) await this.down(from, finger);
    for (let step = 1; step <= steps; step++) {
      for (const [finger, [from, to]] of paths.entries()) {
        await this.move(between(from, to, step / steps), finger);
      }
    }
    // Resting before the lift prevents a fling, which would swallow the next tap.
    await wait(150);
    await this.release();
  }

  async release() {
    for (const finger of this.#fingers.keys()) await this.up(finger);
  }
}

/** `button` is `left` for the tip, and `right` for the tip with the barrel button held. */
export class Pen {
  #send;
  #point;
  #button = 'none';

  constructor(send) {
    this.#send = send;
  }

  async #dispatch(type, more) {
    const event = { type, pointerType: 'pen', button: this.#button, ...this.#point, ...more };
    await this.#send('Input.dispatchMouseEvent', event);
  }

  async move({ x, y }) {
    this.#point = { x, y };
    await this.#dispatch('mouseMoved');
  }

  async down(point, button = 'left') {
    await this.move(point);
    this.#button = button;
    await this.#dispatch('mousePressed', { clickCount: 1, force: 0.5 });
  }

  async up() {
    await this.#dispatch('mouseReleased', { clickCount: 1 });
    this.#button = 'none';
  }

  async tap(point, button = 'left') {
    await this.down(point, button);
    await this.up();
  }

  async release() {
    if (this.#button !== 'none') await this.up();
  }
}
