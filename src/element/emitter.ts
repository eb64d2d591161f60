import type { EventType, GameDetail, MineSweeperEventMap } from './events.js';

type MoreDetail<Type extends EventType> = Omit<
  MineSweeperEventMap[Type]['detail'],
  keyof GameDetail
>;

/** True until `DOMContentLoaded`, which also waits for deferred and module scripts. */
function isPageParsing(): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'loading';
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.domContentLoadedEventStart === 0;
}

/**
 * Holds events back until the change that caused them is complete. What a listener does in turn
 * queues behind them, so events always arrive whole and in the order that things happened.
 */
export class Emitter {
  readonly #host: HTMLElement;
  readonly #describe: () => GameDetail;
  readonly #queue: [EventType, object][] = [];
  #isFlushing = false;

  constructor(host: HTMLElement, describe: () => GameDetail) {
    this.#host = host;
    this.#describe = describe;
  }

  queue<Type extends EventType>(type: Type, more?: MoreDetail<Type>): void {
    // An error can come up before there is a game to describe.
    this.#queue.push([type, { ...(type === 'game-error' ? null : this.#describe()), ...more }]);
  }

  flush(): void {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    while (this.#queue.length) {
      const [type, more] = this.#queue.shift()!;
      const detail = { ...this.#describe(), ...more };
      const dispatch = () =>
        this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      if (type === 'game-error' && isPageParsing()) {
        // The timeout lets a script that waits for the same event add its listener first.
        document.addEventListener('DOMContentLoaded', () => setTimeout(dispatch), { once: true });
      } else dispatch();
    }
    this.#isFlushing = false;
  }
}
