/* Three players and a watcher do anything at random over a `Network`. Then each must equal the server. */
import assert from 'node:assert/strict';
import { createRandom } from '../../src/engine/random.ts';
import { RoomClient } from '../../src/room/client/client.ts';
import { Mirror } from '../../src/room/client/mirror.ts';
import { stateFor, WATCHERS } from '../../src/room/deliveries.ts';
import { certainties, SIZE } from '../support/rooms.js';

const CHANGES = [
  { mode: 'race' },
  { mode: 'coop' },
  { cols: 9 },
  { cols: 10, mines: 18 },
  { rows: 101 },
];

function move(players, player, roll, random) {
  const { safe, mines } = certainties(player.mirror);
  const pick = (cells) => cells[random(cells.length || 1)] ?? random(90);
  const [action, cell] =
    roll < 14
      ? ['reveal', pick(mines)]
      : roll < 45
        ? ['mark', pick(roll < 20 ? safe : mines)]
        : roll < 60
          ? ['chord', random(90)]
          : ['reveal', pick(safe)];
  // Often everyone goes for one cell at once.
  for (const each of random(3) ? [player] : players) if (each.state) each.move(action, cell);
}

/** `pass(beats)` lets the network run for a while. Resolves to the clients, and the changes that they asked for. */
export async function playRoughly(t, network, { seed, mode, turns, pass, silentCuts }) {
  const random = createRandom(String(seed));
  const connect = (to) => {
    const lag = random(1e6);
    const onEvent = ({ type, reason }) => assert.notEqual(type, 'refused', reason);
    const open = () => (client.socket = network.open());
    const client = new RoomClient({ open, now: () => Date.now() - lag, onEvent }, to, '');
    client.connect();
    t.after(() => client.suspend());
    return client;
  };
  const clients = [connect({ settings: { mode, ...SIZE } })];
  while (!clients[0].state) await pass(5);
  const room = clients[0].state.id;
  clients.push(connect({ room }), connect({ room }), connect({ room, watch: true }));
  while (clients.some(({ state }) => !state)) await pass(5);
  const changes = [];

  for (let turn = 0; turn < turns; turn++) {
    await pass(random(8));
    const at = random(clients.length);
    const client = clients[at];
    const roll = random(100);
    if (!client.state) continue;
    if (roll < 3) client.socket.cut(silentCuts && random(4) === 0);
    else if (roll < 5) {
      if (silentCuts && random(2)) client.socket.cut(true);
      client.suspend();
      clients[at] = connect({ ticket: JSON.parse(JSON.stringify(client.ticket)) });
    } else if (!client.you) continue;
    else if (roll < 7) {
      const change = { client, isSettled: false };
      changes.push(change);
      client.configure(CHANGES[random(CHANGES.length)]).then(() => (change.isSettled = true));
    } else if (client.mirror.status !== 'playing') {
      if (!client.startRound() && roll < 60) client.setReady(true);
    } else if (roll < 9) client.giveUp(random(4) > 0);
    else if (roll < 11) client.playOn();
    else move(clients, client, roll, random);
  }
  return { clients, changes: changes.filter(({ client }) => clients.includes(client)) };
}

export function assertAllEqual({ clients, changes }, room) {
  assert.ok(changes.every(({ isSettled }) => isSettled));
  for (const { state, mirror, ticket, isConnected } of clients) {
    const truth = stateFor(room, room.seats.find(({ id }) => id === state.seat) ?? WATCHERS);
    const expected = new Mirror(truth);
    if (truth.board) expected.takeState(truth.board);
    expected.show([]);
    assert.deepEqual([isConnected, ticket.unanswered, ticket.seq], [true, [], truth.ack]);
    assert.deepEqual({ ...mirror }, { ...expected });
    for (const key of ['mode', 'phase', 'round', 'players', 'results', 'endsAt', 'next', 'notice'])
      assert.deepEqual(state[key], truth[key], key);
  }
}
