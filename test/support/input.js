/*
 * Real input for browser tests. Each device has the methods of its class in `devices.js`, and an
 * element may stand for a point: its centre. Everything is released and reset after each test.
 */
import { executeServerCommand } from '@web/test-runner-commands';

export const browserName = navigator.userAgent.includes('Firefox') ? 'firefox' : 'chromium';

/** Skips the test in another browser: `it('…', async function () { needsChromium(this); … })`. */
export function needsChromium(test) {
  if (browserName !== 'chromium') test.skip();
}

export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function toPoints(value) {
  if (Array.isArray(value)) return value.map(toPoints);
  return value instanceof Element ? centreOf(value) : value;
}

/** Resolves once a frame has been drawn. */
export function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

let needsReset = false;

async function drive(device, method, args) {
  needsReset = true;
  // Touches are routed by what the last frame drew, and emulation shows in the next one.
  if (device === 'touch') await painted();
  // JSON would turn a trailing `undefined` into `null`, which defeats a default.
  const given = args.slice(0, args.findLastIndex((argument) => argument !== undefined) + 1);
  const call = { device, method, args: toPoints(given) };
  const { value, error } = await executeServerCommand('drive', call);
  if (error) throw new Error(`${method}: ${error}`);
  if (device === 'touch' || !device) await painted();
  return value;
}

function remote(device, methods) {
  return Object.fromEntries(
    methods.map((method) => [method, (...args) => drive(device, method, args)]),
  );
}

export const mouse = remote('mouse', ['move', 'down', 'up', 'click', 'wheel']);
export const keyboard = remote('keyboard', ['down', 'up', 'press', 'type']);
export const pen = remote('pen', ['move', 'down', 'up', 'tap']);
export const touch = remote('touch', [
  ...['down', 'move', 'up', 'cancel'],
  ...['tap', 'taps', 'longPress', 'longPressWithMenu', 'swipe', 'pinch'],
]);
export const { setViewport, emulateMedia, accessibilityTree } = remote(null, [
  'setViewport',
  'emulateMedia',
  'accessibilityTree',
]);

/** Every node of the accessibility tree, in reading order. */
export async function accessibilityNodes() {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(await accessibilityTree());
}

afterEach(async () => {
  if (needsReset) await drive(null, 'reset', []);
  needsReset = false;
});
