/*
 * A room is a function of its log: it uses no clock and nothing random, so every process that applies
 * the same entries holds the same room. What falls due by itself, such as the end of a countdown,
 * happens at its own moment once any later entry shows that the moment has passed.
 */
import { obey, takeDeal } from './commands.js';
import type { Arrival, Creation, LogEntry, RoomLimits } from './entries.js';
import type { News } from './news.js';
import { NextRound } from './next-round.js';
import {
  isHalfReady,
  SEATS,
  type Notice,
  type Reason,
  type Result,
  type RoomPhase,
  type RoomSettings,
} from './protocol.js';
import { Round } from './round.js';
import type { Seat } from './seat.js';
import { Seating } from './seating.js';

/** Results stay for this many countdowns, if everyone is ready as a round ends. */
const RESULTS_SHOWN = 2;

export class Room {
  readonly id: string;
  readonly limits: RoomLimits;
  readonly seating = new Seating();
  readonly next: NextRound;
  readonly emit: (news: News) => void;
  /** `null` in the lobby: before the first round, and once another board or mode has been chosen. */
  round: Round | null = null;
  roundNumber = 0;
  /** Those of the latest round, until the next begins. */
  results: Result[] = [];
  notice: Notice | null = null;
  /** How many entries have been applied, and the time of the last. */
  length = 1;
  now: number;
  activeAt: number;
  closedFor: Reason | null = null;

  constructor({ id, limits, settings, deal }: Creation, at: number, emit: (news: News) => void) {
    this.id = id;
    this.limits = limits;
    this.next = new NextRound(settings, deal);
    this.now = this.activeAt = at;
    this.emit = emit;
  }

  get seats(): readonly Seat[] {
    return this.seating.seats;
  }

  get phase(): RoomPhase {
    return this.round?.phase ?? 'lobby';
  }

  get isUnderWay(): boolean {
    return this.phase === 'countdown' || this.phase === 'playing';
  }

  /** What to make a board for, if a change of the settings or the next round waits for one. */
  get wantedBoard(): RoomSettings | null {
    const { next } = this;
    return next.change || (!next.deal && this.#isStartWanted) ? next.wanted : null;
  }

  /** When the room next changes with no input, as when a countdown ends. */
  get nextDue(): number {
    if (this.closedFor) return Infinity;
    const { heldUntil } = this.next;
    let due = Math.min(this.#idleAt, this.round?.nextDue(this.now) ?? Infinity);
    if (heldUntil > this.now) due = Math.min(due, heldUntil);
    for (const seat of this.seats) due = Math.min(due, this.#expiryOf(seat));
    return due;
  }

  apply(entry: LogEntry, at: number): void {
    this.length++;
    for (let due; (due = this.nextDue) <= at;) this.#reach(due);
    this.now = Math.max(this.now, at);
    if (this.length > this.limits.logLength) this.#close('log-full');
    if (this.closedFor) return;

    if (entry.type === 'join') this.#join(entry);
    else if (entry.type === 'deal') takeDeal(this, entry);
    else if ('connection' in entry) {
      const seat = this.seating.at(entry.connection);
      if (!seat) return;
      if (entry.type === 'command') obey(this, seat, entry.command);
      else if (entry.type === 'leave') this.#remove(seat);
      else this.#drop(seat);
    }
    this.#settle();
  }

  get #idleAt(): number {
    return this.activeAt + this.limits.idleMs;
  }

  #expiryOf({ connection, droppedAt }: Seat): number {
    const { seatMs, idleMs } = this.limits;
    return connection || seatMs >= idleMs ? Infinity : droppedAt + seatMs;
  }

  get #isEveryoneReady(): boolean {
    const { connected } = this.seating;
    return connected.length > 0 && connected.every(({ isReady }) => isReady);
  }

  get #isStartWanted(): boolean {
    if (this.isUnderWay) return false;
    return this.next.isHurried || (this.now >= this.next.heldUntil && this.#isEveryoneReady);
  }

  #reach(moment: number): void {
    const { round } = this;
    this.now = moment;
    if (moment >= this.#idleAt) return this.#close('idle');
    for (const seat of this.seats) if (this.#expiryOf(seat) <= moment) this.#remove(seat);
    if (round?.phase === 'countdown' && moment >= round.startsAt) {
      round.begin();
      this.emit({ type: 'phase' });
    }
    this.#settle();
  }

  /** Moves on to the next phase, if its time has come. */
  #settle(): void {
    const { round, next } = this;
    if (round?.phase === 'playing') this.#settleRound(round);
    next.isHurried &&= isHalfReady(this.seating.connected);
    if (!next.deal || next.change || !this.#isStartWanted) return;
    const terms = { settings: next.settings, limits: this.limits, deal: next.takeDeal() };
    this.round = new Round(terms, this.now);
    for (const seat of this.seats) if (seat.isReady) this.round.add(seat);
    this.roundNumber++;
    this.results = [];
    this.notice = null;
    this.emit({ type: 'phase' });
  }

  #settleRound(round: Round): void {
    const { stopped, hasChanged } = round.settle(this.now);
    if (round.phase === 'over') {
      this.results = round.results;
      if (this.#isEveryoneReady)
        this.next.heldUntil = this.now + RESULTS_SHOWN * this.limits.countdownMs;
      return this.emit({ type: 'phase' });
    }
    if (hasChanged) this.emit({ type: 'players' });
    for (const seat of stopped) this.emit({ type: 'state', seat });
  }

  #join(arrival: Arrival): void {
    const { seating, round } = this;
    const { connection, attempt } = arrival;
    const refuse = (reason: Reason, who = connection) =>
      this.emit({ type: 'refusal', connection: who, reason });
    const most = SEATS[this.next.settings.mode];
    const own = seating.find(arrival);
    // A connection that the player has given up on may still arrive, after its successor.
    if (own && attempt < own.attempt) return refuse('replaced');
    // The players of a race come back to it, even if co-op has been chosen for the next round.
    const isExpected = own && (own.connection || (this.isUnderWay && round!.teamOf(own)));
    if (!isExpected && seating.connected.length >= most) return refuse('room-full');
    if (!own && seating.seats.length >= most) seating.removeLongestAway();

    const seat = own ?? seating.add(arrival, round?.members ?? []);
    if (seat.connection) refuse('replaced', seat.connection);
    Object.assign(seat, { connection, attempt });
    this.activeAt = this.now;
    this.emit({ type: 'state', seat });
    this.emit({ type: 'players' });
  }

  #drop(seat: Seat): void {
    // A process that was taken for dead may wake with the connection still open.
    this.emit({ type: 'refusal', connection: seat.connection!, reason: 'unavailable' });
    seat.connection = null;
    seat.droppedAt = this.now;
    this.emit({ type: 'players' });
  }

  #remove(seat: Seat): void {
    this.seating.remove(seat);
    this.emit({ type: 'players' });
  }

  #close(reason: Reason): void {
    if (!this.closedFor) this.emit({ type: 'closed', reason: (this.closedFor = reason) });
  }
}
