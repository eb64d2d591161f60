import { browserName } from './browser.js';
import { Keyboard, Mouse, Pen, Touch } from './devices.js';

const DEFAULT_VIEWPORT = { width: 800, height: 600 };

/**
 * Real input and emulation for one puppeteer page. Page tests use it directly, and browser tests
 * through `input.js`. Points are `{ x, y }` in the viewport.
 */
export class Driver {
  #page;
  #session;
  #emulatesTouch = false;
  #emulatesMedia = false;
  #isResized = false;

  constructor(page) {
    this.#page = page;
    const send = (method, params) => this.#send(method, params);
    this.keyboard = new Keyboard(page);
    this.mouse = new Mouse(page, this.keyboard);
    this.touch = new Touch(page, send);
    this.pen = new Pen(send);
  }

  /** Chromium's own protocol. */
  async #send(method, params) {
    if (browserName !== 'chromium') throw new Error(`${method} needs Chromium.`);
    this.#session ??= await this.#page.createCDPSession();
    return this.#session.send(method, params);
  }

  /** `touch` gives a coarse pointer with no hover. `mobile` adds a phone's viewport and zoom. */
  async setViewport({ width, height, scale = 1, mobile = false, touch = mobile }) {
    const metrics = { width, height, deviceScaleFactor: scale };
    this.#isResized = true;
    if (browserName === 'firefox' && !touch && !mobile) return this.#page.setViewport(metrics);

    // Puppeteer's own method reloads the page when `touch` or `mobile` changes.
    if (touch !== this.#emulatesTouch) {
      await this.#send('Emulation.setTouchEmulationEnabled', { enabled: touch, maxTouchPoints: 5 });
      this.#emulatesTouch = touch;
    }
    await this.#send('Emulation.setDeviceMetricsOverride', { ...metrics, mobile });
    await this.#send('Emulation.resetPageScaleFactor');
  }

  /** Each call replaces the last. */
  async emulateMedia({ colorScheme, forcedColors, reducedMotion, contrast } = {}) {
    const features = Object.entries({
      'prefers-color-scheme': colorScheme,
      'forced-colors': forcedColors,
      'prefers-reduced-motion': reducedMotion,
      'prefers-contrast': contrast,
    }).map(([name, value]) => ({ name, value: value ?? '' }));
    await this.#send('Emulation.setEmulatedMedia', { features });
    this.#emulatesMedia = true;
  }

  /** The page as assistive technology gets it: nested `{ role, name, children, ... }`. */
  async accessibilityTree() {
    const tree = await this.#page.accessibility.snapshot({ interestingOnly: false });
    return JSON.parse(JSON.stringify(tree));
  }

  /** Lets go of everything and ends all emulation. */
  async reset() {
    for (const device of [this.mouse, this.keyboard, this.touch, this.pen]) await device.release();
    if (this.#emulatesMedia) await this.emulateMedia();
    if (this.#isResized) await this.setViewport(DEFAULT_VIEWPORT);
    this.#emulatesMedia = this.#isResized = false;
  }
}
