/*
 * Plays rooms from inside the server's own process, where the mines are known. Millions of moves over
 * real sockets would take an hour, so these sockets drop what they are sent.
 */
import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { canOpen } from '../../dist/esm/engine/cell.js';
import { PROTOCOL } from '../../dist/esm/room/protocol.js';
import { Dealer } from '../../dist/esm/server/dealer.js';
import { Hub } from '../../dist/esm/server/hub.js';
import { DEFAULT_LIMITS } from '../../dist/esm/server/limits.js';
import { MemoryLog } from '../../dist/esm/server/memory-log.js';
import { Monitor } from '../../dist/esm/server/monitor.js';
import { Peer } from '../../dist/esm/server/peer.js';

const limits = {
  ...DEFAULT_LIMITS,
  countdownMs: 1,
  messagesPerSecond: 1e9,
  messageBurst: 1e9,
  finishMs: 1e9,
};
const monitor = new Monitor();
const hub = new Hub(
  { log: new MemoryLog(), dealer: new Dealer(limits, () => false), monitor, report() {} },
  limits,
);

const until = async (condition) => {
  while (!condition()) await nextTurn();
};

/** Returns a function that sends a command. */
function connect(hello) {
  const socket = Object.assign(new EventEmitter(), {
    bufferedAmount: 0,
    send() {},
    close() {},
    terminate() {},
  });
  const emit = (message) => socket.emit('message', Buffer.from(JSON.stringify(message)));
  let seq = 0;
  socket.ping = () => socket.emit('pong');
  hub.accept(new Peer(socket, null, limits, monitor));
  emit({ ...hello, protocol: PROTOCOL, secret: crypto.randomUUID(), attempt: 1, name: 'A player' });
  return (command, round) => emit({ ...command, seq: ++seq, round });
}

async function gather(board, seats) {
  const count = hub.rooms.all.length;
  const players = [connect({ type: 'create', mode: 'race', ...board })];
  await until(() => hub.rooms.all[count]?.room?.seats.length);
  const { room } = hub.rooms.all[count];
  while (players.length < seats) players.push(connect({ type: 'join', room: room.id }));
  await until(() => room.seats.length === seats);
  return { room, players };
}

/** Each player flags every mine and opens every cell but one. Returns a function that opens that. */
async function playNearlyAll({ room, players }) {
  const round = room.roundNumber + 1;
  for (const send of players) send({ type: 'ready', isOn: true }, round - 1);
  await until(() => room.roundNumber === round && room.phase !== 'countdown');
  const lasts = [];
  for (const [at, send] of players.entries()) {
    const { looks, layout } = room.round.teams[at].field;
    const isLeft = (cell) => canOpen(looks[cell]) && !layout.isMine[cell];
    const last = looks.findLastIndex((_, cell) => isLeft(cell));
    for (let cell = 0; cell < looks.length; cell++) {
      if (layout.isMine[cell]) send({ type: 'flag', cell, isOn: true }, round);
      else if (isLeft(cell) && cell !== last) send({ type: 'reveal', cell }, round);
    }
    lasts.push(() => send({ type: 'reveal', cell: last }, round));
    await nextTurn();
  }
  return () => lasts.forEach((finish) => finish());
}

async function largest(seats) {
  const finishes = [];
  for (let left = limits.cells / 10_000; left > 0; left -= seats)
    finishes.push(
      await playNearlyAll(
        await gather({ rows: 100, cols: 100, mines: 2000 }, Math.min(seats, left)),
      ),
    );
  for (const finish of finishes) finish();
  const { all, cells } = hub.rooms;
  const peak = process.resourceUsage().maxRSS * 1024;
  return { rooms: all.length, players: hub.connections, cells, moves: monitor.moves, peak };
}

async function rounds() {
  const table = await gather({ rows: 16, cols: 30, mines: 99 }, 8);
  const heaps = {};
  for (let round = 1; round <= 400; round++) {
    (await playNearlyAll(table))();
    if (round % 100) continue;
    global.gc();
    heaps[round] = Math.round(process.memoryUsage().heapUsed / 1000);
  }
  return heaps;
}

const [part, seats] = process.argv.slice(2);
process.send(await (part === 'largest' ? largest(Number(seats)) : rounds()));
