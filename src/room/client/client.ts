import type { Action } from '../../engine/move.js';
import {
  isHalfReady,
  isSameSize,
  PROTOCOL,
  type Hello,
  type NumberedEvent,
  type Play,
  type PlayerRequest,
  type PlayerState,
  type RoomCommand,
  type RoomSettings,
  type RoomState,
  type ServerMessage,
} from '../protocol.js';
import { Link, type Network, type Refusal } from './link.js';
import { Mirror } from './mirror.js';
import { PendingChanges, type ChangeOutcome } from './pending-changes.js';
import { newTicket, type Ticket } from './ticket.js';

/** How long a page that has been reloaded tries to get back to its seat. */
const RETURN_MS = 60_000;

export type Destination =
  { settings: RoomSettings } | { room: string; watch?: boolean } | { ticket: Ticket };

export type ClientEvent =
  | Exclude<ServerMessage, { type: 'refused' | 'pong' }>
  /** A command has gone out, or the connection is lost for now. */
  | { type: 'sent' | 'lost' }
  | ({ type: 'refused' } & Refusal);

export interface ClientWorld extends Network {
  /** A steady clock, in milliseconds. */
  now(): number;
  onEvent(event: ClientEvent): void;
}

function isPlay(command: RoomCommand): command is RoomCommand & Play {
  return 'cell' in command;
}

/** One player's side of a room. It keeps each command until it is answered, and sends it again. */
export class RoomClient {
  readonly ticket: Ticket;
  /** `null` until the server has let the client in. */
  state: RoomState | null = null;
  /** Replaced for each board. */
  mirror!: Mirror;
  isConnected = false;
  /** Whether the client has left, or been refused for good. */
  hasEnded = false;
  /** Whether the server has said that it is stopping, since this client last arrived. */
  isServerClosing = false;
  /** Whether the state that it last arrived to was older than what it had known. */
  hasLostMoves = false;

  readonly #world: ClientWorld;
  readonly #destination: Destination;
  readonly #link: Link;
  readonly #changes = new PendingChanges();
  #name: string;
  /** The name in the first `Hello`. A later one does not rename the seat. */
  #firstName: string | undefined;
  /** The server's clock minus ours, by the message that was the quickest to come. */
  #lead = -Infinity;
  #latest = 0;

  constructor(world: ClientWorld, to: Destination, name: string) {
    this.#world = world;
    this.#destination = to;
    this.#name = name;
    if ('ticket' in to) this.ticket = to.ticket;
    else this.ticket = 'room' in to ? newTicket(to.room, to.watch) : newTicket('');
    const patientUntil = 'ticket' in to ? world.now() + RETURN_MS : -Infinity;
    this.#link = new Link(world, {
      hello: () => this.#hello(),
      onMessage: (message) => this.#receive(message),
      onLost: ({ reason }) => {
        this.isServerClosing ||= reason === 'restarting';
        this.#noteLoss();
        return this.state !== null || world.now() < patientUntil;
      },
      onRefused: (refusal) => {
        this.#end();
        world.onEvent({ ...refusal, type: 'refused' });
      },
    });
  }

  /** The server's clock. It is never ahead, so a freeze that has ended here has ended there. */
  get now(): number {
    return Math.floor(this.#world.now() + this.#lead);
  }

  /** `undefined` for a watcher. */
  get you(): PlayerState | undefined {
    const { players, seat } = this.state!;
    return players.find((player) => player.seat === seat);
  }

  /** Whether the player is ready, or has said so. */
  get isReady(): boolean {
    const requested = this.ticket.unanswered.flatMap((each) =>
      each.type === 'ready' && each.round === this.state!.round ? each.isOn : [],
    );
    return requested.at(-1) ?? this.you?.isReady ?? false;
  }

  get isUnderWay(): boolean {
    return this.state!.phase === 'countdown' || this.state!.phase === 'playing';
  }

  /** Whether the player may start the round without those who are not ready. */
  get mayStart(): boolean {
    const { you, isReady } = this;
    const others = this.state!.players.filter((each) => each.isConnected && each !== you);
    return (
      isReady &&
      !this.isUnderWay &&
      this.state!.hasNextRound &&
      isHalfReady([{ isReady }, ...others])
    );
  }

  get frozenMs(): number {
    return this.mirror.isOver ? 0 : Math.max(0, this.mirror.condition.frozenUntil - this.now);
  }

  connect(): void {
    if (!this.hasEnded) this.#link.connect();
  }

  /** Tries a lost connection at once, and checks one that seems open. */
  hurry(): void {
    this.#link.hurry();
  }

  /** Closes the connection, and keeps the seat for as long as the server does. */
  suspend(): void {
    this.#link.close();
    this.#noteLoss();
  }

  leave(): void {
    if (this.isConnected) this.#link.send({ type: 'leave' });
    this.#link.close();
    this.#end();
  }

  /** Returns whether the move was taken. While the connection is lost, it waits to be sent. */
  move(action: Action, cell: number): boolean {
    const play = this.frozenMs ? null : this.mirror.playFor(action, cell);
    return play !== null && this.#command(play);
  }

  setReady(isOn: boolean): void {
    if (isOn !== this.isReady) this.#command({ type: 'ready', isOn });
  }

  /** Returns whether the request was sent. */
  startRound(): boolean {
    return this.mayStart && this.#command({ type: 'start' });
  }

  /** In co-op it is a vote, which `false` takes back. */
  giveUp(isOn: boolean): void {
    this.#command({ type: 'give-up', isOn });
  }

  /** Says no to the teammates who would give up. */
  playOn(): void {
    this.#command({ type: 'play-on' });
  }

  /** For a player. The sizes must be whole numbers. */
  configure(settings: Partial<RoomSettings>): Promise<ChangeOutcome> {
    const outcome = this.#changes.add(this.ticket.seq + 1);
    if (!this.#command({ type: 'configure', settings })) this.#changes.end();
    return outcome;
  }

  rename(name: string): void {
    if (name === this.#name) return;
    this.#name = name;
    if (this.state) this.#command({ type: 'name', name });
  }

  point(cell: number): void {
    if (this.isConnected && this.you) this.#link.send({ type: 'point', cell });
  }

  #hello(): Hello {
    const { ticket } = this;
    const { room, secret } = ticket;
    const to = this.#destination;
    const protocol = PROTOCOL;
    this.#firstName ??= this.#name;
    if (ticket.isWatching) return { type: 'watch', protocol, room };
    const credentials = { protocol, secret, attempt: ++ticket.attempt, name: this.#name };
    if (room || !('settings' in to)) return { type: 'join', room, ...credentials };
    return { type: 'create', ...to.settings, ...credentials };
  }

  #noteLoss(): void {
    if (!this.isConnected) return;
    this.isConnected = false;
    this.#world.onEvent({ type: 'lost' });
  }

  #end(): void {
    this.hasEnded = true;
    this.isConnected = false;
    this.#changes.end();
  }

  /** Returns false for a watcher, who has no commands. */
  #command(request: PlayerRequest): boolean {
    if (this.ticket.isWatching || this.hasEnded) return false;
    const command = { ...request, seq: ++this.ticket.seq, round: this.state!.round };
    this.ticket.unanswered.push(command);
    if (this.isConnected) this.#link.send(command);
    this.#show();
    this.#world.onEvent({ type: 'sent' });
    return true;
  }

  #receive(message: Exclude<ServerMessage, { type: 'refused' }>): void {
    const isArrival = message.type === 'state' && !this.isConnected;
    const isFirst = !this.state;
    if (!isArrival && !this.isConnected) return;
    if (isArrival) {
      // A player's arrival is itself an entry of the log, and a watcher's is not.
      this.hasLostMoves = message.n < this.#latest + Number(!this.ticket.isWatching);
      this.isServerClosing = false;
      // Another process, or the same after a sleep of this device, may show another lead.
      [this.#lead, this.#latest] = [-Infinity, 0];
    }
    if (message.type === 'closing') this.isServerClosing = true;
    if ('now' in message) this.#lead = Math.max(this.#lead, message.now - this.#world.now());
    if (message.type === 'pong') return;
    if ('n' in message) {
      if (message.n < this.#latest) return;
      this.#latest = message.n;
      this.#take(message);
    }
    if (isArrival) {
      this.isConnected = true;
      for (const command of this.ticket.unanswered) this.#link.send(command);
    }
    this.#world.onEvent(message);
    if (isFirst && this.#name !== this.#firstName)
      this.#command({ type: 'name', name: this.#name });
  }

  #take(event: NumberedEvent): void {
    if (event.type === 'state') return this.#takeState(event);
    const state = this.state!;
    if (event.type === 'ack') this.#acknowledge(event.seq);
    else if (event.type === 'verdict') this.#changes.settle(event);
    else if (event.type === 'players') {
      const { players, departed, endsAt, next, notice } = event;
      Object.assign(state, { players, departed, endsAt, next, notice });
    } else if (event.type === 'progress')
      this.#noteProgress(event.seat, event.opened, event.frozenUntil);
    else if (event.type === 'move') {
      this.mirror.takeMove(event, state.players.find(({ seat }) => seat === event.seat)!.colour);
      this.#acknowledge(event.seat === state.seat ? event.seq : 0);
      this.#noteProgress(event.seat, this.mirror.opened, event.frozenUntil);
    }
  }

  #takeState(state: RoomState): void {
    const { round, seat, board } = state;
    const before = this.state;
    const isSameRound = round === before?.round && seat === before.seat;
    const isSameBoard = isSameRound && isSameSize(state, before) && (board || !this.mirror.opened);
    if (!isSameBoard) this.mirror = new Mirror(state);
    if (board) this.mirror.takeState(board);
    this.state = state;
    this.ticket.room = state.id;
    this.ticket.seq = Math.max(this.ticket.seq, state.ack);
    this.#acknowledge(state.ack);
    if (!this.isConnected) this.#changes.catchUp(state, this.ticket.unanswered);
  }

  #noteProgress(seat: number, opened: number, frozenUntil?: number): void {
    const { mode, players } = this.state!;
    for (const player of players) {
      if (mode === 'coop' ? !player.status : player.seat !== seat) continue;
      player.opened = opened;
      player.frozenUntil = frozenUntil ?? player.frozenUntil;
    }
  }

  #acknowledge(seq: number): void {
    this.ticket.unanswered = this.ticket.unanswered.filter((command) => command.seq > seq);
    this.#show();
  }

  #show(): void {
    const { round } = this.state!;
    this.mirror.show(this.ticket.unanswered.filter(isPlay).filter((play) => play.round === round));
  }
}
