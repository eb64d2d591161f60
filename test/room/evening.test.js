/* The rules by which nobody holds the others up, and nobody is shut out. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createRoom, DEAL, START } from './table.js';

const GRACE = 9000;
const start = { type: 'start' };

describe('starting without someone', () => {
  test('is for a ready player, once half of the connected ones are ready', () => {
    const { room, ready, drop, send, all } = createRoom('race', 'abcde');
    for (const name of 'ab') ready(name);
    send('a', start);
    drop('e');
    send('c', start);
    assert.equal(room.phase, 'lobby');
    send('b', start);
    assert.deepEqual(all('status'), ['playing', 'playing', null, null, null]);
  });

  test('is not put off by one who keeps reconnecting', () => {
    const { room, ready, drop, join, send } = createRoom('race', 'abc');
    for (const name of 'ab') ready(name);
    send('a', start);
    for (let at = 0; at <= START; at += 1000) {
      drop('c', at);
      join('c', at, { attempt: at + 2 });
    }
    assert.equal(room.phase, 'playing');
  });

  test('lapses if the players change their minds before the board has come', () => {
    const { room, reveal, ready, send, deal, giveUp } = createRoom('race', 'ab').begin();
    reveal('a', 6);
    giveUp('b');
    ready('a');
    send('a', start);
    send('a', { type: 'ready', isOn: false });
    deal();
    assert.equal(room.phase, 'over');
  });
});

describe('dropping in', () => {
  test('gives a racer a copy on the same clock', () => {
    const { join, ready, reveal, looksOf, all } = createRoom('race', 'a').begin();
    reveal('a', 11);
    join('z');
    ready('z', START + 4000);
    assert.equal(looksOf('z'), '002####/003####/002####');
    reveal('z', 6, START + 5000);
    assert.deepEqual(
      [all('elapsedMs'), all('isReady')],
      [
        [null, 5000],
        [false, false],
      ],
    );
  });

  test('gives a teammate the board as it stands', () => {
    const { join, ready, reveal, looksOf } = createRoom('coop', 'a').begin();
    reveal('a', 11);
    join('z');
    ready('z');
    reveal('z', 4);
    assert.deepEqual(['a', 'z'].map(looksOf), Array(2).fill('002#2##/003#3##/002####'));
  });

  test('is what a "ready" means that crossed with the start', () => {
    const { ready, send, all } = createRoom('race', 'ab');
    ready('a');
    send('a', start);
    send('b', { type: 'ready', isOn: true, round: 0 });
    assert.deepEqual(all('status'), ['playing', 'playing']);
  });

  test('gives no second copy to one who has given up', () => {
    const { ready, giveUp, all } = createRoom('race', 'abc').begin();
    giveUp('a');
    assert.deepEqual(all('isReady'), [false, false, false]);
    ready('a');
    assert.deepEqual([all('status')[0], all('isReady')[0]], ['lost', true]);
  });
});

describe('a race', () => {
  test('has its deadline once half have given up', () => {
    const { room, giveUp, tick, seenBy } = createRoom('race', 'abcd').begin();
    giveUp('a');
    assert.equal(seenBy().endsAt, null);
    giveUp('b', START + 1000);
    assert.equal(seenBy().endsAt, START + 121_000);
    tick(START + 121_000);
    assert.equal(room.phase, 'over');
  });

  test('waits for a reload, but not for one who stays away', () => {
    const { room, drop, reveal, tick } = createRoom('race', 'ab').begin();
    drop('b');
    reveal('a', 6);
    tick(START + GRACE - 1);
    assert.equal(room.phase, 'playing');
    tick(START + GRACE);
    assert.equal(room.phase, 'over');
  });

  test('keeps the place of a winner who leaves', () => {
    const { reveal, leave, seenBy } = createRoom('race', 'ab').begin();
    reveal('a', 6);
    leave('a');
    reveal('b', 6);
    const { departed, players, results } = seenBy('b');
    assert.deepEqual(
      [departed, players, results].map((list) => list.map(({ place }) => place)),
      [[1], [2], [1, 2]],
    );
  });

  test('tells rivals who is frozen', () => {
    const { reveal, received } = createRoom('race', 'ab').begin();
    reveal('a', 3);
    assert.deepEqual(JSON.parse(received.b.at(-1)), {
      type: 'progress',
      seat: 0,
      opened: 9,
      frozenUntil: START + 5000,
    });
  });
});

for (const mode of ['race', 'coop']) {
  test(`a ${mode} whose players are all away waits for them`, () => {
    const { drop, join, reveal, all } = createRoom(mode, 'ab').begin();
    for (const name of 'ab') drop(name);
    join('friend', 10 * 60_000);
    join('a', 20 * 60_000, { attempt: 2 });
    reveal('a', 6);
    assert.equal(all('status')[0], 'won');
  });
}

describe('after an outage of all', () => {
  test('the first one back does not end the race for the others', () => {
    const { room, drop, join, giveUp, tick } = createRoom('race', 'abc').begin();
    giveUp('a');
    for (const name of 'bca') drop(name, room.now + 1);
    join('a', START + 600_000, { attempt: 2 });
    join('b', START + 602_000, { attempt: 2 });
    tick(START + 700_000);
    assert.ok(room.round.isPlaying(room.seating.at('b')));
  });

  test('one vote to give up has not become a majority', () => {
    const { room, drop, join, giveUp } = createRoom('coop', 'abc').begin();
    giveUp('a');
    for (const name of 'bca') drop(name, room.now + 1);
    join('a', START + 600_000, { attempt: 2 });
    assert.equal(room.phase, 'playing');
  });
});

test('any number may come and go in a round without shutting the next one out', () => {
  for (const mode of ['race', 'coop']) {
    const { room, join, ready, leave, all } = createRoom(mode, 'a').begin();
    for (let count = 0; count < 100; count++) {
      join(`x${count}`);
      ready(`x${count}`);
      assert.equal(all('status')[1], 'playing');
      leave(`x${count}`);
    }
    assert.ok(room.round.members.length <= 64);
  }
});

describe('a team', () => {
  test('gives up when more than half have', () => {
    const { room, giveUp, ready, tick } = createRoom('coop', 'abc').begin();
    giveUp('a');
    tick(START + 600_000);
    assert.equal(room.phase, 'playing');
    ready('b');
    assert.equal(room.phase, 'over');
  });

  test('that is split gives up after 30 seconds of silence, which a move breaks', () => {
    const { room, giveUp, reveal, tick } = createRoom('coop', 'ab').begin();
    giveUp('a');
    reveal('b', 11, START + 20_000);
    tick(START + 49_999);
    assert.equal(room.phase, 'playing');
    tick(START + 50_000);
    assert.equal(room.phase, 'over');
  });

  test('plays on when one says so', () => {
    const { room, ready, send, tick, all } = createRoom('coop', 'ab').begin();
    ready('a');
    send('b', { type: 'play-on' });
    tick(START + 600_000);
    assert.deepEqual(
      [room.phase, all('wouldStop'), all('isReady')],
      ['playing', [false, false], [false, false]],
    );
  });

  test('does not count one who is away', () => {
    const { room, drop, giveUp } = createRoom('coop', 'abc').begin();
    for (const name of 'bc') drop(name);
    giveUp('a', START + GRACE);
    assert.equal(room.phase, 'over');
  });
});

describe('the next round', () => {
  const WIDE = { cols: 9, mines: 3 };

  test('is changed by anyone once its board is there, and nobody is ready any more', () => {
    const { room, ready, configure, deal, seenBy, all } = createRoom('race', 'ab');
    ready('a');
    configure('b', { mode: 'coop', ...WIDE });
    ready('b');
    assert.deepEqual([room.phase, room.wantedBoard], ['lobby', { mode: 'coop', rows: 3, ...WIDE }]);
    deal();
    const { mode, cols, notice } = seenBy('a');
    assert.deepEqual(
      [mode, cols, notice.by.name, all('isReady')],
      ['coop', 9, 'b', [false, false]],
    );
    assert.equal(seenBy('b').verdicts.at(-1).objection, null);
  });

  test('leaves the round under way as it is, and keeps the results of one that is over', () => {
    const { configure, deal, reveal, seenBy } = createRoom('race', 'a').begin();
    configure('a', WIDE);
    deal();
    assert.deepEqual([seenBy('a').cols, seenBy('a').next.cols], [7, 9]);
    reveal('a', 6);
    configure('a', { mode: 'coop' });
    const { phase, cols, board, results, round } = seenBy('a');
    assert.deepEqual([phase, cols, board, results.length, round], ['lobby', 9, null, 1, 1]);
  });

  test('is refused with its reason, and then nothing changes', () => {
    const { configure, deal, ready, join, leave, seenBy, all } = createRoom('race', 'abcdefghi');
    const objection = (name) => seenBy(name).verdicts.at(-1).objection;
    ready('b');
    configure('a', { mode: 'coop' });
    assert.equal(objection('a'), 'too-many');
    configure('a', { rows: 101 });
    assert.equal(objection('a'), 'too-large');
    configure('a', { mines: 19 });
    deal('no-board');
    assert.equal(objection('a'), 'no-board');
    leave('i');
    configure('a', { mode: 'coop', ...WIDE });
    join('j');
    deal();
    assert.deepEqual([objection('a'), all('isReady')[1]], ['too-many', true]);
    for (const name of 'abcdefghj') ready(name);
    configure('a', WIDE);
    assert.equal(objection('a'), 'countdown');
    assert.deepEqual(seenBy().next, { mode: 'race', rows: 3, cols: 7, mines: 3 });
  });

  test('is not changed by choosing what it is', () => {
    const { ready, configure, seenBy, all } = createRoom('race', 'ab');
    ready('a');
    configure('b', { mode: 'race', rows: 3 });
    assert.deepEqual([all('isReady'), seenBy().notice], [[true, false], null]);
  });

  test('can be co-op while a ninth is away, who keeps their seat, though a team stays 8', () => {
    const { drop, join, configure, begin, ready, all } = createRoom('race', 'abcdefghi');
    drop('a');
    configure('b', { mode: 'coop' });
    join('a', undefined, { attempt: 2 });
    begin();
    ready('i');
    assert.deepEqual([all('name').length, all('status').filter(Boolean).length], [9, 8]);
  });

  test('takes the later of two changes, and no board that was made for the earlier', () => {
    const { room, configure, deal, seenBy } = createRoom('race', 'ab');
    configure('a', WIDE);
    const { request } = room.next;
    configure('b', { cols: 8 });
    deal(DEAL, request);
    assert.deepEqual([seenBy('a').verdicts.at(-1).objection, seenBy().cols], ['overtaken', 7]);
    deal();
    assert.equal(seenBy().cols, 8);
  });
});

test('a win is a first place, alone or as a team', () => {
  const { reveal, configure, begin, all } = createRoom('race', 'ab').begin();
  for (const name of 'ba') reveal(name, 6);
  assert.deepEqual(all('wins'), [0, 1]);
  configure('a', { mode: 'coop' });
  begin();
  reveal('a', 6);
  assert.deepEqual(all('wins'), [1, 2]);
});
