import { painted } from './input.js';
import { copiedText, createWidget, part, until } from './widget.js';

export const PANELS = ['levels', 'settings', 'stats', 'help', 'share', 'editor'];

/** Revealing (0, 1) starts it, and (0, 0) loses it. */
export const LAYOUT = '*.*./..../....';

/** Opens the cells of `LAYOUT` that are safe. */
export function win(element) {
  LAYOUT.split('/').forEach((line, row) =>
    [...line].forEach((symbol, col) => symbol === '.' && element.reveal(row, col)),
  );
}

export function createFullWidget(attributes) {
  return createWidget({ controls: 'all', ...attributes });
}

export function focused(element) {
  return element.shadowRoot.activeElement;
}

/** Waits until a panel is open and has the focus, and gives it. */
export function panelOf(element, name) {
  return until(() => focused(element)?.closest(`[part~=${name}-panel]`));
}

/** Focuses a button and presses it, for tests that are not about the input. */
export async function press(element, name) {
  const button = await until(() => part(element, `${name}-button`));
  button.focus();
  button.click();
  await element.updateComplete;
}

export async function openPanel(element, name) {
  await press(element, name);
  return panelOf(element, name);
}

/** The field that a label names. */
export function field(panel, label) {
  const labels = [...panel.querySelectorAll('label')];
  return labels.find((each) => each.textContent.trim().startsWith(label)).control;
}

/** Sets a field as typing or picking would. */
export async function fill(input, value) {
  input.value = value;
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  await painted();
}

export function textOf(node) {
  return node.textContent.replace(/\s+/g, ' ').trim();
}

/** Presses a copy button, and gives the text that is then shown. */
export async function copy(element, name) {
  const before = copiedText(element);
  await press(element, name);
  return until(() => copiedText(element) !== before && copiedText(element));
}
