import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Link } from '../../src/room/client/link.ts';

/** A link on a mocked clock. As Firefox does, its network holds each socket back longer after each failure. */
function createLink(t, { probes }) {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  t.mock.method(Math, 'random', () => 0.5);
  const world = { isUp: true, isOpen: false, isDead: false };
  let [delay, failedAt] = [0, 0];
  function open() {
    const pong = () => world.isDead || socket.onmessage?.({ data: '{"type":"pong"}' });
    const timer = setTimeout(
      () => {
        if (world.isUp) return socket.onopen();
        [delay, failedAt] = [Math.min(60_000, delay * 1.5 || 300), Date.now()];
        socket.onclose();
      },
      Math.max(0, failedAt + delay - Date.now()),
    );
    const socket = (world.socket = { send: pong, close: () => clearTimeout(timer) });
    return socket;
  }
  const probe = { works: async () => world.isUp, blocked: async () => false }[probes];
  const link = new Link(
    { open, probe },
    { hello: () => (world.isOpen = true), onMessage() {}, onLost: () => !(world.isOpen = false) },
  );
  async function pass(ms) {
    for (let passed = 0; passed < ms; passed += 100) {
      t.mock.timers.tick(100);
      await null;
      await null;
    }
  }
  async function outage(ms) {
    link.connect();
    await pass(100);
    world.isUp = false;
    world.socket.onclose();
    await pass(ms);
    world.isUp = true;
  }
  return { link, world, pass, outage };
}

for (const seconds of [46, 120]) {
  test(`with a probe, a link is back soon after an outage of ${seconds} s`, async (t) => {
    const { world, pass, outage } = createLink(t, { probes: 'works' });
    await outage(seconds * 1000);
    await pass(3000);
    assert.ok(world.isOpen);
  });
}

test('without one, such a browser keeps it waiting', async (t) => {
  const { world, pass, outage } = createLink(t, {});
  await outage(120_000);
  await pass(3000);
  assert.ok(!world.isOpen);
});

test('a link comes back even where the page forbids its probes', async (t) => {
  const { world, pass, outage } = createLink(t, { probes: 'blocked' });
  await outage(20_000);
  await pass(20_000);
  assert.ok(world.isOpen);
});

test('hurrying tries a lost connection at once, finds a dead one, and leaves a closed link closed', async (t) => {
  const { link, world, pass, outage } = createLink(t, { probes: 'blocked' });
  await outage(20_000);
  link.hurry();
  await pass(100);
  const { socket } = world;
  link.hurry();
  await pass(2000);
  assert.deepEqual([world.isOpen, world.socket], [true, socket]);
  world.isDead = true;
  link.hurry();
  await pass(1500);
  assert.ok(!world.isOpen);
  link.close();
  link.hurry();
  await pass(10_000);
  assert.equal(world.socket, socket);
});
