/* A clock for browser tests that moves only when the test moves it. */
import { replace } from './scenarios.js';

/** A timer this short only yields to the browser, as `until` and `painted` do, and runs as usual. */
const YIELD_MS = 10;

const TIME_STAMP = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
afterEach(() => Object.defineProperty(Event.prototype, 'timeStamp', TIME_STAMP));

/**
 * Stops `performance.now()`, the `timeStamp` of events and `setTimeout` until the test ends.
 * `advance(ms)` lets time pass, and runs each timer when it is due. `stall(ms)` runs none, as in a
 * busy page.
 */
export function stopClock() {
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  let now = Math.ceil(performance.now());
  let lastId = 0;

  replace(performance, 'now', () => now);
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  replace(window, 'setTimeout', (callback, ms = 0) => {
    if (ms <= YIELD_MS) return setTimeout(callback, ms);
    // The browser's own ids are positive.
    timers.set(--lastId, { callback, due: now + ms });
    return lastId;
  });
  replace(window, 'clearTimeout', (id) => timers.delete(id) || clearTimeout(id));

  return {
    stall: (ms) => void (now += ms),
    advance(ms) {
      const end = now + ms;
      for (;;) {
        const [id, next] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
        if (!next || next.due > end) break;
        timers.delete(id);
        now = Math.max(now, next.due);
        next.callback();
      }
      now = end;
    },
  };
}
