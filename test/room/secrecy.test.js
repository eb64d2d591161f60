/* Two rooms differ only in what a player may not know. All that the player receives must be equal. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import {
  answered,
  beginRound,
  certainties,
  clear,
  createPlayer,
  gather,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';
import { createRoom, DEAL } from './table.js';

/** `idle` has a seat and no part in the round. `late` drops in after the script, and a watcher arrives then. */
function receivedBy(name, mode, mines, script) {
  const table = createRoom(mode, 'ab', { cols: 9, deal: { ...DEAL, mines } }).begin();
  table.join('idle');
  for (const [who, request] of script) table.send(who, request);
  table.join('late');
  table.ready('late');
  table.join('a', undefined, { attempt: 2 });
  table.received.watchers.push(JSON.stringify(table.seenBy()));
  assert.deepEqual([table.room.phase, table.all('status').at(-1)], ['playing', 'playing']);
  return table.received[name];
}

const WALL = [3, 12, 21];
const VIEWERS = ['a', 'idle', 'late', 'watchers'];
const reveal = (who, cell) => [who, { type: 'reveal', cell }];

for (const name of VIEWERS) {
  for (const mode of ['race', 'coop']) {
    test(`${mode}: what ${name} receives does not depend on the covered mines`, () => {
      const script = [
        reveal('a', 4),
        ['a', { type: 'flag', cell: 8, isOn: true }],
        reveal('a', 3),
        ['a', { type: 'ready', isOn: true }],
      ];
      assert.deepEqual(
        receivedBy(name, mode, [...WALL, 8], script),
        receivedBy(name, mode, [...WALL, 25], script),
      );
    });
  }

  test(`what ${name} receives does not depend on which cells a racer plays`, () => {
    const rival = (open, flagged, hit) =>
      receivedBy(
        name,
        'race',
        [...WALL, 26],
        [reveal('b', open), ['b', { type: 'flag', cell: flagged, isOn: true }], reveal('b', hit)],
      );
    assert.deepEqual(rival(4, 7, 3), rival(22, 12, 21));
    assert.notDeepEqual(rival(4, 7, 3), rival(6, 17, 3));
  });
}

test('over a real socket, a racer is sent only their own cells until the round is over, and a watcher none', async (t) => {
  const { url } = await startRooms(t);
  const [watched, rival] = await gather(t, [url, url], 'race');
  const watcher = createPlayer(t, url, { room: rival.state.id, watch: true });
  await waitFor(() => watcher.state);
  await beginRound([watched, rival]);
  rival.point(5);
  while (!certainties(rival.mirror).mines.length) await step(rival);
  rival.move('mark', certainties(rival.mirror).mines[0]);
  await step(rival);
  await clear(watched);
  watched.connect();
  watched.isConnected = false;
  await waitFor(() => watched.isConnected);
  assert.doesNotMatch(watcher.texts.join(), /looks|changes|"cell"|ms\d-|"start"/);
  const messages = watched.texts.map((text) => JSON.parse(text));

  await clear(rival);
  await answered(rival);
  await waitFor(() => watcher.state.results[0]?.code);
  const { isMine } = decode(rival.state.results[0].code).layout;
  const shown = messages.flatMap(({ changes = [], board }) => [
    ...changes,
    ...Array.from(board?.looks ?? '', (digit, cell) => [cell, parseInt(digit, 16)]).filter(
      ([, look]) => look !== 9,
    ),
  ]);
  assert.ok(shown.length > 80 && shown.every(([cell, look]) => !isMine[cell] && look < 9));
  assert.doesNotMatch(
    JSON.stringify(messages),
    new RegExp(`ms\\d-|"deal"|secret|${rival.ticket.secret}`),
  );
  const ofRival = messages.filter(({ seat }) => seat === rival.state.seat);
  assert.deepEqual(
    new Set(ofRival.map((message) => Object.keys(message).join())),
    new Set(['type,seat,opened,n,now']),
  );
});
