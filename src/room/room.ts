/*
 * A room is a function of its log: it uses no clock and nothing random, so every process that applies
 * the same entries holds the same room. What falls due by itself, such as the end of a countdown,
 * happens at its own moment once any later entry shows that the moment has passed.
 */
import { tidyName } from '../engine/player-name.js';
import type { Creation, Deal, LogEntry } from './entries.js';
import {
  MAX_PLAYERS,
  type RoomCommand,
  type Play,
  type Reason,
  type RoomPhase,
} from './protocol.js';
import { Round } from './round.js';
import type { Seat } from './seat.js';
import type { Effect, Team } from './team.js';

/** A change that a log entry caused. `deliveries.ts` turns it into events for the players. */
export type News =
  | { type: 'phase' | 'players' | 'no-board' }
  /** This seat needs the whole state. */
  | { type: 'state'; seat: Seat }
  | { type: 'ack'; seat: Seat }
  | { type: 'move'; seat: Seat; team: Team; play: Play; effect: Effect }
  | { type: 'refusal'; connection: string; reason: Reason }
  | { type: 'closed'; reason: Reason };

export class Room {
  readonly rules: Creation;
  seats: Seat[] = [];
  round: Round | null = null;
  /** How many entries have been applied, and the time of the last. */
  length = 1;
  now: number;
  closedFor: Reason | null = null;

  readonly #emit: (news: News) => void;
  #deal: Deal | null;
  #activeAt: number;
  #seatsTaken = 0;
  /** No round begins before this, so that a reload loses none, and results can be read. */
  #heldUntil = 0;

  constructor(rules: Creation, at: number, emit: (news: News) => void) {
    this.rules = rules;
    this.#deal = rules.deal;
    this.now = this.#activeAt = at;
    this.#emit = emit;
  }

  get phase(): RoomPhase {
    return this.round?.phase ?? 'lobby';
  }

  get roundNumber(): number {
    return this.round?.number ?? 0;
  }

  /** Whether the next round waits only for a board. */
  get needsBoard(): boolean {
    return !this.#deal && this.#isEveryoneReady;
  }

  /** When the room next changes with no input, as when a countdown ends. */
  get nextDue(): number {
    if (this.closedFor) return Infinity;
    let due = Math.min(this.#idleAt, this.round?.nextDue ?? Infinity);
    if (this.#heldUntil > this.now) due = Math.min(due, this.#heldUntil);
    for (const { expiresAt } of this.seats) due = Math.min(due, expiresAt);
    return due;
  }

  seatOf(connection: string): Seat | undefined {
    return this.seats.find((seat) => seat.connection === connection);
  }

  apply(entry: LogEntry, at: number): void {
    this.length++;
    while (this.nextDue <= at) this.#reach(this.nextDue);
    this.now = Math.max(this.now, at);
    if (this.length > this.rules.limits.logLength) this.#close('log-full');
    if (this.closedFor) return;

    if (entry.type === 'join') this.#join(entry);
    else if (entry.type === 'deal') this.#takeDeal(entry.round, entry.deal);
    else if ('connection' in entry) {
      const seat = this.seatOf(entry.connection);
      if (!seat) return;
      if (entry.type === 'command') this.#obey(seat, entry.command);
      else if (entry.type === 'leave') this.#remove(seat);
      else this.#drop(seat);
    }
    this.#settle();
  }

  get #idleAt(): number {
    return this.#activeAt + this.rules.limits.idleMs;
  }

  get #isEveryoneReady(): boolean {
    if (this.phase === 'countdown' || this.phase === 'playing' || this.now < this.#heldUntil)
      return false;
    const connected = this.seats.filter(({ connection }) => connection);
    return connected.length > 0 && connected.every(({ isReady }) => isReady);
  }

  #reach(moment: number): void {
    const { round } = this;
    this.now = moment;
    if (moment >= this.#idleAt) return this.#close('idle');
    for (const seat of this.seats) if (seat.expiresAt <= moment) this.#remove(seat);
    if (round?.phase === 'countdown' && moment >= round.startsAt) {
      round.begin();
      this.#emit({ type: 'phase' });
    }
    this.#settle();
  }

  /** Moves on to the next phase, if its time has come. */
  #settle(): void {
    const { round } = this;
    if (round?.phase === 'playing') {
      const placed = () => round.teams.filter(({ place }) => place).length;
      const before = placed();
      const stopped = round.settle(this.now);
      if (this.#isEveryoneReady) this.#hold(2);
      if (this.phase === 'over') this.#emit({ type: 'phase' });
      else if (stopped.length || placed() > before) {
        this.#emit({ type: 'players' });
        for (const seat of stopped.flatMap(({ members }) => members))
          this.#emit({ type: 'state', seat });
      }
    }
    if (!this.#deal || !this.#isEveryoneReady) return;
    const players = this.seats.filter(({ isReady }) => isReady);
    this.round = new Round(this.roundNumber + 1, this.rules, this.#deal, players, this.now);
    this.#deal = null;
    this.#emit({ type: 'phase' });
  }

  #join({ connection, secret, attempt, name }: Extract<LogEntry, { type: 'join' }>): void {
    const refuse = (reason: Reason, who = connection) =>
      this.#emit({ type: 'refusal', connection: who, reason });
    const seat = this.seats.find((each) => each.secret === secret) ?? this.#addSeat(secret, name);
    if (!seat) return refuse('room-full');
    // A connection that the player has given up on may still arrive, after its successor.
    if (attempt < seat.attempt) return refuse('replaced');
    if (seat.connection) refuse('replaced', seat.connection);
    Object.assign(seat, { connection, attempt, expiresAt: Infinity });
    this.#activeAt = this.now;
    this.#emit({ type: 'state', seat });
    this.#emit({ type: 'players' });
  }

  #addSeat(secret: string, name: string): Seat | undefined {
    if (this.seats.length === MAX_PLAYERS) return undefined;
    let colour = 0;
    while (this.seats.some((seat) => seat.colour === colour)) colour++;
    const id = this.#seatsTaken++;
    const seat = {
      id,
      colour,
      secret,
      name: tidyName(name),
      attempt: 0,
      connection: null,
      expiresAt: Infinity,
      hasLeft: false,
      isReady: false,
      seq: 0,
    };
    this.seats.push(seat);
    return seat;
  }

  #hold(countdowns: number): void {
    this.#heldUntil = Math.max(
      this.#heldUntil,
      this.now + countdowns * this.rules.limits.countdownMs,
    );
  }

  #drop(seat: Seat): void {
    // A process that was taken for dead may wake with the connection still open.
    this.#emit({ type: 'refusal', connection: seat.connection!, reason: 'unavailable' });
    if (!seat.isReady && this.phase !== 'playing') this.#hold(1);
    seat.connection = null;
    seat.expiresAt = this.now + this.rules.limits.seatMs;
    this.#emit({ type: 'players' });
  }

  #remove(seat: Seat): void {
    seat.connection = null;
    seat.hasLeft = true;
    this.seats = this.seats.filter((each) => each !== seat);
    this.#emit({ type: 'players' });
  }

  #obey(seat: Seat, command: RoomCommand): void {
    if (command.seq <= seat.seq) return this.#emit({ type: 'ack', seat });
    seat.seq = command.seq;
    this.#activeAt = this.now;
    const isCurrent = command.round === this.roundNumber;
    const team = this.round?.teamOf(seat);
    if (command.type === 'name') {
      seat.name = tidyName(command.name);
      this.#emit({ type: 'players' });
    } else if (command.type === 'ready') {
      // Being ready during play means giving up, so a round's players cannot set it in the countdown.
      if (isCurrent && !(team && this.phase === 'countdown')) seat.isReady = command.isOn;
      this.#emit({ type: 'players' });
    } else if (isCurrent && team && this.phase === 'playing') {
      const effect = team.play(command, seat, this.now);
      if (effect) return this.#emit({ type: 'move', seat, team, play: command, effect });
    }
    this.#emit({ type: 'ack', seat });
  }

  #takeDeal(round: number, deal: Deal | null): void {
    if (round !== this.roundNumber || this.#deal) return;
    this.#deal = deal;
    if (deal) return;
    for (const seat of this.seats) seat.isReady = false;
    this.#emit({ type: 'players' });
    this.#emit({ type: 'no-board' });
  }

  #close(reason: Reason): void {
    if (!this.closedFor) this.#emit({ type: 'closed', reason: (this.closedFor = reason) });
  }
}
