import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../src/engine/random.ts';
import { RoomClient } from '../../src/room/client/client.ts';
import { Mirror } from '../../src/room/client/mirror.ts';
import { Room } from '../../src/room/room.ts';
import { stateFor } from '../../src/room/deliveries.ts';
import { certainties, SIZE } from '../support/rooms.js';
import { Network } from './network.js';

const STEP_MS = 20;

function roomOf([[creation, at], ...entries]) {
  const room = new Room(creation, at, () => {});
  for (const [entry, time] of entries) room.apply(entry, time);
  return room;
}

/** The log with each command only where it first came, and each seat's numbers in that order. */
function withoutRepeats(entries) {
  const [[creation, at], ...rest] = entries;
  const room = new Room(creation, at, () => {});
  const seen = new Map();
  const kept = rest.map(([entry, time]) => {
    const seat = entry.type === 'command' && room.seatOf(entry.connection);
    room.apply(entry, time);
    if (!seat) return [entry, time];
    const numbers = seen.get(seat.id) ?? seen.set(seat.id, new Set()).get(seat.id);
    const isRepeat = numbers.has(entry.command.seq);
    numbers.add(entry.command.seq);
    return [isRepeat ? { type: 'tick' } : entry, time];
  });
  return { entries: [[creation, at], ...kept], seen };
}

for (let seed = 0; seed < 24; seed++) {
  const mode = seed % 2 ? 'coop' : 'race';
  test(`${mode} ${seed}: every client ends equal to the server, with each move applied once`, async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: 1e12 });
    const random = createRandom(String(seed));
    t.mock.method(Math, 'random', () => random(1000) / 1000);
    const network = new Network(seed);
    t.after(() => network.stop());
    const pass = async (ms) => {
      for (let passed = 0; passed < ms; passed += STEP_MS) {
        t.mock.timers.tick(STEP_MS);
        network.flow();
        await new Promise(setImmediate);
      }
    };
    const connect = (to) => {
      const lag = random(1e6);
      const onEvent = ({ type, reason }) => assert.notEqual(type, 'refused', reason);
      const client = new RoomClient(
        { open: () => (client.socket = network.open()), now: () => Date.now() - lag, onEvent },
        to,
        '',
      );
      client.connect();
      return client;
    };

    const players = [connect({ mode, size: SIZE })];
    await pass(2000);
    while (players.length < 3) players.push(connect({ room: players[0].state.id }));
    await pass(2000);

    for (let turn = 0; turn < 500; turn++) {
      await pass(STEP_MS * random(8));
      const at = random(players.length);
      const player = players[at];
      const roll = random(100);
      if (!player.state) continue;
      if (roll < 3) player.socket.cut(random(4) === 0);
      else if (roll < 5) {
        if (random(2)) player.socket.cut(true);
        player.suspend();
        players[at] = connect({ ticket: JSON.parse(JSON.stringify(player.ticket)) });
      } else if (player.mirror.status !== 'playing') player.setReady(true);
      else {
        const { safe, mines } = certainties(player.mirror);
        const pick = (cells) => cells[random(cells.length || 1)] ?? random(100);
        const [action, cell] =
          roll < 7
            ? ['reveal', pick(mines)]
            : roll < 45
              ? ['mark', pick(roll < 15 ? safe : mines)]
              : roll < 60
                ? ['chord', random(100)]
                : ['reveal', pick(safe)];
        // Often everyone goes for one cell at once.
        for (const each of random(3) ? [player] : players) if (each.state) each.move(action, cell);
      }
    }
    await pass(20_000);

    const room = roomOf(network.entries);
    const once = withoutRepeats(network.entries);
    assert.ok(network.repeats > 10 && room.roundNumber > 0);
    for (const { state, mirror, ticket, isConnected } of players) {
      const seatIn = ({ seats }) => seats.find(({ id }) => id === state.seat);
      const truth = stateFor(room, seatIn(room));
      const expected = new Mirror(SIZE);
      if (truth.board) expected.takeState(truth.board);
      expected.show([]);
      assert.deepEqual([isConnected, ticket.unanswered], [true, []]);
      assert.deepEqual({ ...mirror }, { ...expected });
      for (const key of ['phase', 'round', 'players', 'results', 'endsAt'])
        assert.deepEqual(state[key], truth[key], key);

      assert.deepEqual(
        [...once.seen.get(state.seat)],
        Array.from({ length: ticket.seq }, (_, at) => at + 1),
      );
      const plain = roomOf(once.entries);
      assert.deepEqual(truth, stateFor(plain, seatIn(plain)));
    }
  });
}
