import type * as solver from '../solver/tasks.js';
import type { Job, JobOptions, TaskName } from './protocol.js';

export type TaskSet = Pick<typeof solver, TaskName>;

/** Half a frame, so that the page paints and takes input between slices. */
const SLICE_MS = 8;

/** A message, unlike a timer, is neither delayed when nested nor throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a task until it ends or the slice does. The clock decides only where it yields, never its result. */
export function runSlice<Result>(task: solver.Task<Result>): IteratorResult<number, Result> {
  const deadline = performance.now() + SLICE_MS;
  let step = task.next();
  while (!step.done && performance.now() < deadline) step = task.next();
  return step;
}

/** Runs a job a slice at a time. */
export async function runInSlices(
  tasks: TaskSet,
  { name, args }: Job,
  { signal, onProgress }: JobOptions,
): Promise<unknown> {
  const task = (tasks[name] as (...args: unknown[]) => solver.Task<unknown>)(...args);
  for (;;) {
    signal.throwIfAborted();
    const step = runSlice(task);
    if (step.done) return step.value;
    onProgress?.(step.value);
    await nextTask();
  }
}
