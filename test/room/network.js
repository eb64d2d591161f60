/* Real hubs and real clients, joined by a seeded network that delays, repeats and drops. */
import { EventEmitter } from 'node:events';
import { createRandom } from '../../src/engine/random.ts';
import { Hub } from '../../src/server/hub.ts';
import { Monitor } from '../../src/server/monitor.ts';
import { Peer } from '../../src/server/peer.ts';
import { noGuessTask } from '../../src/solver/tasks.ts';
import { finish } from '../../src/engine/task.ts';

export class Network {
  /** How many messages were delivered twice. */
  repeats = 0;
  errors = [];
  #random;
  #hubs;
  #limits;
  #mostDelayMs;
  #inFlight = [];
  #monitor = new Monitor(({ type, message }) => type === 'error' && this.errors.push(message));

  /** Each log is a process, and each connection goes to any of them. */
  constructor(seed, { logs, limits, mostDelayMs }) {
    const random = (this.#random = createRandom(`network ${seed}`));
    const dealer = {
      async deal({ size }) {
        const start = random(size.rows * size.cols);
        const isMine = finish(noGuessTask({ ...size, start, seed: String(random(1e9)) }));
        return {
          id: String(random(1e9)),
          start,
          mines: [...isMine.keys()].filter((cell) => isMine[cell]),
        };
      },
    };
    this.#limits = limits;
    this.#mostDelayMs = mostDelayMs;
    this.#hubs = logs.map(
      (log) => new Hub({ log, dealer, monitor: this.#monitor, report() {} }, limits),
    );
  }

  /** Delivers what is due. */
  flow() {
    const now = Date.now();
    const due = this.#inFlight.filter(({ at }) => at <= now);
    this.#inFlight = this.#inFlight.filter(({ at }) => at > now);
    for (const { deliver } of due.sort((a, b) => a.at - b.at)) deliver();
  }

  stop() {
    for (const hub of this.#hubs) hub.stop();
  }

  /** A client's end. `cut(isSilent)` loses all that is on its way, with or without notice. */
  open() {
    let isCut = false;
    const [up, down] = [0, 1].map(() => {
      let last = 0;
      return (work) => {
        last = Math.max(last, Date.now() + this.#random(this.#mostDelayMs + 1));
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
      this.#hubs[this.#random(this.#hubs.length)].accept(
        new Peer(far, null, this.#limits, this.#monitor),
      );
      down(() => near.onopen?.());
    });
    return near;
  }
}
