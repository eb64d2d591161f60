import assert from 'node:assert/strict';

/** Revealing the top right and the bottom left corner wins it. */
export const LAYOUT = '*../.../..*';
export const TAG = `<mine-sweeper layout="${LAYOUT}"></mine-sweeper>`;

/** Waits until a function of the element gives something truthy. */
export function until(widget, condition, ...more) {
  return widget.frame.waitForFunction(condition, { polling: 20 }, widget, ...more);
}

/** A handle to the element, once it shows its board. The selector also looks in shadow roots. */
export async function findWidget(frame, selector = 'mine-sweeper') {
  const widget = await frame.waitForSelector(`pierce/${selector}`);
  await until(widget, (element) => element.shadowRoot?.querySelector('[role=gridcell]'));
  return widget;
}

function inside(widget, selector) {
  return until(widget, (element, css) => element.shadowRoot.querySelector(css), selector);
}

/** Waits for what loads just after the first board, such as drops, zoom and the fading edges. */
export const findComforts = (widget) => inside(widget, '.ripple');

export const findPart = (widget, name) => inside(widget, `[part~="${name}"]`);

export const findCell = (widget, row, col) =>
  inside(widget, `[aria-rowindex="${row + 1}"] [aria-colindex="${col + 1}"]`);

/** A card that appears amid clicks on the board takes none for a moment. */
export const surfaceHasArrived = (widget) =>
  until(widget, ({ shadowRoot }) => !shadowRoot.querySelector('[data-arriving]'));

/** Until the comforts have placed it, the surface lies on the buttons of the status line. */
function isClearOfSurface({ shadowRoot }, target) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const top = shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
  if (target.closest('.surface')) return !target.closest('[data-arriving]');
  return !target.closest('.footer') || !top?.closest('.surface');
}

export async function clickPart(widget, name) {
  const target = await findPart(widget, name);
  await until(widget, isClearOfSurface, target);
  await target.click();
}

export async function clickCell(widget, row, col, button = 'left') {
  await (await findCell(widget, row, col)).click({ button });
}

export const read = (widget, name) => widget.evaluate((element, key) => element[key], name);

/** Sets properties, and waits for the screen to follow. */
export function assign(widget, values) {
  return widget.evaluate((element, given) => Object.assign(element, given).updateComplete, values);
}

/** Wins `LAYOUT` with the real mouse, and checks the moves that the element reports. */
export async function win(widget) {
  const moves = await widget.evaluateHandle((element) => {
    const list = [];
    element.addEventListener('game-move', ({ detail: { action, row, col } }) =>
      list.push(`${action} ${row},${col}`),
    );
    element.addEventListener('game-win', () => list.push('win'));
    return list;
  });
  await clickCell(widget, 0, 2);
  await clickCell(widget, 0, 0, 'right');
  await clickCell(widget, 2, 0);
  await findPart(widget, 'result');
  assert.deepEqual(await moves.jsonValue(), ['reveal 0,2', 'mark 0,0', 'reveal 2,0', 'win']);
}

/** Opens a cell of whatever board the host chose, then wins a known one. */
export async function playAnyBoard(widget) {
  await clickCell(widget, 0, 0);
  await until(widget, (element) => element.cellAt(0, 0).state === 'open');
  await assign(widget, { layout: LAYOUT });
  await win(widget);
}

/** Uses every part that loads on first use, and returns the part names that it saw. */
export async function tour(widget) {
  const seen = new Set();
  const see = async (name) => {
    await findPart(widget, name);
    const names = await widget.evaluate((element) =>
      [...element.shadowRoot.querySelectorAll('[part]')].flatMap((each) => [...each.part]),
    );
    for (const each of names) seen.add(each);
  };
  const press = async (button, result) => {
    await clickPart(widget, `${button}-button`);
    await see(result);
  };

  await assign(widget, { layout: LAYOUT, controls: 'all', sound: true });
  await win(widget);
  for (const panel of ['levels', 'editor', 'share', 'stats', 'settings', 'help']) {
    await press(panel, `${panel}-panel`);
    await clickPart(widget, 'close-button');
  }
  await press('replay', 'replay-bar');
  await press('stop', 'result');
  await press('retry', 'smile');
  await clickCell(widget, 0, 2);
  await press('hint', 'hint');
  await press('probabilities', 'probability');
  await press('pause', 'cover');
  await press('resume', 'cell');
  await clickCell(widget, 0, 0);
  await see('exploded');
  await assign(widget, { lang: 'de', theme: 'classic' });
  await inside(widget, '[part~=frame][lang=de]');
  return seen;
}

/** The place and the computed style of all that the widget draws, under readable keys. */
export function looksOf(widget) {
  return widget.evaluate(({ shadowRoot }) => {
    const origin = shadowRoot.querySelector('[part~=frame]').getBoundingClientRect();
    const looks = {};
    const drawn = [...shadowRoot.querySelectorAll('[part], svg')];
    drawn
      .filter((each) => each.checkVisibility())
      .forEach((element, position) => {
        const key = `${position} ${element.getAttribute('part') ?? 'svg'}`;
        const { x, y } = element.getBoundingClientRect();
        looks[key] = [x - origin.x, y - origin.y].map(Math.round).join();
        const style = getComputedStyle(element);
        for (const name of style) {
          if (!name.startsWith('--')) looks[`${key} ${name}`] = style.getPropertyValue(name);
        }
      });
    return JSON.stringify(looks);
  });
}

export async function assertSameLooks(widget, expected) {
  const [actual, wanted] = [await looksOf(widget), expected].map((text) => JSON.parse(text));
  const differences = Object.keys({ ...wanted, ...actual })
    .filter((key) => actual[key] !== wanted[key])
    .map((key) => `${key}: ${actual[key]}, not ${wanted[key]}`);
  assert.deepEqual(differences.slice(0, 10), []);
}
