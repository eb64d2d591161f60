import type { Problem } from '../config/problem.js';
import type { Action } from '../engine/move.js';
import type { GameRecord } from '../replay/record.js';
import type { Standing } from '../storage/results.js';

/** What came of a move that changed something. */
export interface MoveResult {
  action: Action;
  index: number;
  /** The cells whose look changed. */
  changed: readonly number[];
  /** How many safe cells it opened. */
  opened: number;
  /** Whether it started the clock. */
  isFirst: boolean;
  /** Whether a teammate made it. */
  isOthers?: boolean;
}

/** All that the table tells. */
export type Change =
  /** The attributes or the player's settings were read again. */
  | { type: 'config' }
  /** Someone asked for another board, which calls off whatever still waits to be opened. */
  | { type: 'restart' }
  /**
   * Another game is on the table. A quiet one is the first, or came back by itself. A return is to
   * one that was there before.
   */
  | { type: 'open'; isQuiet: boolean; isReturn: boolean }
  /** A visitor, such as a replay, or a room has come in front of the game, or has left. */
  | { type: 'visit' | 'leave' }
  /** What the host can read of the room has changed, or the room has been entered or left. */
  | { type: 'room' }
  /** No visitor is wanted, which calls off one that still waits for its turn. */
  | { type: 'dismiss' }
  | ({ type: 'move' } & MoveResult)
  /** A replay has gone to another move. */
  | { type: 'frame' }
  /** A click that counts, but changed nothing. */
  | { type: 'idle' }
  /** A first reveal was refused, because it must be on the marked cell. */
  | { type: 'wrong-start' }
  /** Follows the last `move`. A game whose mines are elsewhere has no record. */
  | { type: 'end'; standing: Standing; key: string; record: GameRecord | null }
  | { type: 'undo' | 'pause' | 'resume' }
  | { type: 'tick'; seconds: number }
  /** The element has come into a page, or has left it. */
  | { type: 'connect' | 'disconnect' }
  /** The page is going, or has come back from the browser's history. */
  | { type: 'page-hide' | 'page-show' }
  /** Another tab wrote to storage. */
  | { type: 'storage' }
  | { type: 'problem'; problem: Problem; isHostsMistake?: boolean }
  /** Anything else that shows, such as `preparing`, a mode or the ranking. */
  | { type: 'update' };

export type ChangeType = Change['type'];

/**
 * Carries changes from the table to its listeners. They hear a change only once the work that made
 * it is complete, and what one of them does in turn queues behind it, so all hear the same order.
 */
export class Changes {
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #whenSettled: (() => void)[] = [];
  readonly #queue: Change[] = [];
  readonly #watches = new Map<string, { types: ChangeType[]; controller: AbortController }>();
  #isBusy = false;

  listen(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Calls back each time that every listener has heard everything. */
  onSettled(callback: () => void): void {
    this.#whenSettled.push(callback);
  }

  /** A signal that aborts at the next change of one of these types. */
  until(...types: ChangeType[]): AbortSignal {
    const key = types.join();
    const watch = this.#watches.get(key) ?? { types, controller: new AbortController() };
    this.#watches.set(key, watch);
    return watch.controller.signal;
  }

  tell(change: Change): void {
    this.batch(() => {
      this.#queue.push(change);
      for (const [key, { types, controller }] of [...this.#watches]) {
        if (!types.includes(change.type)) continue;
        this.#watches.delete(key);
        controller.abort();
      }
    });
  }

  /** For what a mere read finds out: a read may be part of a render, where no listener may run. */
  tellSoon(change: Change): void {
    this.#queue.push(change);
    queueMicrotask(() => this.batch(() => undefined));
  }

  /** Holds back what `work` tells until it has returned. */
  batch<Result>(work: () => Result): Result {
    if (this.#isBusy) return work();
    this.#isBusy = true;
    let result;
    try {
      result = work();
      for (let change; (change = this.#queue.shift());) {
        for (const listener of this.#listeners) listener(change);
      }
    } finally {
      this.#isBusy = false;
    }
    for (const callback of this.#whenSettled) callback();
    return result;
  }
}
