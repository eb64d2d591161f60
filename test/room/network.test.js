import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../src/engine/random.ts';
import { stateFor } from '../../src/room/deliveries.ts';
import { Room } from '../../src/room/room.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { MemoryLog } from '../../src/server/memory-log.ts';
import { Network } from './network.js';
import { assertAllEqual, playRoughly } from './rough-evening.js';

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
    const seat = entry.type === 'command' && room.seating.at(entry.connection);
    room.apply(entry, time);
    if (!seat) return [entry, time];
    const numbers = seen.get(seat.id) ?? seen.set(seat.id, new Set()).get(seat.id);
    const isRepeat = numbers.has(entry.command.seq);
    numbers.add(entry.command.seq);
    return [isRepeat ? { type: 'tick' } : entry, time];
  });
  return { entries: [[creation, at], ...kept], seen };
}

const commands = new Set();

for (let seed = 0; seed < 16; seed++) {
  const mode = seed % 2 ? 'coop' : 'race';
  test(`${mode} ${seed}: every client ends equal to the server, with each command applied once`, async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: 1e12 });
    const random = createRandom(String(seed));
    t.mock.method(Math, 'random', () => random(1000) / 1000);
    const log = new MemoryLog();
    const entries = [];
    const append = log.append.bind(log);
    t.mock.method(performance, 'now', () => Date.now() - performance.timeOrigin);
    log.now = () => Date.now();
    log.append = (room, entry) => {
      entries.push([entry, log.now()]);
      append(room, entry);
    };
    const network = new Network(seed, { logs: [log], limits: DEFAULT_LIMITS, mostDelayMs: 300 });
    t.after(() => network.stop());
    const pass = async (steps) => {
      while (steps--) {
        t.mock.timers.tick(STEP_MS);
        network.flow();
        await new Promise(setImmediate);
      }
    };
    const evening = await playRoughly(t, network, {
      seed,
      mode,
      turns: 700,
      pass,
      silentCuts: true,
    });
    await pass(1000);

    const room = roomOf(entries);
    const once = withoutRepeats(entries);
    assert.ok(network.repeats > 10 && room.roundNumber > 0);
    assert.deepEqual(network.errors, []);
    assertAllEqual(evening, room);
    const plain = roomOf(once.entries);
    for (const [at, seat] of room.seats.entries()) {
      const numbers = Array.from({ length: seat.seq }, (_, each) => each + 1);
      assert.deepEqual([...once.seen.get(seat.id)], numbers);
      assert.deepEqual(stateFor(room, seat), stateFor(plain, plain.seats[at]));
    }
    for (const [{ command }] of entries) commands.add(command?.type);
  });
}

test('those evenings had every kind of command', () => {
  const kinds = 'reveal flag chord ready start configure give-up play-on'.split(' ');
  assert.deepEqual(
    kinds.filter((kind) => !commands.has(kind)),
    [],
  );
});
