import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { decode } from '../../src/replay/decode.ts';
import { verify } from '../../src/replay/verify.ts';
import { createRoom, DEAL, START } from './table.js';

describe('a round', () => {
  test('begins 3 seconds after everyone who is connected is ready', () => {
    const { room, ready, tick, seenBy, looksOf } = createRoom('race', 'abc');
    ready('a');
    ready('b');
    assert.equal(room.phase, 'lobby');
    room.apply({ type: 'drop', connection: 'c' }, 100);
    tick(3099);
    assert.deepEqual([room.phase, seenBy('a').board], ['countdown', null]);
    tick(3100);
    assert.equal(looksOf('a'), '002####/003####/002####');
  });

  test('takes no move that was meant for another, or that is off the board', () => {
    const { send, reveal, looksOf } = createRoom('race', 'a').begin();
    send('a', { type: 'reveal', cell: 6, round: 0 });
    reveal('a', 21);
    assert.equal(looksOf('a'), '002####/003####/002####');
  });

  test('that finds no board goes back to waiting', () => {
    const { room, news, reveal, ready, deal } = createRoom('race', 'a').begin();
    reveal('a', 6);
    ready('a');
    deal('no-board');
    assert.deepEqual([news.at(-1).type, room.wantedBoard], ['no-board', null]);
  });
});

describe('a race', () => {
  test('freezes for 5, 10, 20 and 20 seconds', () => {
    const deal = { ...DEAL, mines: [2, 3, 4, 5] };
    const { room, reveal } = createRoom('race', 'a', { rows: 1, cols: 9, deal }).begin();
    const [team] = room.round.teams;
    const freezes = [2, 3, 4, 5].map((cell) => {
      const at = Math.max(START, team.frozenUntil);
      reveal('a', cell, at);
      reveal('a', 8, team.frozenUntil - 1);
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
  assert.deepEqual([room.phase, room.wantedBoard], ['over', null]);
  tick(START + 6000);
  assert.ok(room.wantedBoard);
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
      ['ms3-', 'lost', false],
    );
  });

  test('names who lost the last life, and says what each did', () => {
    const { reveal, flag, seenBy } = createRoom('coop', 'ab').begin();
    reveal('a', 11);
    flag('b', 5);
    for (const [name, cell] of [
      ['a', 3],
      ['b', 10],
      ['b', 17],
    ])
      reveal(name, cell);
    const {
      board,
      results: [{ players, hits }],
    } = seenBy('a');
    assert.equal(board.ending.hitBy.name, 'b');
    assert.deepEqual(
      players.map(({ opened, flags, hits }) => [opened, flags, hits]),
      [
        [1, 0, 1],
        [0, 1, 2],
      ],
    );
    assert.deepEqual(hits, [
      [3, 0],
      [10, 1],
    ]);
  });
});

describe('a seat', () => {
  test('lasts as long as its room, for its secret alone', () => {
    const { join, drop, send, seenBy } = createRoom('coop', 'ab').begin();
    drop('a');
    for (let minutes = 20; minutes <= 120; minutes += 20)
      send('b', { type: 'name', name: 'b' }, minutes * 60_000);
    join('x', undefined, { name: 'a' });
    join('a2', undefined, { secret: 'a', attempt: 2 });
    assert.deepEqual([seenBy('x').board, seenBy('a2').seat], [null, 0]);
    assert.ok(seenBy('a2').board);
  });

  test('goes sooner under a shorter seatMs', () => {
    const { drop, tick, all } = createRoom('race', 'ab', { limits: { seatMs: 500 } });
    drop('a');
    tick(499);
    assert.deepEqual(all('name'), ['a', 'b']);
    tick(500);
    assert.deepEqual(all('name'), ['b']);
  });

  test('gives way only to a newcomer who finds the room full, the longest away first', () => {
    const { join, drop, all, news } = createRoom('coop', 'abcdefg');
    drop('c', 1);
    drop('a', 2);
    join('h');
    assert.equal(all('name').join(''), 'abcdefgh');
    join('i');
    assert.equal(all('name').join(''), 'abdefghi');
    for (const name of 'jk') join(name);
    assert.deepEqual(news.at(-1), { type: 'refusal', connection: 'k', reason: 'room-full' });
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
