import { randomBytes, randomInt } from 'node:crypto';
import type { BoardSize } from '../engine/levels.js';
import type { Deal } from '../room/entries.js';
import { noGuessTask, type Task } from '../solver/tasks.js';

interface Job {
  task: Task<Uint8Array | null>;
  slices: number;
  signal: AbortSignal;
  finish(isMine: Uint8Array | null): void;
}

/**
 * Makes boards in slices of about a millisecond, one slice for each turn of the event loop, so that
 * moves are answered in between. The job that has had the least goes first, so a hopeless board
 * holds up no easy one.
 */
export class Dealer {
  readonly #jobs = new Set<Job>();
  readonly #most: number;

  /** Beyond `most` jobs, the one that has had the most work is given up. */
  constructor(most: number) {
    this.#most = most;
  }

  /** `null` if no board was found, or the signal aborted. */
  async deal({ rows, cols, mines }: BoardSize, signal: AbortSignal): Promise<Deal | null> {
    const start = randomInt(rows * cols);
    const task = noGuessTask({ rows, cols, mines, start, seed: randomBytes(32).toString('hex') });
    const isMine = await new Promise<Uint8Array | null>((finish) => {
      if (this.#jobs.add({ task, slices: 0, signal, finish }).size === 1) setImmediate(this.#work);
      if (this.#jobs.size > this.#most)
        this.#end(
          [...this.#jobs].reduce((a, b) => (b.slices > a.slices ? b : a)),
          null,
        );
    });
    return isMine && { start, mines: [...isMine.keys()].filter((cell) => isMine[cell]) };
  }

  #end(job: Job, isMine: Uint8Array | null): void {
    this.#jobs.delete(job);
    job.finish(isMine);
  }

  readonly #work = (): void => {
    const job = [...this.#jobs].reduce((a, b) => (b.slices < a.slices ? b : a));
    job.slices++;
    const step = job.signal.aborted ? job.task.return(null) : job.task.next();
    if (step.done) this.#end(job, step.value);
    if (this.#jobs.size) setImmediate(this.#work);
  };
}
