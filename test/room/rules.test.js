import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import { verify } from '../../src/replay/verify.ts';
import { Room } from '../../src/room/room.ts';
import { stateFor } from '../../src/room/deliveries.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';

/*
 *  s . . * . . .    The start opens the left. Cell 6 opens the right, and wins.
 *  . . . * . . .
 *  . . . * . . .
 */
const DEAL = { mines: [3, 10, 17], start: 0 };
const START = 3000;

/** A room whose players are named by letters, which are their connections and secrets too. */
function createRoom(mode, names, limits) {
  const rules = { type: 'create', id: 'r', mode, rows: 3, cols: 7, mines: 3, deal: DEAL };
  const news = [];
  const room = new Room({ ...rules, limits: { ...DEFAULT_LIMITS, ...limits } }, 0, (each) =>
    news.push(each),
  );
  let seq = 0;
  const table = {
    room,
    news,
    join: (name, at = room.now, more = {}) =>
      room.apply({ type: 'join', connection: name, secret: name, attempt: 1, name, ...more }, at),
    send: (connection, request, at = room.now) =>
      room.apply(
        {
          type: 'command',
          connection,
          command: { seq: ++seq, round: room.roundNumber, ...request },
        },
        at,
      ),
    ready: (name, at) => table.send(name, { type: 'ready', isOn: true }, at),
    reveal: (name, cell, at) => table.send(name, { type: 'reveal', cell }, at),
    flag: (name, cell, isOn = true) => table.send(name, { type: 'flag', cell, isOn }),
    tick: (at) => room.apply({ type: 'tick' }, at),
    seenBy: (name) => stateFor(room, room.seatOf(name)),
    looksOf: (name) =>
      table
        .seenBy(name)
        .board.looks.replaceAll('9', '#')
        .replaceAll('a', 'F')
        .match(/.{7}/g)
        .join('/'),
    begin() {
      for (const name of names) table.ready(name);
      table.tick(START);
      return table;
    },
  };
  for (const name of names) table.join(name);
  return table;
}

describe('a round', () => {
  test('begins 3 seconds after everyone who is connected is ready', () => {
    const { room, ready, tick, seenBy, looksOf } = createRoom('race', 'abc');
    ready('a');
    ready('b');
    assert.equal(room.phase, 'lobby');
    room.apply({ type: 'drop', connection: 'c' }, 100);
    tick(3099);
    assert.equal(room.phase, 'lobby', 'It waits a moment for one who may be reloading.');
    tick(6099);
    assert.deepEqual([room.phase, seenBy('a').board], ['countdown', null]);
    tick(6100);
    assert.equal(looksOf('a'), '002####/003####/002####');
  });

  test('leaves out whoever joins late, until the next', () => {
    const { room, join, reveal, ready, seenBy } = createRoom('race', 'a').begin();
    join('z');
    reveal('z', 6);
    ready('z');
    assert.deepEqual([room.phase, seenBy('z').board], ['playing', null]);
    reveal('a', 6);
    ready('a');
    assert.ok(room.needsBoard);
    room.apply({ type: 'deal', round: 1, deal: DEAL }, room.now);
    assert.deepEqual(
      seenBy('z').players.map(({ status }) => status),
      ['playing', 'playing'],
    );
  });

  test('takes no move that was meant for another, or that is off the board', () => {
    const { send, reveal, looksOf } = createRoom('race', 'a').begin();
    send('a', { type: 'reveal', cell: 6, round: 0 });
    reveal('a', 21);
    assert.equal(looksOf('a'), '002####/003####/002####');
  });

  test('that finds no board goes back to waiting', () => {
    const { room, news, reveal, ready } = createRoom('race', 'a').begin();
    reveal('a', 6);
    ready('a');
    room.apply({ type: 'deal', round: 1, deal: null }, room.now);
    assert.deepEqual([news.at(-1).type, room.needsBoard], ['no-board', false]);
  });
});

describe('a race', () => {
  test('freezes for 5, 10, 20 and 20 seconds', () => {
    const room = new Room(
      {
        type: 'create',
        mode: 'race',
        rows: 1,
        cols: 9,
        mines: 4,
        deal: { mines: [2, 3, 4, 5], start: 0 },
        limits: DEFAULT_LIMITS,
      },
      0,
      () => {},
    );
    room.apply({ type: 'join', connection: 'a', secret: 'a', attempt: 1, name: '' }, 0);
    let seq = 0;
    const send = (request, at) =>
      room.apply(
        {
          type: 'command',
          connection: 'a',
          command: { ...request, seq: ++seq, round: room.roundNumber },
        },
        at,
      );
    send({ type: 'ready', isOn: true }, 0);
    room.apply({ type: 'tick' }, START);
    const [team] = room.round.teams;
    const freezes = [2, 3, 4, 5].map((cell) => {
      const at = Math.max(START, team.frozenUntil);
      send({ type: 'reveal', cell }, at);
      send({ type: 'reveal', cell: 8 }, team.frozenUntil - 1);
      return team.frozenUntil - at;
    });
    assert.deepEqual([freezes, team.field.opened], [[5000, 10_000, 20_000, 20_000], 2]);
  });

  test('makes a hit mine a flag for good, and a chord costs one freeze', () => {
    const { send, flag, tick, seenBy, looksOf, reveal } = createRoom('race', 'a').begin();
    reveal('a', 11);
    for (const cell of [5, 12, 19]) flag('a', cell);
    send('a', { type: 'chord', cell: 11, cells: [3, 4, 10, 17, 18] });
    assert.equal(seenBy('a').board.frozenUntil, START + 5000);
    tick(START + 5000);
    flag('a', 3, false);
    assert.equal(looksOf('a'), '002F2F#/003F3F#/002F2F#');
  });

  test('takes no chord without its flags', () => {
    const { send, looksOf } = createRoom('race', 'a').begin();
    send('a', { type: 'chord', cell: 9, cells: [3, 10, 17] });
    assert.equal(looksOf('a'), '002####/003####/002####');
  });

  test('gives places in order, none for giving up, and ends 120 seconds after the first finish', () => {
    const { room, reveal, ready, tick, seenBy } = createRoom('race', 'abcd').begin();
    reveal('b', 6, START + 1000);
    reveal('a', 6, START + 2500);
    ready('c');
    assert.equal(seenBy('c').board.ending.status, 'lost');
    tick(START + 120_999);
    assert.deepEqual([room.phase, seenBy('a').results], ['playing', []]);
    tick(START + 500_000);
    assert.deepEqual(
      seenBy('a').results.map(({ players, place, elapsedMs, code }) => [
        players[0].name,
        place,
        elapsedMs,
        verify(code).status,
        verify(code).elapsedMs,
      ]),
      [
        ['b', 1, 1000, 'won', 1000],
        ['a', 2, 2500, 'won', 2500],
        ['c', null, null, 'playing', 2500],
        ['d', null, null, 'playing', 121_000],
      ],
    );
  });
});

test('results stay for a while, even if everyone is ready', () => {
  const { room, reveal, ready, tick } = createRoom('race', 'ab').begin();
  reveal('a', 6);
  for (const name of 'ab') ready(name);
  tick(START + 5999);
  assert.deepEqual([room.phase, room.needsBoard], ['over', false]);
  tick(START + 6000);
  assert.ok(room.needsBoard);
});

test('a connection that is dropped from outside gets a refusal', () => {
  const { room, news } = createRoom('race', 'a');
  room.apply({ type: 'drop', connection: 'a' }, 0);
  assert.deepEqual(news.at(-2), { type: 'refusal', connection: 'a', reason: 'unavailable' });
});

describe('co-op', () => {
  test('leaves a flag where two set one, in the colour of the first', () => {
    const { flag, seenBy } = createRoom('coop', 'ab').begin();
    flag('b', 3);
    flag('a', 3);
    assert.deepEqual(seenBy('a').board.flags, [[3, 1]]);
  });

  test('opens only the cells that a chord names', () => {
    const { send, reveal, looksOf } = createRoom('coop', 'ab').begin();
    reveal('a', 11);
    send('a', { type: 'chord', cell: 11, cells: [4, 6] });
    assert.equal(looksOf('b'), '002#2##/003#3##/002####');
  });

  test('is lost with the third life, and only that one is a hit in its code', () => {
    const { room, reveal, seenBy } = createRoom('coop', 'ab').begin();
    reveal('a', 3, START + 10);
    reveal('b', 3);
    reveal('b', 10, START + 20);
    assert.deepEqual([room.phase, seenBy('a').board.lives], ['playing', 1]);
    reveal('a', 17, START + 30);
    const [{ code }] = seenBy('a').results;
    assert.deepEqual(
      decode(code).moves.map(({ action, index, time }) => `${action} ${index} ${time}`),
      ['reveal 0 0', 'mark 3 10', 'mark 10 20', 'reveal 17 30'],
    );
    assert.deepEqual(
      [code.slice(0, 4), verify(code).status, verify(code).ranked],
      ['ms1-', 'lost', false],
    );
  });

  test('is given up only by all', () => {
    const { room, ready } = createRoom('coop', 'ab').begin();
    ready('a');
    assert.equal(room.phase, 'playing');
    ready('b');
    assert.equal(room.phase, 'over');
  });
});

describe('a seat', () => {
  test('is kept for 60 seconds, for its secret alone', () => {
    const { room, join, tick, seenBy } = createRoom('race', 'ab').begin();
    for (const connection of 'ab') room.apply({ type: 'drop', connection }, START);
    join('x', START + 59_999, { name: 'b' });
    join('a2', START + 59_999, { secret: 'a', attempt: 2 });
    assert.deepEqual([seenBy('x').board, seenBy('a2').seat], [null, 0]);
    tick(START + 60_000);
    assert.deepEqual(
      room.seats.map(({ id }) => id),
      [0, 2],
    );
  });

  test('is not taken back by a connection that arrives late', () => {
    const { room, join, news } = createRoom('race', '');
    join('new', 0, { secret: 'a', attempt: 2 });
    join('old', 0, { secret: 'a', attempt: 1 });
    assert.deepEqual(
      [room.seats[0].connection, news.at(-1)],
      ['new', { type: 'refusal', connection: 'old', reason: 'replaced' }],
    );
  });

  test('has a name of one plain line', () => {
    const { send, seenBy } = createRoom('race', 'a');
    send('a', { type: 'name', name: ` <b>\n\u202eAda${'🙂'.repeat(28)}` });
    assert.equal(seenBy('a').players[0].name, `<b> Ada${'🙂'.repeat(25)}`);
  });
});
