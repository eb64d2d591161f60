import { canOpen, COVERED, FLAG, isOpen } from '../engine/cell.js';
import { neighbours } from '../engine/grid.js';
import type { Layout } from '../engine/layout.js';
import { Minefield } from '../engine/minefield.js';
import type { Action, Move } from '../engine/move.js';
import type { Setup } from '../engine/setup.js';
import { computeStats, measureBoard, type Clicks } from '../engine/statistics.js';
import { encode } from '../replay/encode.js';
import { applyMove, blankRecord } from '../replay/record.js';
import { LIVES, type Ending, type Play, type RoomMode } from './protocol.js';
import type { Seat } from './seat.js';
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
  readonly members: readonly Seat[];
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
  readonly #moves: Move[] = [];
  #freezes = 0;

  constructor(members: readonly Seat[], mode: RoomMode, layout: Layout, startsAt: number) {
    this.members = members;
    this.#mode = mode;
    this.#setup = roomSetup(layout);
    this.#layout = layout;
    this.#startsAt = startsAt;
    this.field = new Minefield(this.#setup, layout);
  }

  /** An unranked `ms1` code. Call once it has ended. */
  get code(): string {
    const record = blankRecord(this.#setup, this.#layout);
    return encode({ ...record, moves: this.#moves, elapsedMs: this.ending!.elapsedMs });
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
    const safe = targets.filter((cell) => !isMine[cell]);
    const changed = safe.flatMap((cell) => this.#record('reveal', cell, now));
    const hits = this.ending ? [] : targets.filter((cell) => isMine[cell]);
    if (!hits.length) return { changed, hits };

    if (this.#mode === 'race') {
      this.frozenUntil = now + FREEZES_MS[Math.min(this.#freezes++, FREEZES_MS.length - 1)];
    } else if (!--this.lives) {
      return { changed: [...changed, ...this.#record('reveal', hits[0], now)], hits: [] };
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
    if (changed.length) this.#moves.push(move);
    const { status } = this.field;
    if (status === 'won' || status === 'lost') this.#end(status, now);
    return changed;
  }

  #end(status: Ending['status'], now: number): void {
    if (this.ending) return;
    const { field } = this;
    const elapsedMs = now - this.#startsAt;
    // Measures such as 3BV depend on covered cells, which must stay secret from a racer who gives up.
    const measures = field.isOver ? measureBoard(this.#layout, field.looks) : null;
    const stats = computeStats(measures, this.clicks, elapsedMs);
    this.ending = { status, elapsedMs, hit: field.hit, stats };
  }
}
