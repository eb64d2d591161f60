/*
 * The script that appends an entry also publishes it. So a follower subscribes, reads the past, and
 * then goes on with what was published meanwhile. Every entry has its number, which shows any gap.
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Creation, LogEntry } from '../../room/entries.js';
import type { Follower, Log, Pointer } from '../log.js';
import type { Monitor } from '../monitor.js';
import { Refused } from '../refusals.js';
import type { Clients } from './client.js';
import { SharedClock } from './clock.js';
import { RedisConnection } from './connection.js';
import { checkFitness, readRun, type Run } from './fitness.js';
import type { RedisOptions } from './options.js';
import * as scripts from './scripts.js';

const { processKey, roomKeys, streamKey } = scripts;

/** A process that has not beaten for this long is taken for dead. */
const PROCESS_MS = 6000;
const PAGE = 500;
/** How many overdue rooms are taken up at a time. */
const OVERDUE = 50;

const WITHOUT_INFO =
  'Redis does not allow INFO. If it and this process both restart, lost moves may go unnoticed.';

type Published = ['entry', n: number, at: number, LogEntry] | ['pointer', Pointer] | ['gone'];
type Page = [id: string, fields: [_: string, entry: string, _: string, at: string]][];
type About = [first: string | null, at: string, from: string, length: string, run: string];

function run<Reply>({ commands }: Clients, script: string, keys: string[], values: unknown[]) {
  return commands.sendCommand<Reply>(['EVAL', script, keys.length, ...keys, ...values].map(String));
}

export class RedisLog implements Log {
  readonly process = randomUUID();
  readonly isShared = true;
  readonly #redis: RedisConnection;
  readonly #clock = new SharedClock();
  readonly #followed = new Map<string, { follower: Follower; listener(text: string): void }>();
  #run: Run = { id: '', hasJournal: false };

  constructor(options: RedisOptions, monitor: Monitor) {
    this.#redis = new RedisConnection(options, monitor, {
      prepare: async (clients, library) => {
        await checkFitness(clients, library, this.process);
        this.#run = await readRun(clients, library);
        if (!this.#run.id) monitor.emit({ type: 'redis', isUp: true, message: WITHOUT_INFO });
        this.#clock.forgetSkew();
      },
      beat: (clients) => this.#beat(clients),
      onLost: () =>
        [...this.#followed.values()].forEach(({ follower }) => follower.onLost('unavailable')),
    });
  }

  get ready(): Promise<void> {
    return this.#redis.ready;
  }

  get isAvailable(): boolean {
    return this.#redis.isUp;
  }

  now(): number {
    return this.#clock.now();
  }

  async create(creation: Creation): Promise<void> {
    const values = [JSON.stringify(creation), this.now(), this.#run.id, creation.limits.idleMs];
    await this.#script(scripts.CREATE, creation.id, ...values);
  }

  follow(room: string, follower: Follower): Promise<boolean> {
    let length = 0;
    /** Returns false at a gap. */
    const take = (n: number, at: number, entry: LogEntry): boolean => {
      if (n !== length + 1) return n <= length;
      length = n;
      follower.onEntry(entry, at);
      return true;
    };
    let early: string[] | null = [];
    const listener = (text: string): void => {
      if (early) return void early.push(text);
      try {
        const message = JSON.parse(text) as Published;
        if (message[0] === 'gone') follower.onLost('unknown-room');
        else if (message[0] === 'pointer') follower.onPointer(message[1]);
        else if (!take(message[1], message[2], message[3])) follower.onLost('unavailable');
      } catch {
        // Another program has published here. Reading the room afresh is always right.
        follower.onLost('unavailable');
      }
    };
    this.#followed.set(room, { follower, listener });

    return this.#redis.use(async (clients) => {
      await clients.subscriber.subscribe(streamKey(room), listener);
      const [about, firstPage] = await run<[About, Page]>(clients, scripts.OPEN, roomKeys(room), [
        room,
        PAGE,
      ]);
      const [first, at, from, total, lastRun] = about;
      // A Redis that evicts keys may have taken one of the two.
      const hasStream = total === from || parseInt(firstPage[0]?.[0]) === Number(from) + 1;
      if (!first || !hasStream) {
        this.remove(room);
        throw new Refused('unknown-room');
      }
      follower.onEntry(JSON.parse(first) as Creation, Number(at));
      length = Number(from);
      for (let page = firstPage; page.length;) {
        for (const [id, [, entry, , time]] of page) {
          // A checkpoint has overtaken the reading.
          if (!take(parseInt(id), Number(time), JSON.parse(entry) as LogEntry))
            throw new Refused('unavailable');
        }
        const range = ['XRANGE', streamKey(room), `${length}-1`, '+', 'COUNT', String(PAGE)];
        page = page.length < PAGE ? [] : await clients.commands.sendCommand<Page>(range);
      }
      const meanwhile = early!;
      early = null;
      meanwhile.forEach(listener);
      const { id, hasJournal } = this.#run;
      return Boolean(id && lastRun) && id !== lastRun && !hasJournal;
    });
  }

  forget(room: string): void {
    const { listener } = this.#followed.get(room) ?? {};
    this.#followed.delete(room);
    if (listener) this.#send(({ subscriber }) => subscriber.unsubscribe(streamKey(room), listener));
  }

  remove(room: string, length?: number): void {
    this.#script(scripts.REMOVE, room, length ?? '').catch(() => undefined);
  }

  /** If it fails, the room's players here connect again, and send again what has had no answer. */
  append(room: string, entry: LogEntry): void {
    const followed = this.#followed.get(room);
    this.#script(scripts.APPEND, room, JSON.stringify(entry), this.now(), this.#run.id).catch(() =>
      followed?.follower.onLost('unavailable'),
    );
  }

  shorten(creation: Creation, at: number): void {
    const values = [JSON.stringify(creation), at, creation.checkpoint!.length];
    this.#script(scripts.SHORTEN, creation.id, ...values).catch(() => undefined);
  }

  point(room: string, pointer: Pointer): void {
    const text = JSON.stringify(['pointer', pointer]);
    this.#send(({ commands }) => commands.sendCommand(['PUBLISH', streamKey(room), text]));
  }

  claim(room: string, round: number): Promise<boolean> {
    return this.#script(scripts.CLAIM, room, round).then(Boolean, () => false);
  }

  overdue(): Promise<string[]> {
    const range = ['ZRANGEBYSCORE', scripts.DUE, 0, this.now(), 'LIMIT', 0, OVERDUE].map(String);
    return this.#redis.use(({ commands }) => commands.sendCommand<string[]>(range)).catch(() => []);
  }

  isAlive(process: string): Promise<boolean> {
    return this.#redis
      .use(({ commands }) => commands.sendCommand(['EXISTS', processKey(process)]))
      .then(Boolean, () => true);
  }

  async close(): Promise<void> {
    // Its answer comes after those to all that was appended before.
    const farewell = this.#redis.use(({ commands }) =>
      commands.sendCommand(['DEL', processKey(this.process)]),
    );
    await Promise.race([farewell.catch(() => undefined), sleep(1000, null, { ref: false })]);
    this.#redis.stop();
  }

  async #beat(clients: Clients): Promise<void> {
    const keys = [processKey(this.process), scripts.SKEW];
    const askedAt = this.now();
    const reply = await run<string[]>(clients, scripts.BEAT, keys, [PROCESS_MS, '']);
    const [seconds, microseconds, skew] = reply.map(Number);
    const newSkew = this.#clock.follow(
      seconds * 1000 + Math.floor(microseconds / 1000),
      skew,
      askedAt,
    );
    if (newSkew !== undefined) await run(clients, scripts.BEAT, keys, [PROCESS_MS, newSkew]);
  }

  #script(script: string, room: string, ...values: unknown[]): Promise<unknown> {
    return this.#redis.use((clients) => run(clients, script, roomKeys(room), [room, ...values]));
  }

  #send(work: (clients: Clients) => Promise<unknown>): void {
    this.#redis.use(work).catch(() => undefined);
  }
}
