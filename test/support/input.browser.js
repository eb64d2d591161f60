import { expect, fixture, waitUntil } from '@open-wc/testing';
import {
  accessibilityNodes,
  centreOf,
  emulateMedia,
  keyboard,
  mouse,
  needsChromium,
  pen,
  setViewport,
  touch,
} from './input.js';

const matches = (query) => matchMedia(query).matches;

describe('the test harness', () => {
  let pad;

  beforeEach(async () => {
    pad = await fixture(
      '<div tabindex="0" style="width: 300px; height: 300px; touch-action: none"></div>',
    );
    pad.addEventListener('contextmenu', (event) => event.preventDefault());
  });

  function record(types, summarise = (event) => event.type) {
    const log = [];
    for (const type of types.split(' ')) {
      pad.addEventListener(type, (event) => event.isTrusted && log.push(summarise(event)));
    }
    return log;
  }

  it('holds any mouse buttons together', async () => {
    const log = record('mousedown mouseup', (event) => event.buttons);
    await mouse.move(pad);
    for (const button of ['left', 'right', 'middle']) await mouse.down(button);
    for (const button of ['left', 'right', 'middle']) await mouse.up(button);
    expect(log).to.eql([1, 3, 7, 6, 4, 0]);
  });

  it('clicks the centre of an element, with modifiers', async () => {
    const log = record('pointerdown', (event) => [event.clientX, event.shiftKey, event.ctrlKey]);
    await mouse.click(pad, { modifiers: ['Shift'] });
    await mouse.click(pad, { modifiers: ['Control'] });
    await mouse.click({ x: 20, y: 20 });
    const { x } = centreOf(pad);
    expect(log).to.eql([
      [x, true, false],
      [x, false, true],
      [20, false, false],
    ]);
  });

  it('turns the wheel', async () => {
    const log = record('wheel', (event) => Math.sign(event.deltaY));
    await mouse.wheel(pad, { deltaY: 40 });
    await waitUntil(() => log.length);
    expect(log).to.eql([1]);
  });

  it('presses keys and combinations', async () => {
    const log = record('keydown', (event) => (event.ctrlKey ? '^' : '') + event.key);
    pad.focus();
    await keyboard.press('Space', 'Control+End', '+');
    await keyboard.type('f?');
    expect(log).to.eql([' ', '^Control', '^End', '+', 'f', '?']);
  });

  it('taps, once and in quick succession', async () => {
    const log = record('pointerup', (event) => event.pointerType);
    await touch.tap(pad);
    await touch.taps([pad, pad, pad]);
    expect(log).to.eql(['touch', 'touch', 'touch', 'touch']);
  });

  it('holds a finger down', async () => {
    const log = record('pointerdown pointerup contextmenu', (event) => event.timeStamp);
    await touch.longPress(pad);
    expect(log).to.have.length(2);
    expect(log[1] - log[0]).to.be.above(600);
  });

  it('holds a finger down as Android does', async function () {
    needsChromium(this);
    const log = record('pointerdown pointerup contextmenu click');
    await touch.longPressWithMenu(pad);
    expect(log).to.eql(['pointerdown', 'contextmenu', 'pointerup']);
  });

  it('swipes and pinches', async () => {
    const log = record('pointerdown pointerup', (event) => event.clientX);
    await touch.swipe({ x: 50, y: 50 }, { x: 210, y: 50 });
    await touch.pinch({ x: 150, y: 150 }, { from: 40, to: 200 });
    expect(log).to.eql([50, 210, 130, 170, 50, 250]);
  });

  it('scrolls with a swipe', async function () {
    needsChromium(this);
    pad.style.touchAction = '';
    pad.style.overflow = 'auto';
    pad.innerHTML = '<div style="height: 900px"></div>';
    await touch.swipe({ x: 150, y: 250 }, { x: 150, y: 50 });
    expect(pad.scrollTop).to.be.above(100);
  });

  it('cancels a touch, and can touch again', async function () {
    needsChromium(this);
    const log = record('pointerdown pointerup pointercancel');
    await touch.down(pad);
    await touch.cancel();
    await touch.tap(pad);
    expect(log).to.eql(['pointerdown', 'pointercancel', 'pointerdown', 'pointerup']);
  });

  it('taps with a pen and its barrel button', async function () {
    needsChromium(this);
    const log = record('pointerdown pointerup', (event) => `${event.pointerType} ${event.buttons}`);
    await pen.tap(pad);
    await pen.tap(pad, 'right');
    expect(log).to.eql(['pen 1', 'pen 0', 'pen 2', 'pen 0']);
  });

  it('resizes the viewport', async () => {
    await setViewport({ width: 320, height: 500, scale: 2 });
    expect([innerWidth, innerHeight, devicePixelRatio]).to.eql([320, 500, 2]);
    expect(matches('(hover) and (pointer: fine)')).to.equal(true);
  });

  it('emulates a phone, which a pinch zooms', async function () {
    needsChromium(this);
    pad.style.touchAction = '';
    await setViewport({ width: 360, height: 640, mobile: true });
    expect([innerWidth, matches('(pointer: coarse)')]).to.eql([360, true]);
    await touch.pinch(pad, { from: 60, to: 260 });
    expect(visualViewport.scale).to.be.above(1);
  });

  it('emulates media', async function () {
    needsChromium(this);
    await emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    expect(matches('(prefers-color-scheme: dark) and (prefers-reduced-motion)')).to.equal(true);
    await emulateMedia({ forcedColors: 'active' });
    expect(matches('(forced-colors)')).to.equal(true);
  });

  it('reads the accessibility tree', async function () {
    needsChromium(this);
    pad.attachShadow({ mode: 'open' }).innerHTML =
      '<div role="grid"><div role="row"><div role="gridcell" aria-label="flag"></div></div></div>';
    const cells = (await accessibilityNodes()).filter(({ role }) => role === 'gridcell');
    expect(cells.map(({ name }) => name)).to.eql(['flag']);
  });

  describe('after a test that leaves things behind', () => {
    it('has a button and a key down', async () => {
      const log = record('mousedown', (event) => [event.buttons, event.altKey]);
      await keyboard.down('Alt');
      await mouse.move(pad);
      await mouse.down('right');
      expect(log).to.eql([[2, true]]);
    });

    it('starts clean', async () => {
      const log = record('mousedown', (event) => [event.buttons, event.altKey]);
      await mouse.click(pad);
      expect(log).to.eql([[1, false]]);
      expect([innerWidth, devicePixelRatio, visualViewport.scale]).to.eql([800, 1, 1]);
      expect(matches('(forced-colors) or (pointer: coarse)')).to.equal(false);
    });
  });
});
