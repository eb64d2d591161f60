/* The real hub and the real clients, joined by a seeded network that delays, repeats and drops. */
import { EventEmitter } from 'node:events';
import { createRandom } from '../../src/engine/random.ts';
import { Hub } from '../../src/server/hub.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { MemoryLog } from '../../src/server/memory-log.ts';
import { Peer } from '../../src/server/peer.ts';
import { noGuessTask } from '../../src/solver/tasks.ts';
import { finish } from '../../src/solver/work.ts';

const MOST_DELAY_MS = 300;

export class Network {
  /** Every entry of the log, with its time. */
  entries = [];
  /** How many messages were delivered twice. */
  repeats = 0;
  #random;
  #hub;
  #inFlight = [];

  constructor(seed) {
    const random = (this.#random = createRandom(`network ${seed}`));
    const log = new MemoryLog();
    const append = log.append.bind(log);
    log.append = (room, entry) => {
      this.entries.push([entry, log.now()]);
      append(room, entry);
    };
    const dealer = {
      async deal(size) {
        const start = random(size.rows * size.cols);
        const isMine = finish(noGuessTask({ ...size, start, seed: String(random(1e9)) }));
        return { start, mines: [...isMine.keys()].filter((cell) => isMine[cell]) };
      },
    };
    this.#hub = new Hub({ log, dealer, onRound() {} }, DEFAULT_LIMITS);
  }

  /** Delivers what is due. */
  flow() {
    const due = this.#inFlight.filter(({ at }) => at <= Date.now());
    this.#inFlight = this.#inFlight.filter(({ at }) => at > Date.now());
    for (const { deliver } of due.sort((a, b) => a.at - b.at)) deliver();
  }

  stop() {
    this.#hub.stop();
  }

  /** A client's end. `cut(isSilent)` loses all that is on its way, with or without notice. */
  open() {
    let isCut = false;
    const [up, down] = [0, 1].map(() => {
      let last = 0;
      return (work) => {
        last = Math.max(last, Date.now() + this.#random(MOST_DELAY_MS + 1));
        this.#inFlight.push({ at: last, deliver: () => isCut || work() });
      };
    });
    const far = Object.assign(new EventEmitter(), {
      bufferedAmount: 0,
      send: (data) => down(() => near.onmessage?.({ data })),
      close: () => down(() => near.onclose?.()),
      terminate: () => far.emit('close'),
      ping: () => down(() => up(() => far.emit('pong'))),
    });
    const commands = [];
    const deliver = (text) => up(() => far.emit('message', Buffer.from(text)));
    const near = {
      send: (text) => {
        deliver(text);
        if (text.includes('"seq"')) commands.push(text);
        if (!commands.length || this.#random(4)) return;
        this.repeats++;
        deliver(commands[this.#random(commands.length)]);
      },
      close: () => up(() => far.emit('close')),
      cut(isSilent) {
        isCut = true;
        if (isSilent) return;
        far.emit('close');
        near.onclose?.();
      },
    };
    up(() => {
      this.#hub.accept(new Peer(far, DEFAULT_LIMITS));
      down(() => near.onopen?.());
    });
    return near;
  }
}
