/* Long work that can pause, so that a page stays alive while it runs. */

/** A computation that pauses every millisecond or so, yielding its progress from 0 to 1. */
export type Task<T> = Generator<number, T, void>;

export interface SliceOptions {
  /** An `AbortSignal`, whose type a host without the DOM's may lack. */
  signal?: { throwIfAborted(): void } | undefined;
  onProgress?: ((share: number) => void) | undefined;
}

/** Half a frame, so that the page paints and takes input between slices. */
const SLICE_MS = 8;

export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** A task as one part of a longer one, whose progress goes from `from` to `to` meanwhile. */
export function* asPart<T>(task: Task<T>, from: number, to: number): Task<T> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** A message, unlike a timer, is neither delayed when nested nor throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Runs a task until it ends or the slice does. The clock decides only where it yields, never its result. */
export function runSlice<T>(task: Task<T>): IteratorResult<number, T> {
  const deadline = performance.now() + SLICE_MS;
  let step = task.next();
  while (!step.done && performance.now() < deadline) step = task.next();
  return step;
}

export async function runInSlices<T>(
  task: Task<T>,
  { signal, onProgress }: SliceOptions = {},
): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const step = runSlice(task);
    if (step.done) return step.value;
    onProgress?.(step.value);
    await nextTask();
  }
}

/** Does work that cannot pause. If it was slow, the page gets its turn before whatever comes next. */
export function withPauseAfter<T>(work: () => T): Promise<T> {
  function* task(): Task<T> {
    const result = work();
    yield 1;
    return result;
  }
  return runInSlices(task());
}
