import { canOpen, COVERED, FLAG, isOpen } from '../engine/cell.js';
import { neighbours } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { Minefield } from '../engine/minefield.js';
import type { Action } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import { computeStats, measureBoard, type Clicks } from '../engine/statistics.js';
import { encode } from '../replay/encode.js';
import { applyMove, blankRecord } from '../replay/record.js';
import { MoveList } from './move-list.js';
import { LIVES, type Ending, type Play, type Result, type RoomMode } from './protocol.js';
import { named, type Seat } from './seat.js';
import { roomSetup } from './setup.js';

/** What a racer's first, second and every later mine costs. */
const FREEZES_MS = [5000, 10_000, 20_000];

const CLICKS = { reveal: 'left', flag: 'right', chord: 'chord' } as const;

export interface Effect {
  changed: number[];
  hits: number[];
}

/** One copy of the board, and those who play it: a racer, or all of a co-op. */
export class Team {
  readonly members: Seat[] = [];
  readonly field: Minefield;
  /** The colour of each flag that a player has set or earned. */
  readonly flags = new Map<number, number>();
  readonly hits = new Set<number>();
  readonly clicks: Clicks = { left: 1, right: 0, chord: 0 };
  lives = LIVES;
  frozenUntil = 0;
  ending: Ending | null = null;
  place: number | null = null;

  readonly #mode: RoomMode;
  readonly #setup: Setup;
  readonly #layout: Layout;
  readonly #startsAt: number;
  /** The game as a plain one would record it. */
  readonly #moves = new MoveList();
  /** The same as an unranked code, once it has ended. */
  #code = '';
  /** How many cells each member has opened, and how often they have hit a mine. */
  readonly #tallies = new Map<Seat, { opened: number; hits: number }>();

  constructor(mode: RoomMode, layout: Layout, startsAt: number) {
    this.#mode = mode;
    this.#setup = roomSetup(layout);
    this.#layout = layout;
    this.#startsAt = startsAt;
    this.field = new Minefield(this.#setup, layout);
  }

  /** Read it once the team has ended. */
  get result(): Result {
    const { place, field } = this;
    const marks = [...this.flags];
    const flags = marks.filter(([cell]) => !this.hits.has(cell));
    return {
      mode: this.#mode,
      players: this.members.map((seat) => ({
        ...named(seat),
        ...this.#tallies.get(seat)!,
        flags: flags.filter(([, colour]) => colour === seat.colour).length,
      })),
      place,
      elapsedMs: place && this.ending!.elapsedMs,
      progress: field.opened / (field.looks.length - field.mines),
      hits: marks.filter(([cell]) => this.hits.has(cell)),
      code: this.#code,
    };
  }

  add(seat: Seat): void {
    this.members.push(seat);
    this.#tallies.set(seat, { opened: 0, hits: 0 });
  }

  begin(): void {
    this.#record('reveal', this.#layout.start, this.#startsAt);
  }

  giveUp(now: number): void {
    this.#end('lost', now);
  }

  /** `null` if it changed nothing. */
  play(play: Play, seat: Seat, now: number): Effect | null {
    if (this.ending || now < this.frozenUntil || play.cell >= this.field.looks.length) return null;
    const targets = this.#targetsOf(play);
    if (!targets.length) return null;
    this.clicks[CLICKS[play.type]]++;
    if (play.type !== 'flag') return this.#open(targets, seat, now);
    return { changed: this.#setFlag(play.cell, play.isOn, seat, now), hits: [] };
  }

  #targetsOf(play: Play): number[] {
    const { looks } = this.field;
    const look = looks[play.cell];
    if (play.type === 'reveal') return canOpen(look) ? [play.cell] : [];
    if (play.type === 'flag') {
      return look === (play.isOn ? COVERED : FLAG) && !this.hits.has(play.cell) ? [play.cell] : [];
    }
    const around = neighbours(this.field, play.cell);
    // A racer could otherwise try eight cells for one freeze. In a team, a flag may just have moved.
    const flags = around.filter((cell) => looks[cell] === FLAG).length;
    if (!isOpen(look) || (this.#mode === 'race' && flags !== look)) return [];
    return around.filter((cell) => play.cells.includes(cell) && canOpen(looks[cell]));
  }

  #open(targets: number[], seat: Seat, now: number): Effect {
    const { isMine } = this.#layout;
    const tally = this.#tallies.get(seat)!;
    const openedBefore = this.field.opened;
    const safe = targets.filter((cell) => !isMine[cell]);
    const changed = safe.flatMap((cell) => this.#record('reveal', cell, now));
    tally.opened += this.field.opened - openedBefore;
    const hits = this.ending ? [] : targets.filter((cell) => isMine[cell]);
    if (!hits.length) return { changed, hits };

    tally.hits++;
    if (this.#mode === 'race') {
      this.frozenUntil = now + FREEZES_MS[Math.min(tally.hits, FREEZES_MS.length) - 1];
    } else if (!--this.lives) {
      changed.push(...this.#record('reveal', hits[0], now));
      this.ending!.hitBy = named(seat);
      return { changed, hits: [] };
    }
    for (const cell of hits) {
      this.hits.add(cell);
      changed.push(...this.#setFlag(cell, true, seat, now));
    }
    return { changed, hits };
  }

  #setFlag(cell: number, isOn: boolean, { colour }: Seat, now: number): number[] {
    if (isOn) this.flags.set(cell, colour);
    else this.flags.delete(cell);
    return this.#record('mark', cell, now);
  }

  #record(action: Action, index: number, now: number): number[] {
    const move = { action, index, time: now - this.#startsAt, toQuestion: false };
    const changed = applyMove(this.field, move);
    if (changed.length) this.#moves.add(move);
    const { status } = this.field;
    if (status === 'won' || status === 'lost') this.#end(status, now);
    return changed;
  }

  #end(status: Ending['status'], now: number): void {
    if (this.ending) return;
    const { field } = this;
    const elapsedMs = now - this.#startsAt;
    // Measures such as 3BV depend on covered cells, which must stay secret from a racer who gives up.
    const measures = field.isOver ? measureBoard(field) : null;
    const stats = computeStats(measures, this.clicks, elapsedMs);
    this.ending = { status, elapsedMs, hit: field.hit, hitBy: null, stats };
    const record = blankRecord(this.#setup, this.#layout);
    this.#code = encode({ ...record, moves: this.#moves.take(), elapsedMs });
  }
}
