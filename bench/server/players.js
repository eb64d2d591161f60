/* Players for the load. Each has `move()`, and notes how long each answer took. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { COVERED } from '../../dist/esm/engine/cell.js';
import { RoomClient } from '../../dist/esm/room/client/client.js';
import { probabilities } from '../../dist/esm/solver/index.js';

/** Too large for a team to clear within a run, so that no dealing is measured. */
export const SIZES = {
  race: { rows: 16, cols: 30, mines: 99 },
  coop: { rows: 40, cols: 40, mines: 320 },
};

export async function until(condition) {
  for (const deadline = Date.now() + 120_000; !condition(); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}

/** At random, so that teammates seldom plan the same move. */
const anyOf = (items, count) => items.sort(() => Math.random() - 0.5).slice(0, count);

class Player {
  /** When each unanswered move was sent. Answers come in order. */
  sentAt = [];
  answerMs = [];

  answered() {
    if (this.sentAt.length) this.answerMs.push(performance.now() - this.sentAt.shift());
  }
}

/** The widget's own client. It opens safe cells, and flags a mine with about every third move. */
export class RoomPlayer extends Player {
  #plan = [];

  constructor(url, to, address) {
    super();
    const headers = address ? { 'x-forwarded-for': address } : {};
    const onEvent = ({ type, seat, message }) => {
      if (type === 'refused' || type === 'lost')
        throw new Error(`A player was dropped. ${message}`);
      if (type === 'ack' || (type === 'move' && seat === this.client.state.seat)) this.answered();
    };
    this.client = new RoomClient(
      { open: () => new WebSocket(url, { headers }), now: () => performance.now(), onEvent },
      to,
      '',
    );
    this.client.connect();
  }

  move() {
    const { client } = this;
    if (!this.#plan.length) this.#think();
    while (this.#plan.length) {
      if (client.move(...this.#plan.pop())) return this.sentAt.push(performance.now());
    }
    // A teammate was quicker. Marking a cell that may be a mine is a move too.
    if (client.move('mark', this.mine)) this.sentAt.push(performance.now());
  }

  close() {
    this.client.leave();
  }

  /** One process thinks for every player, so this must be cheap, or it would be what is measured. */
  #think() {
    const { rows, cols, mines, looks } = this.client.mirror;
    const cells = new Int8Array(looks).map((look) => (look < COVERED ? look : -1));
    const { values } = probabilities({ rows, cols, mines, cells });
    const [safe, certain] = [[], []];
    for (let cell = 0; cell < looks.length; cell++) {
      if (looks[cell] !== COVERED) continue;
      if (values[cell] === 0) safe.push(['reveal', cell]);
      else if (values[cell] > 1 - 1e-9) certain.push(['mark', cell]);
    }
    this.mine = values.findLastIndex((risk) => risk > 0);
    this.#plan = [...anyOf(safe, 16), ...anyOf(certain, 8)];
  }
}

class RelayPlayer extends Player {
  #seq = 0;

  constructor(url, seat) {
    super();
    this.seat = seat;
    this.socket = new WebSocket(url);
    this.socket.on('message', (data) => JSON.parse(data).seat === seat && this.answered());
  }

  move() {
    this.socket.send(
      JSON.stringify({ type: 'reveal', cell: 100, seq: ++this.#seq, seat: this.seat }),
    );
    this.sentAt.push(performance.now());
  }

  close() {
    this.socket.close();
  }
}

/** Gives the players of one room, with their round under way. */
export async function fillRoom(kind, url, number, size, board = SIZES[kind]) {
  if (kind === 'relay') {
    const players = Array.from(
      { length: size },
      (_, seat) => new RelayPlayer(`${url}/${number}`, seat),
    );
    await Promise.all(players.map(({ socket }) => once(socket, 'open')));
    return players;
  }
  const address = `10.0.${number >> 8}.${number & 255}`;
  const first = new RoomPlayer(url, { settings: { mode: kind, ...board } }, address);
  await until(() => first.client.state);
  const players = [
    first,
    ...Array.from(
      { length: size - 1 },
      () => new RoomPlayer(url, { room: first.client.state.id }, address),
    ),
  ];
  await until(() => players.every(({ client }) => client.state));
  for (const { client } of players) client.setReady(true);
  await until(() => players.every(({ client }) => client.mirror.opened));
  return players;
}
