import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { addressReader } from './address.js';
import { checkOptions } from './check-options.js';
import { doormanFor, readCreateOptions } from './contest.js';
import { Dealer } from './dealer.js';
import type { FinishedRound } from './finished-round.js';
import { Hub } from './hub.js';
import { LARGEST_LIMIT, readLimits, type Limits } from './limits.js';
import { MemoryLog } from './memory-log.js';
import { Monitor, type ServerEvent } from './monitor.js';
import type { AttachOptions, CreateOptions, Rooms, ServerStats } from './options.js';
import { originCheck } from './origins.js';
import { Peer } from './peer.js';
import { RedisLog } from './redis/log.js';
import { readRedisOptions } from './redis/options.js';
import { Refused } from './refusals.js';
import { Reports } from './reports.js';
import { routeUpgrades } from './upgrades.js';

export type {
  AttachOptions,
  CreateOptions,
  FinishedRound,
  Limits,
  Rooms,
  ServerEvent,
  ServerStats,
};

/** A message up to this many times too large is read, so that the refusal can say why. */
const READ_ANYWAY = 64;

/** For this long after a move, players count as moving. */
const MOVING_MS = 1000;

/** How long `create` waits for a Redis that has yet to be reached. */
const STARTING_MS = 5000;

function statsOf({ rooms, connections }: Hub, { moves, rounds, refusals }: Monitor): ServerStats {
  const { all, cells } = rooms;
  const count = (kind: 'players' | 'watchers') =>
    all.reduce((sum, { audience }) => sum + audience[kind].size, 0);
  const [players, watchers] = [count('players'), count('watchers')];
  return {
    rooms: all.length,
    players,
    watchers,
    connections,
    cells,
    moves,
    rounds,
    refusals: { ...refusals },
  };
}

/** Serves rooms over WebSockets on an HTTP server. Other paths are left to its other listeners. */
export function attach(httpServer: Server, options: AttachOptions = {}): Rooms {
  const { path = '/', admit } = options;
  checkOptions(options);
  const limits = readLimits(options.limits);
  const isKnownOrigin = originCheck(options.origins);
  const addressOf = addressReader(options.trustProxy);
  const redis = options.redis === undefined ? undefined : readRedisOptions(options.redis);
  const monitor = new Monitor(options.onEvent);
  const maxPayload = Math.min(limits.messageBytes * READ_ANYWAY, 2 ** 30);
  const sockets = new WebSocketServer({ noServer: true, maxPayload });

  // Nothing above has begun any work, so a bad option leaves nothing running.
  const stopRouting = routeUpgrades(httpServer, path, (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const peer = new Peer(socket, addressOf(request), limits, monitor);
      const { origin } = request.headers;
      // A page cannot read why a handshake failed, so the reason is sent over the socket.
      if (!isKnownOrigin(origin)) return peer.refuse(new Refused('origin', `It was ${origin}.`));
      hub.accept(peer, admit && doormanFor(request, admit, monitor, limits.silenceMs));
    }),
  );
  const log = redis ? new RedisLog(redis, monitor) : new MemoryLog();
  const reports = new Reports(options.onRound, monitor);
  const dealer = new Dealer(limits, () => performance.now() - monitor.movedAt < MOVING_MS);
  const hub = new Hub({ log, dealer, monitor, isGuarded: !!admit, report: reports.add }, limits);

  let closing: Promise<void> | undefined;
  async function close(drainMs: number): Promise<void> {
    monitor.emit({ type: 'draining', drainMs });
    if (drainMs) await hub.drain(drainMs);
    stopRouting();
    hub.stop();
    await Promise.all([
      log.close(),
      reports.done(),
      new Promise((resolve) => sockets.close(resolve)),
    ]);
  }

  return {
    ready: log.ready,
    get isHealthy() {
      return !closing && log.isAvailable;
    },
    get stats() {
      return statsOf(hub, monitor);
    },
    async create(given) {
      const [settings, fixed] = readCreateOptions(given);
      const patience = sleep(STARTING_MS, null, { ref: false });
      await Promise.race([log.ready, patience]).catch(() => undefined);
      return hub.createFixed(settings, fixed);
    },
    async close({ drainMs = 0 } = {}) {
      if (!(drainMs >= 0 && drainMs <= LARGEST_LIMIT))
        throw new RangeError(`drainMs must be a number from 0 to ${LARGEST_LIMIT}.`);
      return (closing ??= close(drainMs));
    },
  };
}
