import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOnly } from '../../support/browser.js';
import { findPart, findWidget, read, until } from '../../support/page-play.js';
import { beginRound, clear, gather, startRooms, step } from '../../support/rooms.js';
import { startSite } from '../../support/site.js';
import { assertAccessible, known, openPlayer, pageWith, PHONE, press, reaches } from './widgets.js';

const site = await startSite({ counted: true });

const longName = (number) => `Maximiliane Wojciechowska-Nd ${100 + number}`;

async function gatherNamed(t, url, count) {
  const players = await gather(t, Array(count).fill(url), 'race');
  for (const [at, player] of players.entries()) player.rename(longName(at));
  return players;
}

/** Waits until so many names in a box are whole, uncovered, in the window and of at least this size. */
function assertReadable({ game }, box, count, leastSize) {
  const areReadable = ({ shadowRoot: root }, selector, wanted, least) => {
    const names = [...root.querySelectorAll(`${selector} bdi`)].filter((name) => {
      const { left, right, top, bottom } = name.getBoundingClientRect();
      const corners = [
        root.elementFromPoint(left + 2, top + 2),
        root.elementFromPoint(right - 2, bottom - 2),
      ];
      const isWhole = name.scrollWidth <= name.clientWidth && name.textContent.length === 32;
      const isLarge = parseFloat(getComputedStyle(name).fontSize) >= least;
      return isWhole && isLarge && corners.every((each) => each === name);
    });
    return names.length === wanted;
  };
  return until(game, areReadable, box, count, leastSize);
}

test(
  'eight long names can be read at 360 px, and are told apart during play',
  chromiumOnly,
  async (t) => {
    const { url } = await startRooms(t);
    const others = await gatherNamed(t, url, 7);
    const page = site.publish(pageWith(url, `player-name="${longName(7)}"`));
    const ada = await openPlayer(t, site, page, PHONE);
    await ada.game.evaluate((game, id) => game.joinRoom(id), others[0].state.id);
    await assertReadable(ada, '.card', 8, 13);
    await press(ada, 'ready');
    await beginRound(others);
    await reaches(ada, 'playing');
    const chips = await ada.game.$$eval('>>> .rivals bdi', (all) =>
      all.map((each) => each.textContent),
    );
    assert.equal(new Set(chips).size, 8);
    await press(ada, 'recall');
    await assertReadable(ada, '.card', 8, 13);
    await ada.game.evaluate((game) => game.setReady(true));
    for (const other of others) other.giveUp(true);
    await findPart(ada.game, 'result');
    await assertReadable(ada, '.card', 8, 13);
  },
);

test('a watching link fills a television with the invitation, 32 standings and the podium', async (t) => {
  const { url } = await startRooms(t);
  const players = await gatherNamed(t, url, 32);
  const { id } = players[0].state;
  const address = `${site.publish(pageWith(url))}#watch=${id}`;
  const tv = await openPlayer(t, site, address, { width: 1920, height: 1080 });
  await assertReadable(tv, '.wall', 32, 24);
  await tv.page.reload();
  tv.game = await findWidget(tv.page);
  await assertReadable(tv, '.wall', 32, 24);
  await findPart(tv.game, 'qr-code');
  assert.match(
    await tv.game.$eval('>>> .wall small', (link) => link.innerText),
    new RegExp(`#room=${id}$`),
  );

  await beginRound(players);
  await step(players[20]);
  await until(tv.game, ({ shadowRoot }) =>
    shadowRoot.querySelector('.wall bdi').textContent.endsWith('120'),
  );
  await assertReadable(tv, '.wall', 32, 24);
  for (const player of players.slice(5, 9)) await clear(player);
  for (const player of players) player.giveUp(true);
  await findPart(tv.game, 'podium');
  await assertReadable(tv, '.wall', 32, 24);
  await assertReadable(tv, '.podium', 3, 24);
  await assertAccessible(tv);
  const { isWatching, players: listed } = await read(tv.game, 'room');
  assert.deepEqual([isWatching, listed.some(({ isYou }) => isYou)], [true, false]);

  await (await findPart(tv.game, 'watch-button')).click();
  await reaches(tv, 'replaying');
  await beginRound(players);
  await reaches(tv, 'preparing');
  assert.deepEqual(tv.page.errors, []);
});

test('a script’s watcher stays in its page, sees a team’s board, makes no move, and can join', async (t) => {
  const { url } = await startRooms(t);
  const players = await gather(t, [url], 'coop');
  const tv = await openPlayer(t, site, site.publish(pageWith(url, '')));
  await tv.game.evaluate((game, id) => game.joinRoom(id, { watch: true }), players[0].state.id);
  await beginRound(players);
  await reaches(tv, 'playing');
  assert.ok(await tv.page.evaluate(() => document.elementFromPoint(20, 30).localName === 'h1'));
  const [safe] = (await known(tv)).safe;
  assert.equal(
    await tv.game.evaluate((game, cell) => game.reveal(Math.floor(cell / 10), cell % 10), safe),
    false,
  );
  await clear(players[0]);
  await reaches(tv, 'won');
  assert.ok(
    !(await tv.page.evaluate(() => window.heard.some(({ type }) => /start|win/.test(type)))),
  );
  await (await findPart(tv.game, 'join-button')).click();
  await until(tv.game, ({ room }) => !room.isWatching && room.players.length === 2);
});
