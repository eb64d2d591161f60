import * as solver from '../solver/tasks.js';
import type { Reply, Request } from './protocol.js';
import { runJob } from './run-job.js';

export const tasks = solver;

/** The worker's side. Jobs run in slices here too, so that a cancel is heard in the middle of one. */
export function serve(): void {
  const running = new Map<number, AbortController>();
  const reply = (message: Reply) => postMessage(message);

  addEventListener('message', ({ data: { id, job } }: MessageEvent<Request>) => {
    if (!job) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    const onProgress = (share: number) => reply({ kind: 'progress', id, share });
    runJob(tasks, job, { signal: controller.signal, onProgress })
      .then((result) => reply({ kind: 'result', id, result }))
      .catch((error: Error) =>
        reply({ kind: 'failure', id, message: String(error), cause: error.cause }),
      )
      .finally(() => running.delete(id));
  });
  reply({ kind: 'ready' });
}
