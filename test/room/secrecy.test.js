/* Two rooms differ only in what a player may not know. All that the player receives must be equal. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import { Room } from '../../src/room/room.ts';
import { deliveriesOf } from '../../src/room/deliveries.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import {
  answered,
  beginRound,
  certainties,
  clear,
  gather,
  startRooms,
  step,
  waitFor,
} from '../support/rooms.js';

function receivedBy(name, mode, mines, script) {
  const texts = [];
  const rules = {
    type: 'create',
    id: 'r',
    mode,
    rows: 3,
    cols: 9,
    mines: mines.length,
    deal: { mines, start: 0 },
    limits: DEFAULT_LIMITS,
  };
  const room = new Room(rules, 0, (news) => {
    for (const [seats, event] of deliveriesOf(room, news)) {
      if (seats.some(({ secret }) => secret === name)) texts.push(JSON.stringify(event));
    }
  });
  const join = (who, attempt) =>
    room.apply({ type: 'join', connection: who, secret: who, attempt, name: who }, room.now);
  let seq = 0;
  const send = ([connection, request]) =>
    room.apply(
      { type: 'command', connection, command: { ...request, seq: ++seq, round: room.roundNumber } },
      room.now,
    );
  for (const who of 'ab') join(who, 1);
  for (const who of 'ab') send([who, { type: 'ready', isOn: true }]);
  room.apply({ type: 'tick' }, 3000);
  join('late', 1);
  script.forEach(send);
  join(name, 2);
  assert.equal(room.phase, 'playing');
  return texts;
}

const WALL = [3, 12, 21];
const reveal = (who, cell) => [who, { type: 'reveal', cell }];

for (const [mode, name] of [
  ['race', 'a'],
  ['coop', 'a'],
  ['coop', 'late'],
]) {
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

test('what a racer receives does not depend on which cells a rival plays', () => {
  const rival = (open, flagged, hit) =>
    receivedBy('a', 'race', WALL, [
      reveal('b', open),
      ['b', { type: 'flag', cell: flagged, isOn: true }],
      reveal('b', hit),
    ]);
  assert.deepEqual(rival(4, 7, 3), rival(22, 12, 21));
  assert.notDeepEqual(rival(4, 7, 3), rival(8, 7, 3));
});

test('over a real socket, a racer is sent only their own cells until the round is over', async (t) => {
  const { url } = await startRooms(t);
  const [watched, rival] = await gather(t, [url, url], 'race');
  await beginRound([watched, rival]);
  rival.point(5);
  while (!certainties(rival.mirror).mines.length) await step(rival);
  rival.move('mark', certainties(rival.mirror).mines[0]);
  await step(rival);
  await clear(watched);
  watched.connect();
  watched.isConnected = false;
  await waitFor(() => watched.isConnected);
  const messages = watched.texts.map((text) => JSON.parse(text));

  await clear(rival);
  await answered(rival);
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
    new RegExp(`ms1-|"deal"|secret|${rival.ticket.secret}`),
  );
  const ofRival = messages.filter(({ seat }) => seat === rival.state.seat);
  assert.deepEqual(
    new Set(ofRival.map((message) => Object.keys(message).join())),
    new Set(['type,seat,opened,n,now']),
  );
});
