import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Dealer } from './dealer.js';
import type { FinishedRound } from './finished-round.js';
import { Hub } from './hub.js';
import { readLimits, type Limits } from './limits.js';
import { MemoryLog } from './memory-log.js';
import { originCheck } from './origins.js';
import { Peer } from './peer.js';
import { RedisLog } from './redis-log.js';
import { Refused } from './refusals.js';

export type { FinishedRound, Limits };

export interface AttachOptions {
  /** The path that takes connections. By default `/`. */
  path?: string | undefined;
  /** The origins of the pages to admit, or `*`. By default, those on loopback. */
  origins?: readonly string[] | undefined;
  /** The address of a Redis to keep rooms in. By default they are in memory. */
  redis?: string | undefined;
  limits?: Partial<Limits> | undefined;
  /** Gets each finished round, in one process. What it throws is logged. */
  onRound?: ((round: FinishedRound) => unknown) | undefined;
}

export interface Rooms {
  /** Resolves when rooms can first be made. Rejects if Redis is asked for without its package. */
  readonly ready: Promise<void>;
  /** False while Redis cannot be reached, and after `close()`. */
  readonly isHealthy: boolean;
  /** Tells the players, closes their connections, and leaves the HTTP server running. */
  close(): Promise<void>;
}

/** A message up to this many times too large is read, so that the refusal can say why. */
const READ_ANYWAY = 64;

/** Serves rooms over WebSockets on an HTTP server. Other paths are left to its other listeners. */
export function attach(httpServer: Server, options: AttachOptions = {}): Rooms {
  const { path = '/', redis } = options;
  if (!path.startsWith('/')) throw new TypeError(`The path must start with "/", unlike "${path}".`);
  const limits = readLimits(options.limits);
  const isAdmitted = originCheck(options.origins);
  const log = redis === undefined ? new MemoryLog() : new RedisLog(redis, limits.idleMs);
  const onRound = (round: FinishedRound) =>
    void Promise.resolve(round).then(options.onRound).catch(console.error);
  const hub = new Hub({ log, dealer: new Dealer(limits.deals), onRound }, limits);
  const maxPayload = Math.min(limits.messageBytes * READ_ANYWAY, 2 ** 30);
  const sockets = new WebSocketServer({ noServer: true, maxPayload });

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (request.url?.split('?')[0] === path) {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        const peer = new Peer(socket, limits);
        const { origin } = request.headers;
        // A page cannot read why a handshake failed, so the reason is sent over the socket.
        if (isAdmitted(origin)) hub.accept(peer);
        else peer.refuse(new Refused('origin', `It was ${origin}.`));
      });
    } else if (httpServer.listenerCount('upgrade') === 1) {
      stream
        .on('error', () => undefined)
        .end('HTTP/1.1 404 Not Found\r\n\r\n', () => stream.destroy());
    }
  }
  httpServer.on('upgrade', onUpgrade);

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    httpServer.off('upgrade', onUpgrade);
    hub.stop();
    await Promise.all([log.close(), new Promise((resolve) => sockets.close(resolve))]);
  }
  return {
    ready: log.ready,
    get isHealthy() {
      return !closing && log.isAvailable;
    },
    close: () => (closing ??= close()),
  };
}
