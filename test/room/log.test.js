/* What keeps a room's log short, and what a room does when its log has lost entries. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkpointOf, roomFrom } from '../../src/room/checkpoint.ts';
import { stateFor } from '../../src/room/deliveries.ts';
import { createRoom, START } from './table.js';

const toggle = ({ flag }, count) => {
  for (let made = 0; made < count; made++) flag('a', 3, made % 2 === 0);
};

test('the limit is for one round, so a room lasts any number of them', () => {
  const table = createRoom('race', 'a', { limits: { logLength: 20 } });
  for (let round = 0; round < 50; round++) {
    toggle(table.begin(), 15);
    table.reveal('a', 6);
  }
  assert.deepEqual(table.all('wins'), [50]);
});

test('the limit grows with the seats and cells, and a round that meets it ends with its results', () => {
  const table = createRoom('race', 'abcdefgh', {
    rows: 100,
    cols: 100,
    limits: { logLength: 20 },
    deal: { mines: [3, 101, 1, 100], start: 0 },
  });
  toggle(table.begin(), 600);
  assert.equal(table.room.phase, 'playing');
  toggle(table, 50);
  assert.deepEqual([table.room.closedFor, table.seenBy().results.length], [null, 8]);
});

test('a checkpoint stands for all the entries before it', () => {
  const table = createRoom('race', 'abc').begin();
  const { room } = table;
  table.reveal('b', 6);
  table.leave('a');
  table.giveUp('c');
  table.join('d');
  table.configure('d', { mode: 'coop' });
  table.ready('c');
  table.drop('c');
  table.ready('d');
  table.send('d', { type: 'start' });
  assert.equal(checkpointOf(room), undefined);
  table.deal();
  const copy = roomFrom(JSON.parse(JSON.stringify(checkpointOf(room))), room.now, () => {});
  const apply = room.apply.bind(room);
  room.apply = (entry, at) => [apply, copy.apply.bind(copy)].forEach((each) => each(entry, at));
  table.tick(room.now + START);
  table.join('e');
  table.reveal('d', 6);
  table.begin('bde');
  assert.deepEqual([copy.length, copy.nextDue, copy.roundNumber], [room.length, room.nextDue, 3]);
  assert.deepEqual(
    copy.seats.map((seat) => stateFor(copy, seat)),
    room.seats.map((seat) => stateFor(room, seat)),
  );
});

test('a rewind calls the round off once, even past its deadline, and its board is not played again', () => {
  const { room, reveal, ready, news, seenBy } = createRoom('race', 'ab').begin();
  reveal('a', 6);
  const seen = news.length;
  room.apply({ type: 'rewind', rewinds: 0, round: 4 }, START + 600_000);
  const { phase, round, board, notice } = seenBy('b');
  assert.deepEqual(
    [phase, round, board, notice.type, news.length - seen],
    ['lobby', 4, null, 'called-off', 1],
  );
  ready('a');
  room.apply({ type: 'rewind', rewinds: 0, round: 4 }, room.now);
  ready('b');
  assert.deepEqual([room.phase, Boolean(room.wantedBoard)], ['lobby', true]);
});

test('a command that follows a lost one is not applied, so that neither is lost', () => {
  const { room, news, looksOf, join } = createRoom('race', 'a').begin();
  const command = { type: 'reveal', cell: 11, seq: 3, round: 1 };
  room.apply({ type: 'command', connection: 'a', command, after: 2 }, START);
  assert.deepEqual(news.at(-2), { type: 'refusal', connection: 'a', reason: 'unavailable' });
  join('a', START, { attempt: 2 });
  assert.deepEqual([looksOf('a'), room.seats[0].seq], ['002####/003####/002####', 1]);
});
