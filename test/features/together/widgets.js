/* Players in pages of their own, who play with the real mouse or a finger by what their board shows. */
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { DOUBLE_MS } from '../../../src/input/mouse.ts';
import {
  clickCell,
  clickPart,
  findCell,
  findPart,
  findWidget,
  read,
  surfaceHasArrived,
  until,
} from '../../support/page-play.js';
import { MODULE } from '../../support/site.js';
import { saveCountsOf } from '../../support/counted-bundle.js';
import { certainties, SIZE, waitFor } from '../../support/rooms.js';

const BOARD = Object.entries(SIZE)
  .map(([name, value]) => `${name}="${value}"`)
  .join(' ');

export function pageWith(url, attributes = 'links') {
  return `<meta name="viewport" content="width=device-width"><title>A game</title>${MODULE}<main><h1>A game</h1><mine-sweeper server="${url}" ${attributes} ${BOARD}></mine-sweeper></main>`;
}

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

/** Each has a browser profile of its own, and so is never a hidden tab. */
export async function openPlayer(context, site, address, viewport = { width: 800, height: 700 }) {
  const profile = await site.browser.createBrowserContext();
  context.after(async () => {
    for (const page of await profile.pages()) await saveCountsOf(page);
    await profile.close();
  });
  return openTab({ profile, viewport }, new URL(address, site.server.origin).href);
}

/** Another tab in a player's browser. */
export async function openTab({ profile, viewport }, address) {
  const page = Object.assign(await profile.newPage(), { errors: [] });
  page.on('pageerror', ({ message }) => page.errors.push(message));
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(() => {
    window.heard = [];
    for (const name of ['start', 'win', 'loss', 'error', 'room', 'status']) {
      addEventListener(`game-${name}`, ({ type, detail }) =>
        window.heard.push({ type, ...detail }),
      );
    }
  });
  await page.goto(address);
  return { profile, viewport, page, game: await findWidget(page) };
}

export const reaches = ({ game }, wanted) =>
  until(game, ({ status }, each) => status === each, wanted);

export const shows = ({ game }, text) =>
  until(
    game,
    ({ shadowRoot }, each) =>
      shadowRoot.querySelector('.game:not([inert]), [role=dialog]').innerText.includes(each),
    text,
  );

export const says = ({ game }, text) =>
  until(
    game,
    ({ shadowRoot }, each) => shadowRoot.querySelector('[role=status]').textContent.includes(each),
    text,
  );

export async function known({ game }) {
  return certainties(await game.evaluate(({ view }) => ({ ...view, cells: [...view.cells] })));
}

export const placeOf = (cell, cols = SIZE.cols) => [Math.floor(cell / cols), cell % cols];

export async function reveal({ game, viewport, pressedAt = 0 }, cell) {
  // Any sooner, a cell where the button was would take this for the second half of a double press.
  await waitFor(() => Date.now() - pressedAt > DOUBLE_MS);
  const place = placeOf(cell, await game.evaluate(({ view }) => view.cols));
  if (viewport.hasTouch) await (await findCell(game, ...place)).tap();
  else await clickCell(game, ...place);
  await until(game, (element, each) => element.cellAt(...each).state !== 'covered', place);
}

export async function clearBoard(...players) {
  for (let turn = 0; (await read(players[0].game, 'status')) === 'playing'; turn++) {
    const player = players[turn % players.length];
    const [cell] = (await known(player)).safe;
    if (cell !== undefined) await reveal(player, cell);
  }
}

/** Opens safe cells until a mine that has no flag is certain, and gives that. */
export async function findMine(player) {
  for (;;) {
    const { safe, mines } = await known(player);
    for (const cell of mines) {
      const { state } = await player.game.evaluate(
        (element, place) => element.cellAt(...place),
        placeOf(cell),
      );
      if (state === 'covered') return cell;
    }
    await reveal(player, safe[0]);
  }
}

/** Presses the button that shows, be it in the panel or in the game. */
export async function press(player, name) {
  const { game, viewport } = player;
  const found = await until(
    game,
    ({ shadowRoot }, part) =>
      shadowRoot.querySelector(`:is(.game:not([inert]), [role=dialog]) [part~=${part}]`),
    `${name}-button`,
  );
  await surfaceHasArrived(game);
  await (viewport.hasTouch ? found.tap() : found.click());
  player.pressedAt = Date.now();
}

export async function invite(player, mode) {
  await clickPart(player.game, 'together-button');
  await press(player, mode);
  await press(player, 'invite');
  return (await findPart(player.game, 'copied')).$eval('textarea', ({ value }) => value);
}

export async function begin(...players) {
  for (const player of players)
    await until(player.game, ({ room }, count) => room?.players.length === count, players.length);
  for (const player of players) await press(player, 'ready');
  for (const player of players) await reaches(player, 'playing');
}

/** Also looks for a value that a template should not have printed. */
export async function assertAccessible({ page, game }) {
  const text = await game.evaluate(
    ({ shadowRoot }) => shadowRoot.querySelector('.frame').textContent,
  );
  assert.doesNotMatch(text, /false|true|undefined|null|NaN/);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    [],
  );
}

/** Returns a function that cuts every connection to a server and refuses new ones, or stops doing so. */
export function networkSwitch(http) {
  const streams = [];
  let isCut = false;
  http.on('connection', (stream) => (isCut ? stream.destroy() : streams.push(stream)));
  return (isOn) => {
    isCut = !isOn;
    if (isCut) for (const stream of streams) stream.destroy();
  };
}
