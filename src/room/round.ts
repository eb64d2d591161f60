import { createLayout, type Layout } from '../engine/layout.js';
import type { Deal, RoomLimits } from './entries.js';
import { SEATS, type Play, type Result, type RoomPhase, type RoomSettings } from './protocol.js';
import type { Seat } from './seat.js';
import { Team, type Effect } from './team.js';

/** For this many countdowns, one who has dropped out counts as present, so that a reload costs nothing. */
const GRACE = 3;

/** Players may leave and others join. A round remembers this many times as many as it seats. */
const TURNOVER = 2;

const wantsToStop = ({ wouldStop, connection }: Seat) => wouldStop && connection !== null;

export interface RoundTerms {
  settings: RoomSettings;
  limits: RoomLimits;
  deal: Deal;
}

/** One board, from its countdown to its results. */
export class Round {
  readonly settings: RoomSettings;
  readonly deal: Deal;
  readonly startsAt: number;
  readonly teams: Team[] = [];
  /** All who have had a part in it. */
  readonly members: Seat[] = [];
  phase: Exclude<RoomPhase, 'lobby'> = 'countdown';
  /** When it ends for those who have not finished. */
  endsAt: number | null = null;
  /** Empty until the round is over. */
  results: Result[] = [];

  readonly #limits: RoomLimits;
  readonly #layout: Layout;
  readonly #teamOf = new Map<Seat, Team>();
  /** Since when the half of a team that would play on has been silent. */
  #silentSince: number | null = null;
  /** When the first player came back after all had been away, or `null` while all are. */
  #attendedSince: number | null = 0;

  constructor({ settings, limits, deal }: RoundTerms, startsAt: number) {
    const isMine = new Uint8Array(settings.rows * settings.cols);
    for (const cell of deal.mines) isMine[cell] = 1;
    this.settings = settings;
    this.deal = deal;
    this.startsAt = startsAt;
    this.#limits = limits;
    this.#layout = createLayout(settings, isMine, deal.start);
  }

  /** When the countdown, the round or someone's grace next ends. */
  nextDue(now: number): number {
    if (this.phase !== 'playing') return this.phase === 'countdown' ? this.startsAt : Infinity;
    let due = this.endsAt ?? Infinity;
    for (const seat of this.members) {
      const until = this.#presentUntil(seat);
      if (until > now) due = Math.min(due, until);
    }
    return due;
  }

  teamOf(seat: Seat): Team | undefined {
    return this.#teamOf.get(seat);
  }

  isPlaying(seat: Seat): boolean {
    return this.phase === 'playing' && this.teamOf(seat)?.ending === null;
  }

  /** Gives a racer a copy of the board, or a teammate the team's. Returns whether they were added. */
  add(seat: Seat): boolean {
    const { mode } = this.settings;
    const playing = this.members.filter(
      ({ connection }) => connection || this.phase === 'countdown',
    );
    if (this.#teamOf.has(seat) || playing.filter(({ hasLeft }) => !hasLeft).length >= SEATS[mode])
      return false;
    if (this.members.length >= TURNOVER * SEATS[mode] && !this.#forgetLeaver()) return false;
    if (mode === 'race' || !this.teams.length) {
      const team = new Team(mode, this.#layout, this.startsAt);
      this.teams.push(team);
      if (this.phase === 'playing') team.begin();
    }
    const team = this.teams.at(-1)!;
    team.add(seat);
    this.#teamOf.set(seat, team);
    this.members.push(seat);
    seat.isReady = this.phase === 'countdown';
    seat.wouldStop = false;
    return true;
  }

  begin(): void {
    this.phase = 'playing';
    for (const seat of this.members) seat.isReady = false;
    for (const team of this.teams) team.begin();
  }

  /** `null` if the move changed nothing. */
  play(play: Play, seat: Seat, now: number): { team: Team; effect: Effect } | null {
    const team = this.isPlaying(seat) && this.teamOf(seat)!;
    const effect = team && team.play(play, seat, now);
    if (!effect) return null;
    // One who plays is not silent.
    if (this.#silentSince !== null && !seat.wouldStop) this.#silentSince = now;
    return { team, effect };
  }

  /** A teammate says no to giving up, which takes back every request to. */
  playOn(seat: Seat): void {
    for (const each of this.teamOf(seat)!.members)
      if (each.wouldStop) each.wouldStop = each.isReady = false;
  }

  /** Gives places, sets the deadline, and ends the play of those who are done. Those are `stopped`. */
  settle(now: number, isCutShort: boolean): { stopped: Seat[]; hasChanged: boolean } {
    const { teams, endsAt } = this;
    const finishers = teams.filter(({ ending, place }) => ending?.status === 'won' && !place);
    // Only a board that its start clears has several finishers at once. They share their place.
    const placed = teams.filter(({ place }) => place).length;
    for (const team of finishers) {
      team.place = placed + 1;
      if (team.place === 1) for (const seat of team.members) seat.wins++;
    }
    const isAttended = this.members.some(({ connection }) => connection);
    this.#attendedSince = isAttended ? (this.#attendedSince ?? now) : null;
    const isPresent = (seat: Seat) => this.#presentUntil(seat) > now;
    const isRace = this.settings.mode === 'race';
    const done = isRace ? this.#settleRace(now, isPresent) : this.#settleTeam(now, isPresent);
    const isOutOfTime = isCutShort || now >= (this.endsAt ?? Infinity);
    const stopped = (isOutOfTime ? teams : done).filter(({ ending }) => !ending);
    for (const team of stopped) team.giveUp(now);
    if (teams.every(({ ending }) => ending)) this.#finish();
    return {
      stopped: stopped.flatMap(({ members }) => members),
      hasChanged: finishers.length + stopped.length > 0 || this.endsAt !== endsAt,
    };
  }

  /** Forgets one who has left without a place. Returns whether there was any. */
  #forgetLeaver(): boolean {
    const seat = this.members.find((each) => each.hasLeft && !this.teamOf(each)!.place);
    if (!seat) return false;
    const team = this.teamOf(seat)!;
    this.#teamOf.delete(seat);
    for (const list of [this.members, team.members]) list.splice(list.indexOf(seat), 1);
    if (!team.members.length) this.teams.splice(this.teams.indexOf(team), 1);
    return true;
  }

  /** After an outage of all, the first one back starts the others' grace afresh. */
  #presentUntil({ connection, hasLeft, droppedAt }: Seat): number {
    if (hasLeft) return -Infinity;
    if (connection) return Infinity;
    return Math.max(droppedAt, this.#attendedSince ?? 0) + GRACE * this.#limits.countdownMs;
  }

  /** Returns the racers who are done. */
  #settleRace(now: number, isPresent: (seat: Seat) => boolean): Team[] {
    const { teams, members } = this;
    const present = members.filter(isPresent);
    const quitters = present.filter(wantsToStop).length;
    if (teams.some(({ place }) => place) || (quitters && quitters * 2 >= present.length))
      this.endsAt ??= now + this.#limits.finishMs;
    // Those who are away are waited for only while nobody else is there to be kept waiting.
    const isAnyonePlaying = present.some((seat) => this.isPlaying(seat) && !seat.wouldStop);
    if (!isAnyonePlaying && present.some(({ connection }) => connection)) return teams;
    return teams.filter(({ members: [seat] }) => seat.hasLeft || seat.wouldStop);
  }

  /** Returns the team, if it has given up. */
  #settleTeam(now: number, isPresent: (seat: Seat) => boolean): Team[] {
    const present = this.members.filter(isPresent);
    const votes = present.filter(wantsToStop).length;
    const isSplit = votes > 0 && votes * 2 === present.length;
    this.#silentSince = isSplit ? (this.#silentSince ?? now) : null;
    this.endsAt = isSplit ? this.#silentSince! + this.#limits.agreeMs : null;
    const isGivenUp = votes * 2 > present.length || this.members.every(({ hasLeft }) => hasLeft);
    return isGivenUp ? this.teams : [];
  }

  #finish(): void {
    this.phase = 'over';
    this.endsAt = null;
    for (const seat of this.members) seat.wouldStop = false;
    this.results = this.teams
      .map(({ result }) => result)
      .sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || b.progress - a.progress);
  }
}
