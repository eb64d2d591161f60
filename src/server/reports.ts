import { setTimeout as sleep } from 'node:timers/promises';
import type { FinishedRound } from './finished-round.js';
import type { Monitor } from './monitor.js';
import type { AttachOptions } from './options.js';

/** How long a server that is closing waits for the host to take its last rounds. */
const PATIENCE_MS = 5000;

/** Hands finished rounds to the host. */
export class Reports {
  readonly #onRound: AttachOptions['onRound'];
  readonly #monitor: Monitor;
  readonly #pending = new Set<Promise<void>>();

  constructor(onRound: AttachOptions['onRound'], monitor: Monitor) {
    this.#onRound = onRound;
    this.#monitor = monitor;
  }

  readonly add = (round: FinishedRound, isClaimed: Promise<boolean>): void => {
    const report = this.#report(round, isClaimed).finally(() => this.#pending.delete(report));
    this.#pending.add(report);
  };

  async done(): Promise<void> {
    await Promise.race([Promise.all(this.#pending), sleep(PATIENCE_MS, null, { ref: false })]);
  }

  async #report(finishedRound: FinishedRound, isClaimed: Promise<boolean>): Promise<void> {
    if (!(await isClaimed)) return;
    const { id, room, round, mode, players } = finishedRound;
    const finished = players.filter(({ place }) => place).length;
    this.#monitor.emit({ type: 'round', room, id, round, mode, players: players.length, finished });
    try {
      await this.#onRound?.(finishedRound);
    } catch (error) {
      this.#monitor.fail('onRound', error);
    }
  }
}
