import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOnly, findInShadow } from '../../support/browser.js';
import { findComforts, findPart, findWidget, read, until } from '../../support/page-play.js';
import { beginRound, clear, gather, startRooms, waitFor } from '../../support/rooms.js';
import { heard, startSite } from '../../support/site.js';
import {
  assertAccessible,
  begin,
  clearBoard,
  invite,
  known,
  networkSwitch,
  openPlayer,
  openTab,
  pageWith,
  PHONE,
  press,
  reaches,
  reveal,
  says,
  shows,
} from './widgets.js';

const site = await startSite({ counted: true });

const field = async ({ game }, name) =>
  (await read(game, 'room')).players.map((each) => each[name]);

/** A player in a page, in a room with players who have none. */
async function joinOthers(t, mode, count, { attributes = '', limits } = {}) {
  const server = await startRooms(t, { limits });
  const others = await gather(t, Array(count).fill(server.url), mode);
  const ada = await openPlayer(t, site, site.publish(pageWith(server.url, attributes)));
  await ada.game.evaluate((game, id) => game.joinRoom(id), others[0].state.id);
  return { server, others, ada };
}

test('a laptop and two phones play an evening', chromiumOnly, async (t) => {
  const server = await startRooms(t, { limits: { countdownMs: 200 } });
  const setNetwork = networkSwitch(server.http);
  const ada = await openPlayer(t, site, site.publish(pageWith(server.url, 'links controls="all"')));
  const link = await invite(ada, 'race');
  assert.deepEqual(
    await ada.game.$$eval('>>> [role=dialog] [part~=primary]', (all) =>
      all.map((each) => each.innerText),
    ),
    ['Copy invitation'],
  );
  await findPart(ada.game, 'qr-code');
  const bo = await openPlayer(t, site, link, PHONE);
  await (await findInShadow(bo.page, '>>> [name=nickname]')).type('Bo');
  let cy = await openPlayer(t, site, link, PHONE);
  await (await findInShadow(cy.page, '>>> [name=nickname]')).type('Cy');
  await shows(ada, 'Cy');

  // A race begins without Cy, who drops in and wins.
  for (const player of [ada, bo]) await press(player, 'ready');
  await press(bo, 'start');
  await reaches(ada, 'playing');
  await shows(cy, 'You can still join');
  await press(cy, 'ready');
  await reaches(cy, 'playing');
  await clearBoard(cy);
  for (const player of [ada, bo]) {
    for (const name of ['recall', 'give-up']) await press(player, name);
    assert.equal(await read(player.game, 'status'), 'playing');
    await press(player, 'confirm');
    await reaches(player, 'lost');
  }
  await shows(ada, 'Cy wins!');
  assert.deepEqual(await field(ada, 'isReady'), [false, false, false]);

  // Bo picks another level in the level menu, and Ada wins that.
  await press(ada, 'ready');
  await press(bo, 'levels');
  await (await findPart(bo.game, 'level')).tap();
  await shows(ada, 'Bo chose Race · Beginner.');
  await assertAccessible(ada);
  await begin(ada, bo, cy);
  await clearBoard(ada);
  for (const { game } of [bo, cy]) await game.evaluate((element) => element.setReady(true));
  await until(ada.game, ({ room }) => room.phase === 'over');

  // In co-op, the whole team is away for ten minutes, and Cy comes back by the link.
  await ada.game.evaluate((game) =>
    game.configureRoom({ mode: 'coop', rows: 10, cols: 10, mines: 20 }),
  );
  for (const player of [bo, cy]) await shows(player, 'chose Co-op');
  await begin(ada, bo, cy);
  await reveal(cy, (await known(cy)).safe[0]);
  const board = await known(cy);
  setNetwork(false);
  for (const player of [ada, bo]) await shows(player, 'The connection is lost');
  await cy.page.close();
  const now = performance.now.bind(performance);
  t.mock.method(performance, 'now', () => now() + 600_000);
  setNetwork(true);
  cy = await openTab(cy, link);
  await shows(cy, 'You have a seat in this room, as Cy.');
  await press(cy, 'note');
  await reaches(cy, 'playing');
  assert.deepEqual(await known(cy), board);
  await until(ada.game, ({ room }) => room.players.every(({ isConnected }) => isConnected));
  await clearBoard(ada, bo, cy);

  for (const player of [ada, bo, cy]) {
    await shows(player, 'Cleared together');
    assert.deepEqual([await field(player, 'wins'), player.page.errors], [[2, 1, 2], []]);
  }
  assert.equal((await read(cy.game, 'room')).round, 3);
});

test('a level that is picked during a replay is the room’s', async (t) => {
  const { ada, others } = await joinOthers(t, 'coop', 1, { attributes: 'controls="all"' });
  await ada.game.evaluate((game) => game.setReady(true));
  await beginRound(others);
  await clear(others[0]);
  await press(ada, 'replay');
  await reaches(ada, 'replaying');
  await press(ada, 'levels');
  await (await findPart(ada.game, 'level')).click();
  await waitFor(() => others[0].state.mines === 10 && others[0].state.players.length === 2);
});

test('when the server stops, the round is finished, and its results stay', async (t) => {
  const { server, ada, others } = await joinOthers(t, 'coop', 1);
  await ada.game.evaluate((game) => game.setReady(true));
  await beginRound(others);
  const closing = server.rooms.close({ drainMs: 60_000 });
  await shows(ada, 'The server is about to stop');
  await clear(others[0]);
  await closing;
  await shows(ada, 'The server has stopped');
  await shows(ada, 'Cleared together');
  assert.equal(await ada.game.$('>>> [part~=ready-button]'), null);
});

test('the styles of rooms change nothing in a plain game', async (t) => {
  const { game } = await openPlayer(t, site, site.publish(pageWith('/rooms', 'controls="all"')));
  const styles = () =>
    game.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.frame, :is(.header, .footer, .tools) *')]
        .map((each) =>
          Array.from(getComputedStyle(each), (name) =>
            getComputedStyle(each).getPropertyValue(name),
          ).join(),
        )
        .join(),
    );
  await findComforts(game);
  const before = await styles();
  await game.evaluate((element) => element.openPanel('together').then(() => element.closePanel()));
  assert.ok((await styles()) === before);
});

test('an invitation that is opened again can also take a new seat', async (t) => {
  const { ada, others } = await joinOthers(t, 'race', 1);
  const again = await openTab(ada, `${ada.page.url()}#room=${others[0].state.id}`);
  await shows(again, 'You have a seat');
  await (await again.game.$$('>>> [part~=note-button]'))[1].click();
  await waitFor(
    () => others[0].state.players.filter(({ isConnected }) => isConnected).length === 3,
  );
});

test('with storage off, a reload leaves no ghost', async (t) => {
  const { ada, others } = await joinOthers(t, 'race', 1, { attributes: 'storage="off"' });
  await waitFor(() => others[0].state.players.length === 2);
  await ada.page.reload();
  await waitFor(() => others[0].state.players.length === 1);
  assert.equal(await ada.page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

test('a teammate is asked when one would give up, and can say no or yes', async (t) => {
  const { ada, others } = await joinOthers(t, 'coop', 1);
  await ada.game.evaluate((game) => game.setReady(true));
  await beginRound(others);
  others[0].giveUp(true);
  await says(ada, 'Would give up: P0. The round ends in 30 s');
  await assertAccessible(ada);
  await press(ada, 'keep');
  await waitFor(() => others[0].state.endsAt === null && !others[0].you.wouldStop);
  others[0].giveUp(true);
  await press(ada, 'confirm');
  await shows(ada, 'The team gave up');
  assert.deepEqual(await heard(ada.page, 'game-loss'), []);
});

test('the card keeps a winner who has left', async (t) => {
  const { ada, others } = await joinOthers(t, 'race', 1);
  await ada.game.evaluate((game) => game.setReady(true));
  await beginRound(others);
  await clear(others[0]);
  others[0].leave();
  await clearBoard(ada);
  await shows(ada, 'P0 wins!');
  const places = await ada.game.$$eval('>>> .card .place', (all) =>
    all.map((each) => each.innerText),
  );
  assert.deepEqual(places, ['1', '2']);
});

test('a script starts a round and changes the room, and is told why it may not', async (t) => {
  const { ada, others } = await joinOthers(t, 'race', 1, { limits: { countdownMs: 60_000 } });
  const outcomes = await ada.game.evaluate(async (game) => {
    const change = (settings) => game.configureRoom(settings).then(() => game.room.mines, String);
    const all = [];
    for (const settings of [{ mines: 12 }, { rows: 1.5 }, { mode: 'x' }, { row: 3 }, { cols: 101 }])
      all.push(await change(settings));
    all.push(game.startRound(), game.setReady(true) ?? game.startRound());
    return [...all, await change({ mines: 13 })].join('\n');
  });
  assert.match(
    outcomes,
    /^12\n.*rows must be.*\n.*The modes are.*\n.*not "row".*\n.*at most 100.*\nfalse\ntrue\n.*about to begin/,
  );
  assert.equal((await heard(ada.page, 'game-error')).length, 5);
  await waitFor(() => others[0].state.phase === 'countdown');
});

test('a room that is full, unreachable or closed offers a way on', async (t) => {
  const { url, http } = await startRooms(t);
  const others = await gather(t, Array(8).fill(url), 'coop');
  const setNetwork = networkSwitch(http);
  setNetwork(false);
  const page = site.publish(pageWith(url));
  const ada = await openPlayer(t, site, `${page}#room=${others[0].state.id}`);
  await shows(ada, 'cannot be reached');
  setNetwork(true);
  await press(ada, 'note');
  await shows(ada, 'The room is full.\nTry again\nNew room');
  others[7].leave();
  await waitFor(() => others[0].state.players.length === 7);
  await press(ada, 'note');
  await until(ada.game, ({ room }) => room);

  await ada.game.evaluate((game) => game.leaveRoom());
  await ada.page.goto(new URL(`${page}?again#room=${'a'.repeat(32)}`, ada.page.url()).href);
  ada.game = await findWidget(ada.page);
  await shows(ada, 'no such room');
  await press(ada, 'note');
  await findPart(ada.game, 'race-button');
});
