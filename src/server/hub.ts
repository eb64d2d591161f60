import { createHash, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fixed } from '../room/entries.js';
import { MAX_ROOM_SIDE, type Hello, type RoomSettings } from '../room/protocol.js';
import type { Address } from './address.js';
import type { HostedRoom, Receiver, Services } from './hosted-room.js';
import { HostedRooms } from './hosted-rooms.js';
import { roomLimits, type Limits } from './limits.js';
import type { Peer } from './peer.js';
import { Refused } from './refusals.js';
import { Tally } from './tally.js';
import { seedOfRound } from './upkeep.js';

/** 128 random bits. */
const newRoomId = () => randomBytes(16).toString('hex');
const ROOM_ID = /^[\da-f]{32}$/;

const hash = (text: string) => createHash('sha256').update(text).digest('base64url');

const SWEEP_MS = 3000;

/**
 * A board is refused for a limit only after this long for each of its address that waits to be. So a loop on any
 * number of sockets makes few connections a second, which cost more than the waiting does.
 */
const BUSY_PAUSE_MS = 250;

/** While draining, a round is waited for until nobody has been connected to it for this long. */
const UNATTENDED_MS = 5000;
const DRAIN_CHECK_MS = 50;

/** Asks the host whether a connection may enter. Resolves to the name that it gives, or rejects with a `Refused`. */
export type Doorman = (room: string | null, isWatching: boolean) => Promise<string | undefined>;

/** Takes each connection to the room that it asks for. */
export class Hub {
  readonly rooms: HostedRooms;
  readonly #services: Services;
  readonly #limits: Limits;
  readonly #peers = new Set<Peer>();
  readonly #connectionsOf = new Tally();
  readonly #pausesOf = new Tally();
  readonly #timers: ReturnType<typeof setInterval>[];
  readonly #stopping = new AbortController();
  #connections = 0;

  constructor(services: Services, limits: Limits) {
    this.rooms = new HostedRooms(services, limits);
    this.#services = services;
    this.#limits = limits;
    this.#timers = [
      setInterval(() => void this.rooms.sweep(), SWEEP_MS).unref(),
      setInterval(() => this.#peers.forEach((peer) => peer.checkAlive()), limits.silenceMs).unref(),
    ];
  }

  get connections(): number {
    return this.#peers.size;
  }

  accept(peer: Peer, doorman?: Doorman): void {
    const { connections, addressConnections, silenceMs } = this.#limits;
    const { address } = peer;
    if (address !== null && this.#connectionsOf.add(address, 0) >= addressConnections)
      return peer.refuse(new Refused('busy', 'This address has as many connections as it may.'));
    if (this.#peers.size >= connections)
      return peer.refuse(new Refused('busy', 'It has as many connections as it may.'));
    const patience = setTimeout(() => peer.refuse(new Refused('idle')), silenceMs);
    this.#peers.add(peer);
    this.#connectionsOf.add(address, 1);
    peer.closed.addEventListener('abort', () => {
      clearTimeout(patience);
      this.#peers.delete(peer);
      this.#connectionsOf.add(address, -1);
    });

    const tooEarly = (): never => {
      throw new Refused('malformed', 'A connection asks for one room, and waits for its state.');
    };
    let take: Receiver = (message) => {
      if (!('protocol' in message)) return tooEarly();
      clearTimeout(patience);
      take = tooEarly;
      this.#enter(peer, message, doorman, (receiver) => (take = receiver)).catch(
        (error: unknown) => {
          if (!(error instanceof Refused)) this.#services.monitor.fail('Entering a room', error);
          peer.refuse(error instanceof Refused ? error : new Refused('unavailable'));
        },
      );
    };
    peer.onMessage = (message) =>
      message.type === 'ping'
        ? peer.send({ type: 'pong', now: this.#services.log.now() })
        : take(message);
  }

  /** Makes a room for the host. Rejects with a `Refused`. */
  async createFixed(settings: RoomSettings, fixed: Fixed): Promise<string> {
    const room = await this.#create(settings, null, this.#stopping.signal, fixed);
    return room.id;
  }

  /** Begins no more rounds. Resolves once those under way are over, or after `drainMs`. */
  async drain(drainMs: number): Promise<void> {
    const { log } = this.#services;
    const until = performance.now() + drainMs;
    const isAttended = ({ audience, attendedAt }: HostedRoom) =>
      audience.players.size > 0 || log.now() - attendedAt < UNATTENDED_MS;
    this.#stopping.abort();
    clearInterval(this.#timers[0]);
    for (const room of this.rooms.all) room.drain();
    while (performance.now() < until && this.rooms.all.some(isAttended))
      await sleep(DRAIN_CHECK_MS);
  }

  stop(): void {
    this.#stopping.abort();
    this.#timers.forEach(clearInterval);
    for (const room of this.rooms.all) room.stop();
    for (const peer of this.#peers) peer.refuse(this.#stopped);
  }

  get #stopped(): Refused {
    return new Refused(this.#services.log.isShared ? 'restarting' : 'stopped');
  }

  async #enter(
    peer: Peer,
    hello: Hello,
    doorman: Doorman | undefined,
    onEntered: (receiver: Receiver) => void,
  ): Promise<void> {
    const id = hello.type === 'create' ? null : hello.room;
    if (id !== null && !ROOM_ID.test(id)) throw new Refused('unknown-room');
    const given = await doorman?.(id, hello.type === 'watch');
    const isStopping = this.#stopping.signal.aborted;
    // The players of a round that is being finished may still come back to it.
    if (isStopping && !this.rooms.get(id!)) throw this.#stopped;
    const room =
      hello.type === 'create'
        ? await this.#create(hello, peer.address, peer.closed)
        : await this.rooms.find(hello.room);
    if (peer.closed.aborted) return;
    if (hello.type === 'watch') onEntered(room.show(peer));
    else {
      const connection = `${this.#services.log.process} ${++this.#connections}`;
      const { secret, attempt, name } = hello;
      const who = { secret: hash(secret), name: given ?? name, identity: given && hash(given) };
      onEntered(room.seat(peer, { type: 'join', connection, attempt, ...who }));
    }
    if (isStopping) peer.send({ type: 'closing' });
  }

  async #create(
    { mode, rows, cols, mines }: RoomSettings,
    address: Address,
    signal: AbortSignal,
    fixed?: Fixed,
  ): Promise<HostedRoom> {
    const { dealer, monitor, isGuarded } = this.#services;
    const settings = { mode, rows, cols, mines };
    if (Math.max(rows, cols) > MAX_ROOM_SIDE) throw new Refused('too-large');
    if (mines >= rows * cols) throw new Refused('no-board');
    const seed = seedOfRound(fixed, 1);
    const deal = await dealer.deal({ size: settings, address, signal, seed, isForHost: !!fixed });
    if (this.#stopping.signal.aborted) throw this.#stopped;
    if (deal === 'no-board') throw new Refused(deal, `It was ${rows}×${cols} with ${mines} mines.`);
    if (deal === 'busy') {
      const pauseMs = this.#pausesOf.add(address, 1) * BUSY_PAUSE_MS;
      await sleep(pauseMs, null, { signal, ref: false }).catch(() => undefined);
      this.#pausesOf.add(address, -1);
      throw new Refused(deal, 'As many hard boards are being made as may be.');
    }

    const [id, limits] = [newRoomId(), roomLimits(this.#limits)];
    const room = this.rooms.create(
      { type: 'create', id, settings, limits, deal, fixed, isGuarded },
      address,
    );
    await this.rooms.find(id);
    monitor.emit({ type: 'room', room: id, address, ...settings });
    return room;
  }
}
