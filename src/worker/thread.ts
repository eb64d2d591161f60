import type { Job, JobOptions, Reply, Request } from './protocol.js';

/** A worker that has not answered by now is taken to be blocked. */
const HANDSHAKE_MS = 3000;

/** The worker could not start, or died. The job itself may be fine. */
export class ThreadFailure extends Error {}

interface Pending {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress: JobOptions['onProgress'];
}

/**
 * One worker. It starts from a Blob, the only way that works from `file://` and from another
 * origin alike. A content security policy may refuse it by a throw, an error event or silence.
 */
export class Thread {
  readonly #worker: Worker;
  readonly #pending = new Map<number, Pending>();
  readonly #endHandshake: () => void;
  #nextId = 0;
  #ending: Error | undefined;

  constructor(source: string) {
    let url = '';
    try {
      url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
      this.#worker = new Worker(url);
    } catch {
      if (url) URL.revokeObjectURL(url);
      throw new ThreadFailure();
    }
    const timer = setTimeout(() => this.stop(new ThreadFailure()), HANDSHAKE_MS);
    this.#endHandshake = () => {
      clearTimeout(timer);
      URL.revokeObjectURL(url);
    };
    this.#worker.onerror = (event) => {
      // Left alone, it would reach the page's own error handler.
      event.preventDefault();
      this.stop(new ThreadFailure());
    };
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
  }

  run(job: Job, { signal, onProgress }: JobOptions): Promise<unknown> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (this.#ending) throw this.#ending;
      this.#pending.set(id, { resolve, reject, onProgress });
      this.#worker.postMessage({ id, job } satisfies Request);
      signal.addEventListener('abort', () => {
        this.#worker.postMessage({ id } satisfies Request);
        this.#pending.get(id)?.reject(signal.reason);
      });
    }).finally(() => this.#pending.delete(id));
  }

  /** Ends the worker, and rejects its jobs with this reason. */
  stop(reason: Error): void {
    this.#ending = reason;
    this.#endHandshake();
    this.#worker.terminate();
    for (const pending of this.#pending.values()) pending.reject(reason);
  }

  #receive(reply: Reply): void {
    if (reply.kind === 'ready') return this.#endHandshake();
    const pending = this.#pending.get(reply.id);
    if (reply.kind === 'progress') pending?.onProgress?.(reply.share);
    else if (reply.kind === 'result') pending?.resolve(reply.result);
    else pending?.reject(new Error(reply.message, { cause: reply.cause }));
  }
}
