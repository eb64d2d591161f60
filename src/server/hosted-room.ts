import { roomFrom } from '../room/checkpoint.js';
import type { Arrival, Creation, LogEntry } from '../room/entries.js';
import type { News } from '../room/news.js';
import type { ClientMessage, Reason, RoomSettings } from '../room/protocol.js';
import type { Room } from '../room/room.js';
import type { Address } from './address.js';
import { Audience } from './audience.js';
import { bookmarkOf, hasReached, type Bookmark } from './bookmark.js';
import type { Dealer } from './dealer.js';
import { finishedRound, type FinishedRound } from './finished-round.js';
import type { Follower, Log, Pointer } from './log.js';
import type { Monitor } from './monitor.js';
import type { Peer } from './peer.js';
import { Refused } from './refusals.js';
import { Upkeep } from './upkeep.js';

export interface Services {
  readonly log: Log;
  readonly dealer: Pick<Dealer, 'deal'>;
  readonly monitor: Monitor;
  /** Whether the host decides who enters. */
  readonly isGuarded: boolean;
  /** Hands a round to the host, if `isClaimed` says that this process is the one to. */
  report(round: FinishedRound, isClaimed: Promise<boolean>): void;
}

export interface Hosting {
  /** The address that made the room, if that was on this process. */
  maker: Address;
  creation?: Creation | undefined;
  bookmark?: Bookmark | undefined;
  /** Finds space for the room to have so many seats × cells, or throws a `Refused`. */
  makeSpace(room: HostedRoom, cells: number): void;
}

/** What takes a peer's messages once it is in a room. */
export type Receiver = (message: ClientMessage) => void;

/** A room in this process: its copy of the state, and who is connected to it here. */
export class HostedRoom implements Follower {
  readonly id: string;
  readonly maker: Address;
  readonly audience = new Audience();
  /** Resolves once the log has been read. Rejects with a `Refused`. */
  readonly loaded: Promise<void>;
  /** The peers that are on their way in. */
  arrivals = 0;
  /** When a player was last connected here, by the log's clock. */
  attendedAt = 0;

  readonly #services: Services;
  readonly #hosting: Hosting;
  readonly #upkeep: Upkeep;
  readonly #ending = new AbortController();
  #room: Room | undefined;
  #isLive = false;
  #isDraining = false;
  /** Whether the log has gone on as the bookmark says. */
  #agreesWithBookmark = false;
  /** A round that ended in the part of the log that was already there. */
  #unreported: FinishedRound | undefined;

  constructor(id: string, services: Services, hosting: Hosting) {
    this.id = id;
    this.maker = hosting.maker;
    this.#services = services;
    this.#hosting = hosting;
    this.#upkeep = new Upkeep({
      log: services.log,
      append: (entry) => this.#append(entry),
      isDealer: () => this.audience.players.has(this.#room!.seating.connected[0]?.connection ?? ''),
      deal: (settings, request) => this.#deal(settings, request),
    });
    this.loaded = this.#load();
    // Whoever waits for the room hears of a failure. There may be nobody.
    this.loaded.catch(() => undefined);
  }

  /** Aborts with a `Refused` when this process lets go of the room. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** `undefined` until the log has been read. */
  get room(): Room | undefined {
    return this.#isLive ? this.#room : undefined;
  }

  get cells(): number {
    const { rows = 0, cols = 0 } = this.#hosting.creation?.settings ?? {};
    return this.#room?.cells ?? rows * cols;
  }

  get bookmark(): Bookmark | undefined {
    return this.room ? bookmarkOf(this.room) : this.#hosting.bookmark;
  }

  /** Asks for a seat. */
  seat(peer: Peer, arrival: Arrival): Receiver {
    this.ended.throwIfAborted();
    const room = this.#room!;
    const { connection } = arrival;
    if (!room.seating.find(arrival, room.fixed))
      this.#hosting.makeSpace(this, room.cellsWith(room.seats.length + 1, room.next.settings));
    this.audience.players.set(connection, peer);
    // A peer may be closed in the middle of an entry.
    peer.closed.addEventListener('abort', () => queueMicrotask(() => this.#release(connection)));
    this.#append(arrival);
    let after = 0;
    return (message) => {
      if (!('seq' in message)) return this.#take(peer, connection, message);
      if ('cell' in message) this.#services.monitor.countMove();
      this.#append({ type: 'command', connection, command: message, after });
      after = Math.max(after, message.seq);
    };
  }

  /** Lets a peer watch. Watchers change nothing, so they are not in the log. */
  show(peer: Peer): Receiver {
    this.ended.throwIfAborted();
    if (this.#room!.fixed) throw new Refused('not-admitted', 'This room takes no watchers.');
    this.audience.addWatcher(this.#room!, peer, this.#services.log.now());
    return ({ type }) => {
      if (type !== 'leave') throw new Refused('malformed', 'A watcher can only leave.');
      peer.close();
    };
  }

  onEntry(entry: LogEntry, at: number): void {
    if (this.ended.aborted) return;
    // Another `attach` may share the Redis, and must be no way around this room's `admit`.
    if (entry.type === 'create' && entry.isGuarded && !this.#services.isGuarded)
      return this.end('not-admitted');
    try {
      if (entry.type === 'create') this.#room = roomFrom(entry, at, (news) => this.#onNews(news));
      else this.#room?.apply(entry, at);
      const { bookmark } = this.#hosting;
      if (bookmark && !this.#isLive)
        this.#agreesWithBookmark ||= hasReached(this.#room!, bookmark, entry.type === 'create');
      if (this.#isDraining && !this.#room!.isUnderWay) this.stop();
      if (this.#isLive && !this.ended.aborted) this.#upkeep.lookAfter(this.#room!);
    } catch (error) {
      // The same entry would fail again, so the room goes, and no other with it.
      this.#services.monitor.fail('An entry of a room', error);
      this.#close('unknown-room');
    }
  }

  onPointer(pointer: Pointer): void {
    this.audience.showPointer(this.#room!, pointer);
  }

  onLost(reason: Reason): void {
    this.end(reason);
  }

  /** Drops the seats whose connection no process holds, as after a crash or an outage. */
  async sweep(): Promise<void> {
    const { log } = this.#services;
    for (const { connection } of this.room?.seats ?? []) {
      if (!connection || this.audience.players.has(connection)) continue;
      const [process] = connection.split(' ');
      const isHeld = process !== log.process && (await log.isAlive(process));
      if (!isHeld) this.#append({ type: 'drop', connection });
    }
  }

  /** The process is stopping. A round that is under way may finish first. */
  drain(): void {
    this.#isDraining = true;
    if (!this.room?.isUnderWay) return this.stop();
    for (const peer of this.audience.peers) peer.send({ type: 'closing' });
  }

  /** The process is stopping now. If the room outlives it, the players will look for another. */
  stop(): void {
    const { log } = this.#services;
    this.#isDraining = false;
    if (!log.isShared) {
      this.#append({ type: 'stop' });
      return this.end('stopped');
    }
    const connections = [...this.audience.players.keys()];
    for (const peer of this.audience.peers) peer.refuse(new Refused('restarting'));
    for (const connection of connections) this.#append({ type: 'drop', connection });
    this.end('restarting');
  }

  /** Ends the room for every process, unless another has just found a use for it. */
  giveWay(): void {
    this.#close('idle', 'gave-way', this.#room!.length);
  }

  /** Lets go of the room in this process. */
  end(reason: Reason | Refused): void {
    if (this.ended.aborted) return;
    const refusal = reason instanceof Refused ? reason : new Refused(reason);
    this.#ending.abort(refusal);
    this.#upkeep.stop();
    this.#services.log.forget(this.id);
    for (const peer of this.audience.peers) peer.refuse(refusal);
  }

  async #load(): Promise<void> {
    const { log, monitor } = this.#services;
    const { creation, bookmark } = this.#hosting;
    let isSuspect = false;
    try {
      if (creation) await log.create(creation);
      if (!this.ended.aborted) isSuspect = await log.follow(this.id, this);
    } catch (error) {
      this.end(error as Refused);
    }
    if (!this.#room) this.end('unknown-room');
    this.ended.throwIfAborted();
    const { rewinds } = this.#room!;
    this.#isLive = true;
    // What this process has read itself is better evidence than a restart.
    if (bookmark ? bookmark.rewinds >= rewinds && !this.#agreesWithBookmark : isSuspect) {
      this.#unreported = undefined;
      this.#append({ type: 'rewind', rewinds, round: bookmark?.round ?? 0 });
      monitor.emit({ type: 'called-off', room: this.id });
    }
    this.#report();
    this.#upkeep.lookAfter(this.#room!);
  }

  #close(reason: Reason, logged: string = reason, onlyAtLength?: number): void {
    const { log, monitor } = this.#services;
    const rounds = this.#room?.roundNumber ?? 0;
    this.#report();
    log.remove(this.id, onlyAtLength);
    monitor.emit({ type: 'room-closed', room: this.id, reason: logged, rounds });
    this.end(reason);
  }

  #append(entry: LogEntry): void {
    if (!this.ended.aborted) this.#services.log.append(this.id, entry);
  }

  #release(connection: string, type: 'drop' | 'leave' = 'drop'): void {
    if (!this.audience.players.delete(connection)) return;
    this.attendedAt = this.#services.log.now();
    this.#append({ type, connection });
  }

  #take(peer: Peer, connection: string, message: ClientMessage): void {
    const { seating, round } = this.#room!;
    if (message.type === 'point') {
      const seat = seating.at(connection);
      if (seat && round?.settings.mode === 'coop' && round.isPlaying(seat))
        this.#services.log.point(this.id, { seat: seat.id, cell: message.cell });
    } else if (message.type === 'leave') {
      this.#release(connection, 'leave');
      peer.close();
    } else throw new Refused('malformed', 'This connection is in a room already.');
  }

  async #deal(size: RoomSettings, request: { seed?: string | undefined; signal: AbortSignal }) {
    const room = this.#room!;
    const address = this.audience.players.get(room.seating.connected[0].connection!)!.address;
    const deal = await this.#services.dealer.deal({
      ...request,
      size,
      address,
      isForHost: !!room.fixed,
    });
    try {
      if (typeof deal !== 'string')
        this.#hosting.makeSpace(this, room.cellsWith(room.seats.length, size));
      return deal;
    } catch {
      return 'busy';
    }
  }

  #onNews(news: News): void {
    const room = this.#room!;
    if (news.type === 'closed') return this.#close(news.reason);
    if (news.type === 'refusal')
      return this.audience.players.get(news.connection)?.refuse(new Refused(news.reason));
    if (news.type === 'phase' && room.phase === 'over') {
      this.#unreported = finishedRound(room);
      if (this.#isLive) this.#report();
    }
    this.audience.deliver(room, news);
  }

  /** Every process sees a round end, and sees it again whenever it reads the log. Only one may report it. */
  #report(): void {
    const round = this.#unreported;
    this.#unreported = undefined;
    if (round) this.#services.report(round, this.#services.log.claim(this.id, round.round));
  }
}
