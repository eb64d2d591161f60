import { runInSlices, type Task } from '../engine/task.js';
import type * as solver from '../solver/tasks.js';
import type { Job, JobOptions, TaskName } from './protocol.js';

export type TaskSet = Pick<typeof solver, TaskName>;

/** Runs a job on this thread, a slice at a time. */
export async function runJob(
  tasks: TaskSet,
  { name, args }: Job,
  options: JobOptions,
): Promise<unknown> {
  return runInSlices((tasks[name] as (...args: unknown[]) => Task<unknown>)(...args), options);
}
