import { randomBytes } from 'node:crypto';
import { MAX_ROOM_SIDE, type ClientMessage, type Hello } from '../room/protocol.js';
import { HostedRoom, type Services } from './hosted-room.js';
import type { Limits } from './limits.js';
import type { Peer } from './peer.js';
import { Refused } from './refusals.js';

/** 128 random bits. */
const newRoomId = () => randomBytes(16).toString('hex');
const ROOM_ID = /^[\da-f]{32}$/;

const SWEEP_MS = 3000;

/** Takes each connection to the room that it asks for. */
export class Hub {
  readonly #services: Services;
  readonly #limits: Limits;
  readonly #peers = new Set<Peer>();
  readonly #rooms = new Map<string, HostedRoom>();
  readonly #timers: ReturnType<typeof setInterval>[];
  #connections = 0;

  constructor(services: Services, limits: Limits) {
    this.#services = services;
    this.#limits = limits;
    this.#timers = [
      setInterval(() => this.#peers.forEach((peer) => peer.checkAlive()), limits.silenceMs).unref(),
      setInterval(() => this.#rooms.forEach((room) => void room.sweep()), SWEEP_MS).unref(),
    ];
  }

  accept(peer: Peer): void {
    if (this.#peers.size >= this.#limits.connections) {
      return peer.refuse(new Refused('busy', 'It has as many connections as it may.'));
    }
    const patience = setTimeout(() => peer.refuse(new Refused('idle')), this.#limits.silenceMs);
    this.#peers.add(peer);
    peer.closed.addEventListener('abort', () => {
      clearTimeout(patience);
      this.#peers.delete(peer);
    });

    const tooEarly = (): never => {
      throw new Refused('malformed', 'A connection asks for one room, and waits for its state.');
    };
    let take = (message: ClientMessage): void => {
      if (!('protocol' in message)) return tooEarly();
      clearTimeout(patience);
      take = tooEarly;
      this.#roomFor(message, peer)
        .then((room) => {
          const connection = `${this.#services.log.process} ${++this.#connections}`;
          if (!peer.closed.aborted)
            take =
              message.type === 'watch' ? room.show(peer) : room.admit(peer, connection, message);
        })
        .catch((error: unknown) => {
          if (!(error instanceof Refused)) console.error(error);
          peer.refuse(error instanceof Refused ? error : new Refused('unavailable'));
        });
    };
    peer.onMessage = (message) =>
      message.type === 'ping'
        ? peer.send({ type: 'pong', now: this.#services.log.now() })
        : take(message);
  }

  stop(): void {
    this.#timers.forEach(clearInterval);
    this.#rooms.forEach((room) => room.stop());
    this.#peers.forEach((peer) => peer.refuse(new Refused('unavailable')));
  }

  async #roomFor(hello: Hello, peer: Peer): Promise<HostedRoom> {
    const id = hello.type === 'create' ? await this.#create(hello, peer) : hello.room;
    if (!ROOM_ID.test(id)) throw new Refused('unknown-room');
    const isNew = !this.#rooms.has(id);
    const room = this.#rooms.get(id) ?? this.#host(id);
    await room.loaded;
    // Only a room that exists may push another out.
    if (isNew && !this.#makeWay(room)) room.end('busy');
    return room;
  }

  async #create(
    { mode, rows, cols, mines }: Extract<Hello, { type: 'create' }>,
    peer: Peer,
  ): Promise<string> {
    const { log, dealer } = this.#services;
    const size = { rows, cols, mines };
    if (Math.max(rows, cols) > MAX_ROOM_SIDE) throw new Refused('too-large');
    if (mines >= rows * cols) throw new Refused('no-board');
    const deal = await dealer.deal(size, peer.closed);
    if (!deal) throw new Refused('no-board', `It was ${rows}×${cols} with ${mines} mines.`);

    if (!this.#makeWay()) throw new Refused('busy', 'It has as many rooms as it may.');
    const id = newRoomId();
    const { countdownMs, seatMs, finishMs, agreeMs, idleMs, logLength } = this.#limits;
    const limits = { countdownMs, seatMs, finishMs, agreeMs, idleMs, logLength };
    await log.create({ type: 'create', id, settings: { mode, ...size }, limits, deal });
    return id;
  }

  #host(id: string): HostedRoom {
    const room = new HostedRoom(id, this.#services);
    this.#rooms.set(id, room);
    const remove = () => this.#rooms.delete(id);
    if (room.ended.aborted) remove();
    room.ended.addEventListener('abort', remove);
    return room;
  }

  /** Returns whether one more room fits. At the limit, the oldest that everyone has left makes way. */
  #makeWay(newcomer?: HostedRoom): boolean {
    if (this.#rooms.size - (newcomer ? 1 : 0) < this.#limits.rooms) return true;
    const empty = [...this.#rooms.values()].find((room) => room !== newcomer && room.isEmpty);
    empty?.end('idle');
    return empty !== undefined;
  }
}
