/*
 * A room is a function of its log: it uses no clock and nothing random, so every process that applies
 * the same entries holds the same room. What falls due by itself, such as the end of a countdown,
 * happens at its own moment once any later entry shows that the moment has passed.
 */
import { obey, takeDeal } from './commands.js';
import type { Arrival, Creation, Fixed, LogEntry, RoomLimits } from './entries.js';
import type { News } from './news.js';
import { NextRound } from './next-round.js';
import {
  isHalfReady,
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

/** A round may have `logLength` entries for each this many of its seats × cells. */
const CELLS_PER_LOG = 2500;

export class Room {
  readonly id: string;
  readonly limits: RoomLimits;
  readonly fixed: Fixed | undefined;
  readonly isGuarded: boolean | undefined;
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
  /** How often the log has lost its end. */
  rewinds = 0;
  /** The length at which the latest round began or ended. */
  countedFrom = 0;
  /** The seats × cells of the round that `results` are of. */
  #cellsOfResults = 0;

  constructor(creation: Creation, at: number, emit: (news: News) => void) {
    const { id, limits, settings, deal, fixed } = creation;
    this.id = id;
    this.isGuarded = creation.isGuarded;
    this.fixed = fixed && { ...fixed };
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

  get hasNextRound(): boolean {
    return this.roundNumber < (this.fixed?.rounds ?? Infinity);
  }

  /** Its seats × cells, which is what its memory grows with. */
  get cells(): number {
    return this.cellsWith(this.seats.length, this.next.settings);
  }

  cellsWith(seats: number, next: RoomSettings): number {
    const { round } = this;
    const area = ({ rows, cols }: RoomSettings) => rows * cols;
    const held = round ? Math.max(seats, round.members.length) * area(round.settings) : 0;
    return Math.max(Math.max(1, seats) * area(next), held, this.#cellsOfResults);
  }

  /** Starts a countdown on the next round's board. */
  beginRound(startsAt: number, players: readonly Seat[]): void {
    const { next, limits } = this;
    this.round = new Round({ settings: next.settings, limits, deal: next.takeDeal()! }, startsAt);
    for (const seat of players) this.round.add(seat);
    this.countedFrom = this.length;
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
    // A round that is called off must not first reach its deadline, and so get results.
    if (entry.type === 'rewind' && entry.rewinds === this.rewinds) this.#callOff(entry.round);
    for (let due; (due = this.nextDue) <= at;) this.#reach(due);
    this.now = Math.max(this.now, at);
    if (entry.type === 'stop') this.#close('stopped');
    else if (this.#isLogFull && this.phase === 'playing') this.#settleRound(this.round!, true);
    else if (this.#isLogFull) this.#close('log-full');
    if (this.closedFor) return;

    if (entry.type === 'join') this.#join(entry);
    else if (entry.type === 'deal') takeDeal(this, entry);
    else if ('connection' in entry) {
      const seat = this.seating.at(entry.connection);
      if (!seat) return;
      // After a lost command the connection is dropped, so that the client sends that again.
      if (entry.type === 'command' && entry.after <= seat.seq) obey(this, seat, entry.command);
      else if (entry.type === 'leave' && !this.fixed) this.#remove(seat);
      else this.#drop(seat);
    }
    this.#settle();
  }

  get #isLogFull(): boolean {
    const most = this.limits.logLength * Math.ceil(this.cells / CELLS_PER_LOG);
    return this.length - this.countedFrom > most;
  }

  get #idleAt(): number {
    return this.activeAt + this.limits.idleMs;
  }

  #expiryOf({ connection, droppedAt }: Seat): number {
    const { seatMs, idleMs } = this.limits;
    return connection || this.fixed || seatMs >= idleMs ? Infinity : droppedAt + seatMs;
  }

  get #isEveryoneReady(): boolean {
    const { connected } = this.seating;
    return connected.length > 0 && connected.every(({ isReady }) => isReady);
  }

  get #isStartWanted(): boolean {
    if (this.isUnderWay || !this.hasNextRound) return false;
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
    if (!this.seats.length && this.results.length) this.#toLobby();
    next.isHurried &&= isHalfReady(this.seating.connected);
    if (!next.deal || next.change || !this.#isStartWanted) return;
    const players = [...this.seating.connected, ...this.seating.away].filter(
      ({ isReady }) => isReady,
    );
    this.beginRound(this.now + this.limits.countdownMs, players);
    this.roundNumber++;
    this.results = [];
    this.#cellsOfResults = 0;
    this.notice = null;
    this.emit({ type: 'phase' });
  }

  #settleRound(round: Round, isCutShort = false): void {
    const { stopped, hasChanged } = round.settle(this.now, isCutShort);
    if (round.phase === 'over') {
      this.results = round.results;
      this.#cellsOfResults = this.cells;
      this.countedFrom = this.length;
      if (this.#isEveryoneReady)
        this.next.heldUntil = this.now + RESULTS_SHOWN * this.limits.countdownMs;
      return this.emit({ type: 'phase' });
    }
    if (hasChanged) this.emit({ type: 'players' });
    for (const seat of stopped) this.emit({ type: 'state', seat });
  }

  #toLobby(): void {
    this.round = null;
    this.results = [];
    this.#cellsOfResults = 0;
    this.emit({ type: 'phase' });
  }

  /** The entries that were lost may have shown the mines of this round, or of the next. */
  #callOff(latestRound: number): void {
    const { fixed, next } = this;
    this.rewinds++;
    this.roundNumber = Math.max(this.roundNumber, latestRound);
    // A seed would give the same board again.
    if (fixed?.seed) fixed.rounds = 0;
    next.takeDeal();
    this.seating.clearReadiness();
    for (const seat of this.seats) seat.wouldStop = false;
    this.notice = { type: 'called-off', n: this.length };
    this.#toLobby();
  }

  #join(arrival: Arrival): void {
    const { connection } = arrival;
    const refuse = (reason: Reason, who = connection) =>
      this.emit({ type: 'refusal', connection: who, reason });
    const { round, fixed } = this;
    const terms = {
      fixed,
      modes: [this.next.settings.mode, ...(this.isUnderWay ? [round!.settings.mode] : [])],
      members: round?.members ?? [],
    };
    const seat = this.seating.seatFor(arrival, terms);
    if (typeof seat === 'string') return refuse(seat);
    if (seat.connection) refuse('replaced', seat.connection);
    seat.connection = connection;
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
    if (this.closedFor) return;
    // The host of a contest must hear of every attempt whose board was seen, and any host of a win.
    const matters = this.fixed || this.round?.teams.some(({ place }) => place);
    if (matters && this.phase === 'playing') this.#settleRound(this.round!, true);
    this.emit({ type: 'closed', reason: (this.closedFor = reason) });
  }
}
