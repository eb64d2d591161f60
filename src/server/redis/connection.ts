import { setTimeout as sleep } from 'node:timers/promises';
import type { Monitor } from '../monitor.js';
import { Refused } from '../refusals.js';
import { loadLibrary, Unfit, type Clients, type Library } from './client.js';
import type { RedisOptions } from './options.js';

const BEAT_MS = 1000;
/** A Redis that does not answer for this long counts as gone. */
const PATIENCE_MS = 4000;
const RETRY_MS = 500;

/** Replies to a connection that will be the same however often it is tried. */
const BAD_LOGIN = /^(WRONGPASS|NOAUTH|NOPERM|ERR (AUTH|DB index|invalid password))/;

interface Listener {
  /** Called on new clients, before they are used. It may throw an `Unfit`. */
  prepare(clients: Clients, library: Library): Promise<void>;
  /** Called about once a second, and once before the clients are used. */
  beat(clients: Clients): Promise<void>;
  onLost(): void;
}

/** Keeps two connections to Redis, and makes both anew when either fails or falls silent. */
export class RedisConnection {
  readonly ready: Promise<void>;
  readonly #listener: Listener;
  readonly #monitor: Monitor;
  readonly #stopping = new AbortController();
  /** `null` while Redis cannot be reached. */
  #session: { clients: Clients; library: Library; fail(error: unknown): void } | null = null;
  /** What was last reported of an outage. Empty outside one. */
  #outage = '';

  constructor(options: RedisOptions, monitor: Monitor, listener: Listener) {
    this.#listener = listener;
    this.#monitor = monitor;
    this.ready = new Promise((resolve, reject) => {
      const onFailure = (error: unknown) => {
        if (error instanceof Unfit) reject(error);
        this.#reportOutage(error);
      };
      const onStop = () => reject(new Error('The rooms were closed before Redis could be used.'));
      this.#stopping.signal.addEventListener('abort', onStop);
      loadLibrary(options)
        .then((library) => this.#keepUp(library, resolve, onFailure))
        .catch((error: Error) =>
          onFailure(error instanceof Unfit ? error : new Unfit(error.message)),
        );
    });
    // The failure has been reported, and must not end the process of a host that does not wait for it.
    this.ready.catch(() => undefined);
  }

  get isUp(): boolean {
    return this.#session !== null;
  }

  /** Rejects with a `Refused`. If Redis has only said no to this work, all other work goes on. */
  async use<Result>(work: (clients: Clients) => Promise<Result>): Promise<Result> {
    const session = this.#session;
    if (!session) throw new Refused('unavailable');
    try {
      return await work(session.clients);
    } catch (error) {
      if (error instanceof Refused) throw error;
      if (session.library.isReply(error) || error instanceof SyntaxError) {
        this.#monitor.fail('A command to Redis', error.message);
        if (/\bOOM\b/.test(error.message)) throw new Refused('busy', 'Redis is out of memory.');
      } else session.fail(error);
      throw new Refused('unavailable');
    }
  }

  stop(): void {
    this.#stopping.abort();
  }

  #reportOutage(error: unknown): void {
    const cause = (error as AggregateError).errors?.[0] ?? error;
    const message =
      error instanceof Unfit
        ? error.message
        : `Redis cannot be used, and is tried again. ${String(cause)}`;
    if (message !== this.#outage) this.#monitor.emit({ type: 'redis', isUp: false, message });
    this.#outage = message;
  }

  async #keepUp(library: Library, onReady: () => void, onFailure: (error: unknown) => void) {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const clients = { commands: library.createClient(), subscriber: library.createClient() };
      const session = new AbortController();
      const error = await new Promise((fail) => {
        signal.addEventListener('abort', fail, { signal: session.signal });
        for (const client of Object.values(clients)) client.on('error', fail);
        const onBeat = () => {
          if (this.#outage)
            this.#monitor.emit({ type: 'redis', isUp: true, message: 'Redis is back.' });
          this.#outage = '';
          this.#session ??= { clients, library, fail };
          onReady();
        };
        this.#watch(clients, library, session.signal, onBeat).catch(fail);
      });
      session.abort();
      this.#session = null;
      for (const client of Object.values(clients)) if (client.isOpen) client.destroy();
      if (signal.aborted) return;
      const isBadLogin = library.isReply(error) && BAD_LOGIN.test(error.message);
      onFailure(isBadLogin ? new Unfit(`Redis has refused the login: "${error.message}"`) : error);
      this.#listener.onLost();
      await sleep(RETRY_MS, null, { signal }).catch(() => undefined);
    }
  }

  async #watch(clients: Clients, library: Library, signal: AbortSignal, onBeat: () => void) {
    const { commands, subscriber } = clients;
    const inTime = (...work: Promise<unknown>[]) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error('It did not answer.')),
          PATIENCE_MS,
        ).unref();
        void Promise.all(work)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }).then(() => signal.throwIfAborted());
    await inTime(commands.connect(), subscriber.connect());
    await inTime(this.#listener.prepare(clients, library));
    for (;;) {
      await inTime(this.#listener.beat(clients), subscriber.ping());
      onBeat();
      await sleep(BEAT_MS, null, { signal });
    }
  }
}
