import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { BoardSize } from '../engine/levels.js';
import type { Deal } from '../room/entries.js';
import type { Task } from '../engine/task.js';
import { noGuessTask } from '../solver/tasks.js';
import type { Address } from './address.js';
import { Allowances } from './allowances.js';
import type { Limits } from './limits.js';

/** A board within these bounds is made in a few slices. One that is not after all counts as hard. */
const EASY = { cells: 1000, narrowest: 5, density: 0.22, slices: 100 };

/** While there are both kinds, one slice in this many goes to a hard board. */
const HARD_TURN = 4;

/** While players are moving, each slice is followed by a rest this many times as long. */
const REST = 3;

/**
 * While players are moving, an address has this share of the time for its easy boards, and as much
 * for its hard ones. Those without an address may be everyone, and have more for their easy ones.
 */
const SHARE = { address: 0.005, easyWithout: 0.015 };

/** How soon to look again when no board has any time left. */
const WAIT_MS = 20;

/** A hard board that has not been made after this long is given up. */
const PATIENCE_MS = 60_000;

export interface DealRequest {
  size: BoardSize;
  address: Address;
  signal: AbortSignal;
  /** The same seed gives the same board and start. */
  seed?: string | undefined;
  /** The host's own boards never give way. */
  isForHost?: boolean;
}

export type DealOutcome = Deal | 'no-board' | 'busy';

interface Job extends DealRequest {
  task: Task<Uint8Array | null>;
  density: number;
  isEasy: boolean;
  slices: number;
  since: number;
  /** The turn in which it last had a slice. */
  servedAt: number;
  finish(outcome: Uint8Array | 'no-board' | 'busy'): void;
}

const spenderOf = ({ address, isEasy }: Job) => `${address} ${isEasy}`;

function least(jobs: Job[], cost: (job: Job) => number): Job {
  return jobs.reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

/**
 * Makes boards in slices of about a millisecond, so that moves are answered in between. Addresses
 * take turns. Easy boards share most of the time, and are never refused. Hard ones are made one by
 * one, and at a limit the densest gives way, since it is the likeliest to be hopeless.
 */
export class Dealer {
  readonly #jobs = new Set<Job>();
  /** The turn in which each address with a job last had a slice. */
  readonly #servedAt = new Map<Address, number>();
  readonly #allowances = new Allowances();
  readonly #limits: Limits;
  readonly #arePlayersMoving: () => boolean;
  #turn = 0;
  #isWorking = false;

  constructor(limits: Limits, arePlayersMoving: () => boolean) {
    this.#limits = limits;
    this.#arePlayersMoving = arePlayersMoving;
  }

  /** If the signal aborts, the outcome is `busy`. */
  async deal(request: DealRequest): Promise<DealOutcome> {
    const { rows, cols, mines } = request.size;
    const cells = rows * cols;
    const secret = request.seed ?? randomBytes(32);
    const hash = createHash('sha512').update(secret).digest();
    const start = hash.readUInt32BE(32) % cells;
    const task = noGuessTask({ rows, cols, mines, start, seed: hash.toString('hex', 0, 32) });
    const density = mines / cells;
    const isEasy =
      cells <= EASY.cells &&
      density <= EASY.density &&
      (Math.min(rows, cols) >= EASY.narrowest || !mines);
    const outcome = await new Promise<Uint8Array | 'no-board' | 'busy'>((finish) =>
      this.#add({
        ...request,
        task,
        density,
        isEasy,
        slices: 0,
        since: performance.now(),
        servedAt: this.#turn,
        finish,
      }),
    );
    if (typeof outcome === 'string') return outcome;
    return { id: randomUUID(), start, mines: [...outcome.keys()].filter((cell) => outcome[cell]) };
  }

  #add(job: Job): void {
    const { deals, addressDeals } = this.#limits;
    this.#jobs.add(job);
    if (!this.#isWorking) setImmediate(this.#work);
    this.#isWorking = true;
    const hard = [...this.#jobs].filter(({ isEasy, isForHost }) => !isEasy && !isForHost);
    const own = hard.filter(({ address }) => address !== null && address === job.address);
    const crowded = own.length > addressDeals ? own : hard.length > deals ? hard : undefined;
    // Of equals the newest goes, so that the others come to an end.
    if (crowded)
      this.#end(
        least(crowded.reverse(), ({ density }) => -density),
        'busy',
      );
  }

  #end(job: Job, outcome: Uint8Array | 'no-board' | 'busy'): void {
    this.#jobs.delete(job);
    if (![...this.#jobs].some(({ address }) => address === job.address))
      this.#servedAt.delete(job.address);
    job.finish(outcome);
  }

  #nextOf(jobs: Job[]): Job {
    const [easy, hard] = [true, false].map((kind) => jobs.filter(({ isEasy }) => isEasy === kind));
    const kind = !easy.length || (hard.length && this.#turn % HARD_TURN === 0) ? hard : easy;
    const { address } = least(kind, (job) => this.#servedAt.get(job.address) ?? 0);
    const own = kind.filter((job) => job.address === address);
    return least(own, ({ servedAt, density }) => (kind === easy ? servedAt : density));
  }

  readonly #work = (): void => {
    const began = performance.now();
    for (const job of this.#jobs) {
      const isOverdue = !job.isEasy && !job.isForHost && began - job.since > PATIENCE_MS;
      if (job.signal.aborted || isOverdue) this.#end(job, 'busy');
    }
    this.#isWorking = this.#jobs.size > 0;
    if (!this.#isWorking) return;
    const isSparing = this.#arePlayersMoving();
    const allowed = [...this.#jobs].filter(
      (job) => !isSparing || job.isForHost || this.#allowances.hasTime(spenderOf(job)),
    );
    if (!allowed.length) return void setTimeout(this.#work, WAIT_MS);

    const job = this.#nextOf(allowed);
    this.#servedAt.set(job.address, (job.servedAt = ++this.#turn));
    job.isEasy &&= ++job.slices < EASY.slices;
    const step = job.task.next();
    if (step.done) this.#end(job, step.value ?? 'no-board');
    const spentMs = performance.now() - began;
    const share = job.isEasy && job.address === null ? SHARE.easyWithout : SHARE.address;
    this.#allowances.spend(spenderOf(job), spentMs, share);
    if (isSparing) setTimeout(this.#work, REST * spentMs);
    else setImmediate(this.#work);
  };
}
