import type { BoardSize } from '../../engine/levels.js';
import type { Action } from '../../engine/move.js';
import {
  PROTOCOL,
  type RoomCommand,
  type Hello,
  type NumberedEvent,
  type Play,
  type PlayerState,
  type RoomMode,
  type RoomState,
  type ServerMessage,
  type PlayerRequest,
} from '../protocol.js';
import { Link, type Refusal, type Socket } from './link.js';
import { Mirror } from './mirror.js';

/** How long a page that has been reloaded tries to get back to its seat. */
const RETURN_MS = 60_000;

/** All that it takes to go on in a seat after a reload. */
export interface Ticket {
  room: string;
  secret: string;
  attempt: number;
  seq: number;
  unanswered: RoomCommand[];
}

export type Destination =
  { mode: RoomMode; size: BoardSize } | { room: string } | { ticket: Ticket };

export type ClientEvent =
  | Exclude<ServerMessage, { type: 'refused' | 'pong' }>
  /** A command has gone out, or the connection is lost for now. */
  | { type: 'sent' | 'lost' }
  | ({ type: 'refused' } & Refusal);

export interface ClientWorld {
  open(): Socket;
  /** A steady clock, in milliseconds. */
  now(): number;
  onEvent(event: ClientEvent): void;
}

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function isPlay(command: RoomCommand): command is RoomCommand & Play {
  return 'cell' in command;
}

/** One player's side of a room. It keeps each command until it is answered, and sends it again. */
export class RoomClient {
  readonly ticket: Ticket;
  /** `null` until the server has given a seat. */
  state: RoomState | null = null;
  /** Replaced for each round. */
  mirror!: Mirror;
  isConnected = false;

  readonly #world: ClientWorld;
  readonly #destination: Destination;
  readonly #link: Link;
  #name: string;
  /** The name in the first `Hello`. A later one does not rename the seat. */
  #firstName: string | undefined;
  /** The server's clock minus ours, by the message that was the quickest to come. */
  #lead = -Infinity;
  #latest = 0;

  constructor(world: ClientWorld, destination: Destination, name: string) {
    this.#world = world;
    this.#destination = destination;
    this.#name = name;
    const room = 'room' in destination ? destination.room : '';
    const isReturn = 'ticket' in destination;
    this.ticket = isReturn
      ? destination.ticket
      : { room, secret: newSecret(), attempt: 0, seq: 0, unanswered: [] };
    const patientUntil = isReturn ? world.now() + RETURN_MS : -Infinity;
    this.#link = new Link(() => world.open(), {
      hello: () => this.#hello(),
      onMessage: (message) => this.#receive(message),
      onLost: () => {
        this.#noteLoss();
        return this.state !== null || world.now() < patientUntil;
      },
      onRefused: (refusal) => {
        this.isConnected = false;
        world.onEvent({ ...refusal, type: 'refused' });
      },
    });
  }

  /** The server's clock. It is never ahead, so a freeze that has ended here has ended there. */
  get now(): number {
    return Math.floor(this.#world.now() + this.#lead);
  }

  get you(): PlayerState {
    const { players, seat } = this.state!;
    return players.find((player) => player.seat === seat)!;
  }

  /** Whether the player is ready, or has said so. */
  get isReady(): boolean {
    const requested = this.ticket.unanswered.flatMap((each) =>
      each.type === 'ready' && each.round === this.state!.round ? each.isOn : [],
    );
    return requested.at(-1) ?? this.you.isReady;
  }

  get frozenMs(): number {
    return this.mirror.isOver ? 0 : Math.max(0, this.mirror.condition.frozenUntil - this.now);
  }

  connect(): void {
    this.#link.connect();
  }

  /** Closes the connection, and keeps the seat for as long as the server does. */
  suspend(): void {
    this.#link.close();
    this.#noteLoss();
  }

  leave(): void {
    if (this.isConnected) this.#link.send({ type: 'leave' });
    this.#link.close();
    this.isConnected = false;
  }

  /** Returns whether the move was taken. While the connection is lost, it waits to be sent. */
  move(action: Action, cell: number): boolean {
    const play = this.frozenMs ? null : this.mirror.playFor(action, cell);
    if (play) this.#command(play);
    return play !== null;
  }

  setReady(isOn: boolean): void {
    if (isOn !== this.isReady) this.#command({ type: 'ready', isOn });
  }

  rename(name: string): void {
    if (name === this.#name) return;
    this.#name = name;
    if (this.state) this.#command({ type: 'name', name });
  }

  point(cell: number): void {
    if (this.isConnected) this.#link.send({ type: 'point', cell });
  }

  #hello(): Hello {
    const { ticket } = this;
    const to = this.#destination;
    this.#firstName ??= this.#name;
    const credentials = {
      protocol: PROTOCOL,
      secret: ticket.secret,
      attempt: ++ticket.attempt,
      name: this.#name,
    };
    if (ticket.room || !('mode' in to)) return { type: 'join', room: ticket.room, ...credentials };
    const { rows, cols, mines } = to.size;
    return { type: 'create', mode: to.mode, rows, cols, mines, ...credentials };
  }

  #noteLoss(): void {
    if (!this.isConnected) return;
    this.isConnected = false;
    this.#world.onEvent({ type: 'lost' });
  }

  #command(request: PlayerRequest): void {
    const command = { ...request, seq: ++this.ticket.seq, round: this.state!.round };
    this.ticket.unanswered.push(command);
    if (this.isConnected) this.#link.send(command);
    this.#show();
    this.#world.onEvent({ type: 'sent' });
  }

  #receive(message: Exclude<ServerMessage, { type: 'refused' }>): void {
    const isArrival = message.type === 'state' && !this.isConnected;
    const isFirst = !this.state;
    if (!isArrival && !this.isConnected) return;
    // Another process, or the same after a sleep of this device, may show another lead.
    if (isArrival) [this.#lead, this.#latest] = [-Infinity, 0];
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
    if (event.type === 'state') {
      const isSame = event.round === this.state?.round && event.seat === this.state.seat;
      if (!isSame) this.mirror = new Mirror(event);
      if (event.board) this.mirror.takeState(event.board);
      this.state = event;
      this.ticket.room = event.id;
      this.ticket.seq = Math.max(this.ticket.seq, event.ack);
      return this.#acknowledge(event.ack);
    }
    const state = this.state!;
    if (event.type === 'ack') this.#acknowledge(event.seq);
    else if (event.type === 'players')
      [state.players, state.endsAt] = [event.players, event.endsAt];
    else if (event.type === 'progress') this.#noteProgress(event.seat, event.opened);
    else if (event.type === 'move') {
      this.mirror.takeMove(event, state.players.find(({ seat }) => seat === event.seat)!.colour);
      this.#acknowledge(event.seat === state.seat ? event.seq : 0);
      this.#noteProgress(event.seat, this.mirror.opened);
    }
  }

  #noteProgress(seat: number, opened: number): void {
    const { mode, players } = this.state!;
    for (const player of players) {
      if (mode === 'coop' ? player.status : player.seat === seat) player.opened = opened;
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
