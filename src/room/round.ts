import { createLayout } from '../engine/layout.js';
import type { Creation, Deal } from './entries.js';
import type { Result, RoomPhase } from './protocol.js';
import type { Seat } from './seat.js';
import { Team } from './team.js';

/** One board, from its countdown to its results. */
export class Round {
  readonly number: number;
  readonly startsAt: number;
  readonly teams: readonly Team[];
  phase: Exclude<RoomPhase, 'lobby'> = 'countdown';
  /** When a race ends for those who have not finished. */
  endsAt: number | null = null;
  /** Empty until the round is over. */
  results: Result[] = [];

  readonly #finishMs: number;
  readonly #teamOf = new Map<Seat, Team>();

  constructor(number: number, rules: Creation, deal: Deal, seats: Seat[], now: number) {
    const isMine = new Uint8Array(rules.rows * rules.cols);
    for (const cell of deal.mines) isMine[cell] = 1;
    const layout = createLayout(rules, isMine, deal.start);
    this.number = number;
    this.startsAt = now + rules.limits.countdownMs;
    this.#finishMs = rules.limits.finishMs;
    const groups = rules.mode === 'race' ? seats.map((seat) => [seat]) : [seats];
    this.teams = groups.map((members) => new Team(members, rules.mode, layout, this.startsAt));
    for (const team of this.teams) for (const seat of team.members) this.#teamOf.set(seat, team);
  }

  /** When the countdown or the race's time limit ends. */
  get nextDue(): number {
    if (this.phase === 'countdown') return this.startsAt;
    return (this.phase === 'playing' && this.endsAt) || Infinity;
  }

  teamOf(seat: Seat): Team | undefined {
    return this.#teamOf.get(seat);
  }

  begin(): void {
    this.phase = 'playing';
    for (const seat of this.#teamOf.keys()) seat.isReady = false;
    for (const team of this.teams) team.begin();
  }

  /** Gives places, and ends the play of those who have given up or run out of time. Returns those. */
  settle(now: number): Team[] {
    if (this.phase !== 'playing') return [];
    const { teams } = this;
    for (const team of teams) {
      if (team.ending?.status !== 'won' || team.place) continue;
      team.place = teams.filter(({ place }) => place).length + 1;
      this.endsAt ??= now + this.#finishMs;
    }
    const stopped = teams.filter(
      ({ ending, members }) =>
        !ending && (now >= this.nextDue || members.every((seat) => seat.hasLeft || seat.isReady)),
    );
    for (const team of stopped) team.giveUp(now);
    if (teams.every(({ ending }) => ending)) this.#finish();
    return stopped;
  }

  #finish(): void {
    this.phase = 'over';
    this.endsAt = null;
    this.results = this.teams
      .map(({ members, place, ending, field, code }) => ({
        players: members.map(({ id, colour, name }) => ({ seat: id, colour, name })),
        place,
        elapsedMs: place && ending!.elapsedMs,
        opened: field.opened,
        code,
      }))
      .sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || b.opened - a.opened);
  }
}
