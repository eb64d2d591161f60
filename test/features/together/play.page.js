import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from '../../../src/replay/verify.ts';
import {
  clickCell,
  clickPart,
  findCell,
  findPart,
  findWidget,
  read,
  until,
} from '../../support/page-play.js';
import { heard, startSite } from '../../support/site.js';
import { chromiumOnly, findInShadow } from '../../support/browser.js';
import { SIZE, startRooms } from '../../support/rooms.js';
import {
  assertAccessible,
  begin,
  clearBoard,
  findMine,
  invite,
  known,
  networkSwitch,
  openPlayer,
  pageWith,
  placeOf,
  press,
  reaches,
  reveal,
  says,
  shows,
} from './widgets.js';

const site = await startSite({ counted: true });

async function setUp(t, mode, count, { attributes, viewport } = {}) {
  const server = await startRooms(t, { limits: { countdownMs: 800 } });
  const players = [
    await openPlayer(t, site, site.publish(pageWith(server.url, attributes)), viewport),
  ];
  const link = await invite(players[0], mode);
  while (players.length < count) players.push(await openPlayer(t, site, link, viewport));
  t.after(() =>
    assert.deepEqual(
      players.flatMap(({ page }) => page.errors),
      [],
    ),
  );
  return { server, players, link };
}

const boxesOf = ({ game }) =>
  game.evaluate((element) =>
    [element, element.shadowRoot.querySelector('[part~=board]')].map((each) =>
      JSON.stringify(each.getBoundingClientRect()),
    ),
  );

test('three players race to their places, and stay ready for a rematch while they watch each other', async (t) => {
  const { players } = await setUp(t, 'race', 3);
  const [ada, bo, cy] = players;
  const boxes = await boxesOf(ada);
  await (await findInShadow(bo.page, '>>> [name=nickname]')).type('<b>Bo</b>');
  await shows(ada, '<b>Bo</b>');
  await assertAccessible(ada);
  await begin(...players);
  assert.deepEqual(
    await ada.game.evaluate(async (game) => [
      game.pause(),
      game.undo(),
      await game.hint(),
      await game.save().catch(() => 'no'),
      await game.replay().catch(() => 'no'),
    ]),
    [false, false, null, 'no', 'no'],
  );

  const mine = await findMine(ada);
  await reveal(ada, mine);
  await says(ada, 'Frozen for 5 s');
  await findPart(ada.game, 'freeze');
  await until(bo.game, ({ shadowRoot }) =>
    /Player 1/.test(shadowRoot.querySelector('.rivals .is-frozen')?.innerText),
  );
  assert.equal(
    await ada.game.evaluate(
      (game, place) => game.reveal(...place),
      placeOf((await known(ada)).safe[0]),
    ),
    false,
  );
  await assertAccessible(ada);
  assert.deepEqual(await boxesOf(ada), boxes);

  await clearBoard(bo);
  await findPart(ada.game, 'deadline');
  await clearBoard(cy);
  await until(ada.game, ({ shadowRoot }) => !shadowRoot.querySelector('[part~=freeze]'));
  await clearBoard(ada);
  await shows(ada, 'Place 3');
  await assertAccessible(ada);
  assert.deepEqual(await boxesOf(ada), boxes);
  const room = await read(ada.game, 'room');
  assert.deepEqual(
    [room.phase, room.players.map(({ place, progress }) => [place, progress])],
    [
      'over',
      [
        [3, 1],
        [1, 1],
        [2, 1],
      ],
    ],
  );
  const [win, ...more] = await heard(ada.page, 'game-win');
  assert.deepEqual([win.ranked, win.elapsedMs, more], [false, room.players[0].elapsedMs, []]);
  assert.equal(verify(await ada.game.evaluate((game) => game.save())).elapsedMs, win.elapsedMs);

  await shows(ada, '<b>Bo</b> wins!');
  await press(ada, 'ready');
  await press(ada, 'room');
  await assertAccessible(ada);
  await press(ada, 'watch');
  await reaches(ada, 'replaying');
  for (const player of [bo, cy]) await press(player, 'ready');
  await reaches(ada, 'playing');
  assert.ok((await read(ada.game, 'room')).players.every(({ place }) => place === null));
  assert.equal((await heard(ada.page, 'game-start')).length, 2);
});

test('two players clear a co-op board, and lose one', async (t) => {
  const { players } = await setUp(t, 'coop', 2);
  const [ada, bo] = players;
  await begin(ada, bo);
  await clickCell(bo.game, ...placeOf(await findMine(bo)), 'right');
  await findPart(ada.game, 'pointer-1');
  assert.equal(
    await (await findPart(ada.game, 'player-1')).evaluate(({ ariaLabel }) => ariaLabel),
    'flag, Player 2',
  );
  await clearBoard(ada, bo);
  for (const player of players) await shows(player, 'Cleared together');

  await begin(ada, bo);
  for (const lives of [2, 1]) {
    const mine = await findMine(ada);
    const [row, col] = placeOf(mine);
    await reveal(ada, mine);
    const news = `Player 1 hit a mine. Row ${row + 1}, column ${col + 1}`;
    await says(bo, `${news}. Lives: ${lives}`);
    await shows(bo, news);
  }
  await reveal(bo, await findMine(bo));
  for (const player of players) {
    await shows(player, 'No lives left');
    const types = await player.page.evaluate(() =>
      window.heard.map(({ type }) => type).filter((type) => /win|loss/.test(type)),
    );
    assert.deepEqual(types, ['game-win', 'game-loss']);
    await shows(player, 'Player 2 hit a mine');
    assert.equal((await heard(player.page, 'game-loss'))[0].player, 'Player 2');
  }

  await press(bo, 'replay');
  await reaches(bo, 'replaying');
  await bo.game.evaluate((game) => game.seek(1e6));
  assert.equal(
    await (await findPart(bo.game, 'hit')).evaluate(({ ariaLabel }) => ariaLabel),
    'flag, a mine that was hit, Player 1',
  );
});

test('a lost connection is told, moves wait for it, and a reload keeps the seat', async (t) => {
  const { server, players } = await setUp(t, 'race', 1);
  const [ada] = players;
  const setNetwork = networkSwitch(server.http);
  await begin(ada);
  const mine = await findMine(ada);
  const [before, { id }] = [await known(ada), await read(ada.game, 'room')];
  await ada.page.reload();
  ada.game = await findWidget(ada.page);
  await reaches(ada, 'playing');
  assert.deepEqual([await known(ada), (await read(ada.game, 'room')).id], [before, id]);

  setNetwork(false);
  await shows(ada, 'The connection is lost');
  await clickCell(ada.game, ...placeOf(mine), 'right');
  await clickCell(ada.game, ...placeOf(before.safe[0]));
  await ada.page.mouse.move(0, 0);
  const partOf = async (cell) =>
    (await findCell(ada.game, ...placeOf(cell))).evaluate(({ part }) => part.value);
  assert.deepEqual(
    [await partOf(mine), await partOf(before.safe[0])],
    ['cell flag', 'cell covered pending'],
  );
  setNetwork(true);
  await says(ada, 'cell');
  await until(ada.game, ({ shadowRoot }) => !shadowRoot.querySelector('[part~=pending]'));
  assert.equal(await partOf(mine), 'cell flag');
  assert.match(await partOf(before.safe[0]), /open/);
  await shows(ada, 'The connection is back');
});

test('a round is played by keys alone, and by touch on a phone', chromiumOnly, async (t) => {
  const viewport = { width: 320, height: 568, hasTouch: true, isMobile: true };
  const { players } = await setUp(t, 'race', 2, { attributes: 'links lang="de"', viewport });
  const [ada, bo] = players;
  await findPart(bo.game, 'together-panel');
  await (await bo.game.$('>>> [role=dialog] [part~=ready-button]')).tap();
  await (await ada.game.$('>>> [role=dialog] [part~=ready-button]')).focus();
  await ada.page.keyboard.press('Enter');
  await says(ada, 'Los! Zeile');
  await until(ada.game, ({ shadowRoot }) => shadowRoot.activeElement?.part.contains('open'));
  await ada.page.keyboard.press('j');
  await ada.page.keyboard.press('f');
  await says(ada, 'Flagge');
  await ada.page.keyboard.press('s');
  await says(ada, 'Person 2');

  const place = placeOf((await known(bo)).safe[0]);
  await (await findCell(bo.game, ...place)).tap();
  await until(bo.game, (game, each) => game.cellAt(...each).state === 'open', place);
  assert.equal(await bo.page.$eval('html', (html) => html.scrollWidth - html.clientWidth), 0);
});

test('a host’s script makes and leaves a room, and the game comes back as it was', async (t) => {
  const { url, http } = await startRooms(t);
  let connections = 0;
  http.on('connection', () => connections++);
  const ada = await openPlayer(t, site, site.publish(pageWith(url, 'player-name="Ada"')));
  await clickCell(ada.game, 4, 4);
  const before = await known(ada);
  await clickPart(ada.game, 'together-button');
  await press(ada, 'close');
  assert.equal(connections, 0);

  assert.match(
    await ada.game.evaluate((game) => game.joinRoom('nope').catch(String)),
    /no such room/,
  );
  await shows(ada, 'There is no such room');
  assert.deepEqual(
    (await heard(ada.page, 'game-error')).map(({ code }) => code),
    ['room'],
  );

  const id = await ada.game.evaluate((game) => game.createRoom('coop'));
  const player = {
    name: 'Ada',
    isYou: true,
    isReady: false,
    isConnected: true,
    wins: 0,
    progress: 0,
    place: null,
    elapsedMs: null,
  };
  assert.deepEqual(
    (await heard(ada.page, 'game-room')).map(({ room }) => room),
    [{ id, mode: 'coop', ...SIZE, phase: 'lobby', round: 0, isWatching: false, players: [player] }],
  );
  assert.equal(await read(ada.game, 'status'), 'preparing');

  // Without `links`, an invitation takes one press.
  const bo = await openPlayer(t, site, `${site.publish(pageWith(url, ''))}#room=${id}`);
  await press(bo, 'note');
  await until(ada.game, ({ room }) => room.players.length === 2);
  await bo.game.evaluate((game) => game.newGame());
  await until(ada.game, ({ room }) => room.players.length === 1);

  await ada.game.evaluate((game) => game.setReady(true));
  await reaches(ada, 'playing');
  await ada.game.evaluate((game) => game.leaveRoom());
  assert.deepEqual(
    [await read(ada.game, 'room'), await read(ada.game, 'status'), await known(ada)],
    [null, 'playing', before],
  );
  assert.doesNotMatch(await ada.page.evaluate(() => Object.keys(sessionStorage).join()), /room:/);
  assert.deepEqual([...ada.page.errors, ...bo.page.errors], []);
});

test('a replay that is asked for while joining does not cover the room', async (t) => {
  const { url } = await startRooms(t);
  const { game } = await openPlayer(t, site, site.publish(pageWith(url, '')));
  await clickCell(game, 4, 4);
  const outcomes = await game.evaluate(async (element) => {
    const code = await element.save();
    const after = async (cover) => {
      await Promise.allSettled([element.createRoom('race'), cover()]);
      const outcome = [element.status, Boolean(element.room)];
      element.leaveRoom();
      element.stopReplay();
      return outcome;
    };
    // With every part loaded, the replay comes before the server has answered.
    await element.open(code);
    await after(() => {});
    return [await after(() => element.replay(code)), await after(() => element.open(code))];
  });
  assert.deepEqual(outcomes, [
    ['preparing', true],
    ['replaying', false],
  ]);
});

test('each widget of a page keeps its own seat, and one that is out of the page has none', async (t) => {
  const { url } = await startRooms(t);
  const tag = `<mine-sweeper server="${url}"></mine-sweeper>`;
  const { page } = await openPlayer(t, site, site.publish(pageWith(url, '') + tag.repeat(3)));
  const ids = await page.$$eval('mine-sweeper', async ([, second, third, fourth]) => {
    const made = [undefined, await second.createRoom('race'), await third.createRoom('coop')];
    await fourth.createRoom('race');
    fourth.remove();
    await new Promise(requestAnimationFrame);
    fourth.leaveRoom();
    return made.join();
  });
  assert.equal(await page.evaluate(() => sessionStorage.length), 2);
  await page.reload();
  await page.waitForFunction(
    (expected) =>
      [...document.querySelectorAll('mine-sweeper')].map(({ room }) => room?.id).join() ===
      `${expected},`,
    { polling: 50 },
    ids,
  );
});

test('a seat that a copy of the tab has taken can be taken back', async (t) => {
  const { players } = await setUp(t, 'race', 1);
  const [ada] = players;
  await begin(ada);
  const copy = await ada.page.evaluateHandle(() => window.open(location.href));
  await until(ada.game, ({ room }) => !room);
  await copy.evaluate((tab) => tab.close());
  await ada.page.bringToFront();
  await shows(ada, 'another tab');
  await press(ada, 'note');
  await reaches(ada, 'playing');
});

test('a bare board offers the room’s buttons too, with the focus, whatever the host hides', async (t) => {
  const { url } = await startRooms(t);
  const html = `<style>::part(summary) { display: none }</style>${pageWith(url, 'bare')}`;
  const ada = await openPlayer(t, site, site.publish(html));
  await (await findCell(ada.game, 0, 0)).focus();
  await ada.game.evaluate((game) => game.createRoom('race'));
  await until(ada.game, ({ shadowRoot }) => shadowRoot.activeElement?.part.contains('room-button'));
  await ada.page.keyboard.press('Escape');
  await press(ada, 'ready');
  await reaches(ada, 'playing');
});
