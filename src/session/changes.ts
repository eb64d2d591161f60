import type { Problem } from '../config/problem.js';
import type { Action } from '../engine/move.js';
import type { GameRecord } from '../replay/record.js';
import type { Standing } from '../storage/results.js';

/**
 * The host and the player clear the tiers above what they open or close. What the widget does by
 * itself, such as bringing a saved game back, changes one tier and overtakes no other request.
 */
export type Asker = 'host' | 'player' | 'widget';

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
  /** Whether `guessing` drew the mines again for it. */
  wasRedrawn?: boolean;
  /** Whether a teammate made it. */
  isOthers?: boolean;
}

/** What a scene can report of itself. */
export type SceneChange =
  | ({ type: 'move' } & MoveResult)
  /** Follows the last `move`. A game whose mines are elsewhere has no record. `player` lost a team's. */
  | {
      type: 'end';
      standing: Standing;
      key: string;
      record: GameRecord | null;
      player?: string | undefined;
    }
  /** The cells have changed without a move, as in a replay. */
  | { type: 'frame' }
  /** Anything else that shows, such as `preparing`, a mode or the ranking. */
  | { type: 'update' };

/** All that the table emits. */
export type Change =
  | SceneChange
  /** The attributes or the player's settings were read again. */
  | { type: 'config' }
  /** The player has changed a setting, which has been stored. */
  | { type: 'setting' }
  /** Another game is in front. With `isReturn`, it has been on the table before. */
  | { type: 'open'; by: Asker; isQuiet: boolean; isReturn: boolean }
  /** A scene has covered the game in front. With `isReturn`, one has closed instead. */
  | { type: 'scene'; isReturn: boolean }
  /** A click that counts, but changed nothing. */
  | { type: 'idle' }
  /** A first reveal was refused, because it must be on the marked cell. */
  | { type: 'wrong-start' }
  | { type: 'undo' | 'pause' | 'resume' }
  | { type: 'tick'; seconds: number }
  /** The element has come into a page, or has left it. */
  | { type: 'connect' | 'disconnect' }
  /** The page is going, or has come back from the browser's history. */
  | { type: 'page-hide' | 'page-show' }
  /** Another tab, or a feature, has changed what is stored. */
  | { type: 'storage' }
  | { type: 'problem'; problem: Problem; isHostsMistake?: boolean };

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

  emit(change: Change): void {
    this.batch(() => {
      this.#queue.push(change);
      for (const [key, { types, controller }] of [...this.#watches]) {
        if (!types.includes(change.type)) continue;
        this.#watches.delete(key);
        controller.abort();
      }
    });
  }

  /** Emits in a microtask, for a caller that may be part of a render, where no listener may run. */
  emitSoon(change: Change): void {
    this.#queue.push(change);
    queueMicrotask(() => this.batch(() => undefined));
  }

  /** Holds back what `work` emits until it has returned. */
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
