import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { createWidget, part, parts, until } from './widget.js';

/** On two rows, a column with one mine is always a guess, and an odd count must leave one. */
export const HOPELESS = { rows: 2, cols: 12, mines: 7, 'no-guess': '' };

/** Two mines, and a first reveal at 0, 0 that opens only its own cell. */
export const SMALL = '.*../..../...*';

export function untilStatus(element, status) {
  return until(() => element.status === status);
}

export function textOf(element, name) {
  return part(element, name)?.textContent.replace(/\s+/g, ' ').trim() ?? '';
}

export function storedKeys(start) {
  return Object.keys(localStorage).filter((key) => key.startsWith(`mine-sweeper:v1:${start}`));
}

/** Reveals every safe cell of a layout. */
export function win(element, layout = SMALL) {
  layout.split('/').forEach((cells, row) => {
    [...cells].forEach((symbol, col) => symbol !== '*' && element.reveal(row, col));
  });
}

/** Does as each hint says until the game ends, and returns the hints. */
export async function followHints(element) {
  const hints = [];
  for (let hint; (hint = await element.hint());) {
    hints.push(hint);
    element[hint.action === 'reveal' ? 'reveal' : 'mark'](hint.row, hint.col);
    await until(() => element.status !== 'preparing');
  }
  return hints;
}

export async function expectAccessible(element) {
  await element.updateComplete;
  const { violations } = await window.axe.run(element);
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).to.eql([]);
}

const undoings = [];

afterEach(() => {
  while (undoings.length) undoings.pop()();
});

/** Replaces a property until the test ends. */
export function replace(owner, name, value) {
  const original = owner[name];
  owner[name] = value;
  undoings.push(() => (owner[name] = original));
}

/**
 * Holds back the jobs that are sent to workers, so that a wait lasts as long as a test needs.
 * Returns the list of jobs, with a `release` that sends them on and ends the hold.
 */
export function holdSolver() {
  const { postMessage } = Worker.prototype;
  const held = [];
  replace(Worker.prototype, 'postMessage', function (message) {
    held.push(() => postMessage.call(this, message));
  });
  held.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of held) send();
  };
  return held;
}

/** Makes it noon, UTC, on this date until the test ends. */
export function travelTo(day) {
  const now = Date.parse(`${day}T12:00Z`);
  class Then extends Date {
    static now = () => now;
    constructor(moment = now) {
      super(moment);
    }
  }
  replace(window, 'Date', Then);
}

export const notes = (element) =>
  parts(element, 'note')
    .map(({ textContent }) => textContent)
    .join();
export const untilNote = (element, text) => until(() => notes(element).includes(text));

export async function beginSmall(attributes) {
  const element = await createWidget({ layout: SMALL, controls: 'all', ...attributes });
  await element.save();
  element.reveal(0, 0);
  return element;
}

/** Makes `performance.now()` jump, until the test ends. */
export function jump(ms) {
  const now = performance.now.bind(performance);
  replace(performance, 'now', () => now() + ms);
}
