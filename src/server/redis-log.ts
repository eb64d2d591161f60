/*
 * Each room is a stream, whose ids give the order and, from Redis's one clock, the time. The script
 * that appends an entry also publishes it, so a follower subscribes, reads the past, and then goes on
 * with what was published meanwhile.
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Creation, LogEntry } from '../room/entries.js';
import type { Follower, Log, Pointer } from './log.js';
import { RedisConnection, type Clients, type RedisClient } from './redis-connection.js';
import { Refused } from './refusals.js';

const roomKey = (room: string) => `mine-sweeper:1:room:${room}`;
const claimsKey = (room: string) => `mine-sweeper:1:reported:${room}`;
const processKey = (name: string) => `mine-sweeper:1:process:${name}`;

/** A process that has not beaten for this long is taken for dead. */
const PROCESS_MS = 6000;
/** A stream outlives its room's idle time by this, so that the room can close in good order. */
const SPARE_MS = 60_000;
const PAGE = 500;

/** The arguments are the entry, and how long to keep the room's keys. */
const APPEND = `
if redis.call('EXISTS', KEYS[1]) == 0 then return redis.call('PUBLISH', KEYS[1], '["lost"]') end
local id = redis.call('XADD', KEYS[1], '*', 'entry', ARGV[1])
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[2]) end
redis.call('PUBLISH', KEYS[1], '["entry","' .. id .. '",' .. ARGV[1] .. ']')`;

type Published = ['entry', id: string, LogEntry] | ['pointer', Pointer] | ['lost'];

export class RedisLog implements Log {
  readonly process = randomUUID();
  readonly #redis: RedisConnection;
  readonly #keepMs: number;
  readonly #followed = new Map<string, { follower: Follower; listener(text: string): void }>();
  /** Redis's clock minus ours. */
  #lead = 0;

  constructor(url: string, idleMs: number) {
    this.#keepMs = idleMs + SPARE_MS;
    this.#redis = new RedisConnection(url, {
      beat: (commands) => this.#beat(commands),
      onLost: () => [...this.#followed.values()].forEach(({ follower }) => follower.onLost()),
    });
  }

  get ready(): Promise<void> {
    return this.#redis.ready;
  }

  get isAvailable(): boolean {
    return this.#redis.clients !== null;
  }

  now(): number {
    return Date.now() + this.#lead;
  }

  async create(creation: Creation): Promise<void> {
    const key = roomKey(creation.id);
    const entry = JSON.stringify(creation);
    await this.#use(({ commands }) =>
      commands.multi().xAdd(key, '*', { entry }).pExpire(key, this.#keepMs).exec(),
    );
  }

  follow(room: string, follower: Follower): Promise<void> {
    const key = roomKey(room);
    const known = new Set<string>();
    let early: string[] | null = [];
    const listener = (text: string): void => {
      if (early) return void early.push(text);
      const message = JSON.parse(text) as Published;
      if (message[0] === 'lost') return follower.onLost();
      if (message[0] === 'pointer') return follower.onPointer(message[1]);
      const [, id, entry] = message;
      if (known.has(id)) return;
      // What is published comes in order, so nothing more that has been read can follow.
      known.clear();
      follower.onEntry(entry, parseInt(id));
    };
    this.#followed.set(room, { follower, listener });

    return this.#use(async ({ commands, subscriber }) => {
      await subscriber.subscribe(key, listener);
      for (let from = '-'; from;) {
        const page = (await commands.xRange(key, from, '+', { COUNT: PAGE })) ?? [];
        for (const { id, message } of page) {
          known.add(id);
          follower.onEntry(JSON.parse(message.entry) as LogEntry, parseInt(id));
        }
        from = page.length === PAGE ? `(${page[PAGE - 1].id}` : '';
      }
      const meanwhile = early!;
      early = null;
      meanwhile.forEach(listener);
    });
  }

  /** The stream stays for the other processes, until Redis lets it expire. */
  forget(room: string): void {
    const { listener } = this.#followed.get(room) ?? {};
    this.#followed.delete(room);
    if (listener) this.#send(({ subscriber }) => subscriber.unsubscribe(roomKey(room), listener));
  }

  append(room: string, entry: LogEntry): void {
    const values = [JSON.stringify(entry), String(this.#keepMs)];
    this.#send(({ commands }) =>
      commands.eval(APPEND, { keys: [roomKey(room), claimsKey(room)], arguments: values }),
    );
  }

  point(room: string, pointer: Pointer): void {
    this.#send(({ commands }) =>
      commands.publish(roomKey(room), JSON.stringify(['pointer', pointer])),
    );
  }

  claim(room: string, round: number): Promise<boolean> {
    const key = claimsKey(room);
    return this.#use(({ commands }) =>
      commands.multi().sAdd(key, String(round)).pExpire(key, this.#keepMs).exec(),
    ).then(
      ([added]) => Number(added) === 1,
      () => false,
    );
  }

  isAlive(process: string): Promise<boolean> {
    return this.#use(({ commands }) => commands.exists(processKey(process))).then(
      Boolean,
      () => true,
    );
  }

  async close(): Promise<void> {
    // Its answer comes after those to all that was appended before.
    const farewell = this.#use(({ commands }) => commands.del(processKey(this.process)));
    await Promise.race([farewell.catch(() => undefined), sleep(1000, null, { ref: false })]);
    this.#redis.stop();
  }

  async #beat(commands: RedisClient): Promise<void> {
    const expiration = { type: 'PX', value: PROCESS_MS } as const;
    await commands.set(processKey(this.process), '', { expiration });
    const [seconds, microseconds] = await commands.time();
    this.#lead = Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000) - Date.now();
  }

  /** On a failure every follower gets `onLost`. Its players then reconnect and resend what was lost. */
  async #use<Result>(work: (clients: Clients) => Promise<Result>): Promise<Result> {
    const { clients } = this.#redis;
    if (!clients) throw new Refused('unavailable');
    try {
      return await work(clients);
    } catch (error) {
      this.#redis.fail(clients, error);
      throw new Refused('unavailable');
    }
  }

  #send(work: (clients: Clients) => Promise<unknown>): void {
    this.#use(work).catch(() => undefined);
  }
}
