import { fixture, fixtureCleanup } from '@open-wc/testing';
import '../../src/index.js';
import { picture } from './picture.js';

const EVENT_TYPES = [
  'start',
  'time',
  'move',
  'win',
  'loss',
  'pause',
  'resume',
  'undo',
  'reset',
  'error',
];

// Once one widget has its comforts, every later one has them from the start.
before(async () => {
  const element = document.body.appendChild(document.createElement('mine-sweeper'));
  element.storage = 'off';
  await until(() => element.shadowRoot.querySelector('.ripple'));
  element.remove();
});

afterEach(async () => {
  fixtureCleanup();
  // A removed element stores its game and its drawing a moment later. The next test must not find them.
  await new Promise((resolve) => setTimeout(resolve));
  localStorage.clear();
  sessionStorage.clear();
});

/** A rendered `<mine-sweeper>` with these attributes, removed after the test. */
export async function createWidget(attributes = {}, parentHtml = '<div></div>') {
  const element = document.createElement('mine-sweeper');
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.events = recordEvents(element);
  (await fixture(parentHtml)).append(element);
  await element.updateComplete;
  return element;
}

/** A list that fills with `{ type, ...detail }`. `of(type)` picks one kind; `types()` skips the clock. */
export function recordEvents(target) {
  const events = [];
  for (const name of EVENT_TYPES) {
    target.addEventListener(`game-${name}`, ({ type, detail }) => events.push({ type, ...detail }));
  }
  return Object.defineProperties(events, {
    of: { value: (type) => events.filter((event) => event.type === type) },
    types: { value: () => events.map(({ type }) => type).filter((type) => type !== 'game-time') },
  });
}

export function part(element, name) {
  return element.shadowRoot.querySelector(`[part~="${name}"]`);
}

export function parts(element, name) {
  return [...element.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
}

/** A cell's element, counted from 0; `null` if it is not in the DOM. */
export function cell(element, row, col) {
  return element.shadowRoot.querySelector(
    `[aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`,
  );
}

/** What the status region says. */
export function announcement(element) {
  return element.shadowRoot.querySelector('[role=status]').textContent.trim();
}

/** What a copy button has shown. It comes once the clipboard has answered. */
export function copiedText(element) {
  return part(element, 'copied')?.querySelector('textarea').value;
}

export function boardText(element) {
  return picture(element, element.config);
}

/** Tests may replace `Date`, and stop `performance.now`. */
const { now: realNow } = Date;

/** Waits until the condition gives something truthy, and returns that. */
export async function until(condition, timeoutMs = 15_000) {
  const deadline = realNow() + timeoutMs;
  for (;;) {
    const result = await condition();
    if (result) return result;
    if (realNow() > deadline) throw new Error(`Never came true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
