import type { JobOptions, TaskArguments, TaskName, TaskResult } from './protocol.js';
import { runJob } from './run-job.js';
import { Thread, ThreadFailure } from './thread.js';

export type Importer = <Module>(load: () => Promise<Module>) => Promise<Module>;

const loadSource = () => import('./source.js');
const loadTasks = () => import('../solver/tasks.js');

/** Rejects the jobs that a worker had when it was ended on purpose. */
export class SolverStopped extends Error {}

/** After one worker has failed no other is tried, which spares the page more policy violations. */
let workersFail = false;

/** Runs the solver in a worker where one can start, and otherwise in slices on this thread. */
export class Solver {
  readonly #import: Importer;
  #thread: Thread | undefined;

  constructor(importer: Importer) {
    this.#import = importer;
  }

  get hasThread(): boolean {
    return Boolean(this.#thread);
  }

  async run<Name extends TaskName>(
    name: Name,
    args: TaskArguments<Name>,
    options: JobOptions & { useWorker: boolean },
  ): Promise<TaskResult<Name>> {
    const job = { name, args };
    if (options.useWorker && !workersFail) {
      const { workerSource } = await this.#import(loadSource);
      options.signal.throwIfAborted();
      try {
        this.#thread ??= new Thread(workerSource);
        return (await this.#thread.run(job, options)) as TaskResult<Name>;
      } catch (error) {
        if (!(error instanceof ThreadFailure)) throw error;
        workersFail = true;
        this.#thread = undefined;
      }
    }
    return (await runJob(await this.#import(loadTasks), job, options)) as TaskResult<Name>;
  }

  /** Ends the worker. The next job starts another. */
  stop(): void {
    this.#thread?.stop(new SolverStopped());
    this.#thread = undefined;
  }
}
