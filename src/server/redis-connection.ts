import { setTimeout as sleep } from 'node:timers/promises';

const BEAT_MS = 1000;
/** A Redis that does not answer for this long counts as gone. */
const PATIENCE_MS = 4000;
const RETRY_MS = 500;

async function clientMaker(url: string) {
  const { createClient } = await import('redis').catch((cause: unknown) => {
    throw new Error('Rooms in Redis need the package "redis". Run: npm install redis', { cause });
  });
  // A client that came back by itself would have missed entries, so each loss starts afresh.
  return () =>
    createClient({ url, socket: { reconnectStrategy: false }, disableOfflineQueue: true });
}

export type RedisClient = ReturnType<Awaited<ReturnType<typeof clientMaker>>>;

export interface Clients {
  commands: RedisClient;
  subscriber: RedisClient;
}

interface Listener {
  /** Called about once a second, and once before the clients are handed out. */
  beat(commands: RedisClient): Promise<void>;
  onLost(): void;
}

/** Keeps two connections to Redis, and makes both anew when either fails or falls silent. */
export class RedisConnection {
  /** `null` while Redis cannot be reached. */
  clients: Clients | null = null;
  readonly ready: Promise<void>;
  readonly #listener: Listener;
  readonly #stopping = new AbortController();
  #fail: (error: unknown) => void = () => undefined;
  #isOutageLogged = false;

  constructor(url: string, listener: Listener) {
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
      throw new TypeError('The address of Redis must be like redis://127.0.0.1:6379.');
    }
    this.#listener = listener;
    this.ready = clientMaker(url).then(
      (make) => new Promise((onReady) => void this.#keepUp(make, onReady)),
    );
  }

  /** Reports a command that failed on these clients. */
  fail(clients: Clients, error: unknown): void {
    if (clients === this.clients) this.#fail(error);
  }

  stop(): void {
    this.#stopping.abort();
    this.#fail(new Error('Stopped.'));
  }

  async #keepUp(make: () => RedisClient, onReady: () => void): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const clients = { commands: make(), subscriber: make() };
      const session = new AbortController();
      const error = await new Promise((fail) => {
        this.#fail = fail;
        for (const client of Object.values(clients)) client.on('error', fail);
        this.#watch(clients, session.signal, onReady).catch(fail);
      });
      session.abort();
      this.clients = null;
      for (const client of Object.values(clients)) if (client.isOpen) client.destroy();
      if (signal.aborted) return;
      if (!this.#isOutageLogged)
        console.error(`Redis cannot be reached, and is tried again. ${String(error)}`);
      this.#isOutageLogged = true;
      this.#listener.onLost();
      await sleep(RETRY_MS, null, { signal }).catch(() => undefined);
    }
  }

  async #watch(clients: Clients, signal: AbortSignal, onReady: () => void): Promise<void> {
    const { commands, subscriber } = clients;
    const inTime = async (...work: Promise<unknown>[]) => {
      const timer = setTimeout(
        () => signal.aborted || this.#fail(new Error('It did not answer.')),
        PATIENCE_MS,
      );
      await Promise.all(work).finally(() => clearTimeout(timer));
      signal.throwIfAborted();
    };
    await inTime(commands.connect(), subscriber.connect());
    for (;;) {
      await inTime(this.#listener.beat(commands), subscriber.ping());
      if (this.#isOutageLogged) console.error('Redis is back.');
      this.#isOutageLogged = false;
      this.clients = clients;
      onReady();
      await sleep(BEAT_MS, null, { signal });
    }
  }
}
