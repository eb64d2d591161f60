/* What the browser tests of play share. */
import { centreOf } from './input.js';
import { cell, createWidget, part, parts, until } from './widget.js';

/** Opens as `F21100/23F100/F21100/110000`. */
export const FIELD = '*...../..*.../*...../......';

export const PHONE = { width: 360, height: 640, mobile: true };

/** A widget with `at(row, col)` for a cell's element, and the player's saved `settings`. */
export async function createGame({ settings, parent, ...attributes } = { layout: FIELD }) {
  if (settings) localStorage.setItem('mine-sweeper:v1:settings', JSON.stringify(settings));
  const game = await createWidget(attributes, parent);
  return Object.assign(game, { at: (row, col) => cell(game, row, col) });
}

/** A game with the longest hold time, so that no tap turns into a hold on a busy machine. */
export function createTouchGame(attributes = { layout: FIELD }) {
  return createGame({ settings: { holdMs: 1000 }, ...attributes });
}

/** A cell element's place, as `row,col` from 0. */
export function placeOf(element) {
  return [element.parentElement.ariaRowIndex - 1, element.ariaColIndex - 1].join();
}

/** The places of the cells with this part name. */
export function placesOf(game, name) {
  return parts(game, name).map(placeOf);
}

/** The place of the cell in focus, else the name of what has the focus, else `null`. */
export function focusOf(game) {
  const focused = game.shadowRoot.activeElement;
  if (focused?.role === 'gridcell') return placeOf(focused);
  return focused && (focused.ariaLabel ?? focused.textContent.trim());
}

/** The moves that changed something, each as `action row,col`. */
export function movesOf(game) {
  return game.events.of('game-move').map(({ action, row, col }) => `${action} ${row},${col}`);
}

export function clicksOf({ stats: { left, right, chord } }) {
  return { left, right, chord };
}

export function cellSize(game) {
  return part(game, 'cell').getBoundingClientRect().width;
}

/** Whether the whole cell shows inside the board's scroller. */
export function isInView(game, element) {
  const view = part(game, 'viewport').getBoundingClientRect();
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const spare = [left - view.left, top - view.top, view.right - right, view.bottom - bottom];
  return spare.every((length) => length > -1);
}

/** The place of the cell that shows at a point of the window. */
export function placeAt(game, { x, y }) {
  return placeOf(game.shadowRoot.elementFromPoint(x, y).closest('[role=gridcell]'));
}

/** Scrolls the board until this cell is in the DOM and in view, and returns its centre. */
export async function scrollToCell(game, row, col) {
  const viewport = part(game, 'viewport');
  const size = viewport.scrollWidth / game.config.cols;
  viewport.scrollTo(
    (col + 0.5) * size - viewport.clientWidth / 2,
    (row + 0.5) * size - viewport.clientHeight / 2,
  );
  const element = await until(() => game.at(row, col));
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return centreOf(element);
}

/** Every event of this type that leaves the widget, kept so that `defaultPrevented` can be read. */
export function overhear(game, type) {
  const heard = [];
  game.parentElement.addEventListener(type, (event) => heard.push(event));
  return heard;
}
