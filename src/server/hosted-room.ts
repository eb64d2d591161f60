import { createHash } from 'node:crypto';
import type { LogEntry } from '../room/entries.js';
import type {
  Credentials,
  ClientMessage,
  Reason,
  RoomEvent,
  RoomSettings,
} from '../room/protocol.js';
import type { News } from '../room/news.js';
import { Room } from '../room/room.js';
import { deliveriesOf, stateFor, teamSeenBy, WATCHERS, type Viewer } from '../room/deliveries.js';
import type { Dealer } from './dealer.js';
import { finishedRound, type FinishedRound } from './finished-round.js';
import type { Follower, Log, Pointer } from './log.js';
import type { Peer } from './peer.js';
import { Refused } from './refusals.js';

/** How long to wait for a tick to come back through the log before sending another. */
const TICK_MS = 100;

export interface Services {
  readonly log: Log;
  readonly dealer: Dealer;
  onRound(round: FinishedRound): void;
}

/** A room in this process: its copy of the state, and those of its players who are connected here. */
export class HostedRoom implements Follower {
  /** Resolves once the log has been read. Rejects with a `Refused`. */
  readonly loaded: Promise<void>;
  readonly #id: string;
  readonly #services: Services;
  readonly #peers = new Map<string, Peer>();
  readonly #watchers = new Set<Peer>();
  readonly #ending = new AbortController();
  #room: Room | undefined;
  #isLive = false;
  /** The board that this process is making, and the number of its request. */
  #dealing: { request: number; stop: AbortController } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timerDue = Infinity;

  constructor(id: string, services: Services) {
    this.#id = id;
    this.#services = services;
    this.loaded = this.#load();
  }

  /** Aborts with a `Refused` when this process lets go of the room. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  get isEmpty(): boolean {
    return this.#isLive && !this.#peers.size && !this.#room!.seats.length;
  }

  /** Asks for a seat. Returns what takes the peer's messages from then on. */
  admit(
    peer: Peer,
    connection: string,
    { secret, attempt, name }: Credentials,
  ): (message: ClientMessage) => void {
    this.ended.throwIfAborted();
    this.#peers.set(connection, peer);
    // A peer may be closed in the middle of an entry.
    peer.closed.addEventListener('abort', () => queueMicrotask(() => this.#release(connection)));
    const hash = createHash('sha256').update(secret).digest('base64url');
    this.#append({ type: 'join', connection, secret: hash, attempt, name });
    return (message) => this.#take(peer, connection, message);
  }

  /** Lets a peer watch. Watchers change nothing, so they are not in the log. */
  show(peer: Peer): (message: ClientMessage) => void {
    this.ended.throwIfAborted();
    this.#watchers.add(peer);
    peer.closed.addEventListener('abort', () => this.#watchers.delete(peer));
    peer.send(this.#numbered(stateFor(this.#room!, WATCHERS)));
    return ({ type }) => {
      if (type !== 'leave') throw new Refused('malformed', 'A watcher can only leave.');
      peer.close();
    };
  }

  onEntry(entry: LogEntry, at: number): void {
    if (this.ended.aborted) return;
    if (entry.type === 'create') this.#room = new Room(entry, at, (news) => this.#onNews(news));
    else this.#room?.apply(entry, at);
    if (this.#isLive && !this.ended.aborted) this.#lookAhead();
  }

  onPointer(pointer: Pointer): void {
    const room = this.#room!;
    const others = [...room.seats, WATCHERS].filter(
      (viewer) => viewer?.id !== pointer.seat && teamSeenBy(room, viewer),
    );
    // A racer's pointer would give their cells away.
    if (room.round?.settings.mode === 'coop')
      this.#send(others, () => JSON.stringify({ type: 'pointer', ...pointer }));
  }

  onLost(): void {
    this.end('unavailable');
  }

  /** Drops the seats whose connection no process holds, as after a crash or an outage. */
  async sweep(): Promise<void> {
    const { log } = this.#services;
    for (const { connection } of this.#isLive ? this.#room!.seats : []) {
      if (!connection || this.#peers.has(connection)) continue;
      const [process] = connection.split(' ');
      const isHeld = process !== log.process && (await log.isAlive(process));
      if (!isHeld) this.#append({ type: 'drop', connection });
    }
  }

  /** The process is stopping, and its players will look for another. */
  stop(): void {
    const { log } = this.#services;
    const connections = [...this.#peers.keys()];
    for (const peer of this.#peers.values()) peer.refuse(new Refused('unavailable'));
    for (const connection of connections) log.append(this.#id, { type: 'drop', connection });
    this.end('unavailable');
  }

  end(reason: Reason): void {
    if (this.ended.aborted) return;
    const refusal = new Refused(reason);
    this.#ending.abort(refusal);
    clearTimeout(this.#timer);
    this.#services.log.forget(this.#id);
    this.#dealing?.stop.abort();
    for (const peer of [...this.#peers.values(), ...this.#watchers]) peer.refuse(refusal);
  }

  async #load(): Promise<void> {
    await this.#services.log.follow(this.#id, this).catch(() => this.end('unavailable'));
    if (!this.#room) this.end('unknown-room');
    this.ended.throwIfAborted();
    this.#isLive = true;
    this.#lookAhead();
  }

  #append(entry: LogEntry): void {
    if (!this.ended.aborted) this.#services.log.append(this.#id, entry);
  }

  #release(connection: string): void {
    if (this.#peers.delete(connection)) this.#append({ type: 'drop', connection });
  }

  #take(peer: Peer, connection: string, message: ClientMessage): void {
    const room = this.#room!;
    if ('seq' in message) this.#append({ type: 'command', connection, command: message });
    else if (message.type === 'point') {
      const seat = room.seating.at(connection);
      if (seat && room.round?.settings.mode === 'coop' && room.round.isPlaying(seat))
        this.#services.log.point(this.#id, { seat: seat.id, cell: message.cell });
    } else if (message.type === 'leave') {
      this.#peers.delete(connection);
      this.#append({ type: 'leave', connection });
      peer.close();
    } else throw new Refused('malformed', 'This connection is in a room already.');
  }

  #onNews(news: News): void {
    const room = this.#room!;
    if (news.type === 'closed') return this.end(news.reason);
    if (news.type === 'refusal')
      return this.#peers.get(news.connection)?.refuse(new Refused(news.reason));
    if (news.type === 'phase' && room.phase === 'over') void this.#report(finishedRound(room));
    if (!this.#peers.size && !this.#watchers.size) return;
    for (const [viewers, event] of deliveriesOf(room, news))
      this.#send(viewers, () => this.#numbered(event));
  }

  #numbered(event: RoomEvent): string {
    const { length, now } = this.#room!;
    return JSON.stringify(Object.assign(event, { n: length, now }));
  }

  /** The text is written once, and only if one of the viewers is connected here. */
  #send(viewers: readonly Viewer[], write: () => string): void {
    let text;
    for (const viewer of viewers) {
      if (viewer) this.#peers.get(viewer.connection!)?.send((text ??= write()));
      else for (const peer of this.#watchers) peer.send((text ??= write()));
    }
  }

  /** Every process sees a round end, and sees it again whenever it reads the log. Only one calls `onRound`. */
  async #report(round: FinishedRound): Promise<void> {
    const { log, onRound } = this.#services;
    if (await log.claim(this.#id, round.round)) onRound(round);
  }

  /** Sees to what the room will need: a tick when something falls due, and a board. */
  #lookAhead(): void {
    const room = this.#room!;
    if (room.nextDue < this.#timerDue) this.#wakeAt(room.nextDue);
    const { request } = room.next;
    if (this.#dealing?.request === request) return;
    this.#dealing = void this.#dealing?.stop.abort();
    const { wantedBoard } = room;
    // Only the process of the first connected player makes the board.
    if (wantedBoard && this.#peers.has(room.seating.connected[0]?.connection ?? ''))
      void this.#deal(wantedBoard, request);
  }

  #wakeAt(due: number): void {
    const { log } = this.#services;
    clearTimeout(this.#timer);
    this.#timerDue = due;
    this.#timer = setTimeout(() => {
      const { nextDue } = this.#room!;
      const now = log.now();
      this.#wakeAt(nextDue > now ? nextDue : now + TICK_MS);
      if (nextDue <= now) this.#append({ type: 'tick' });
    }, due - log.now()).unref();
  }

  async #deal(settings: RoomSettings, request: number): Promise<void> {
    const { stop } = (this.#dealing = { request, stop: new AbortController() });
    const deal = await this.#services.dealer.deal(settings, stop.signal);
    if (!stop.signal.aborted) this.#append({ type: 'deal', request, deal: deal ?? 'no-board' });
  }
}
