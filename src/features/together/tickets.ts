import type { Ticket } from '../../room/client/client.js';
import { isCount, isObject, parseJson } from '../../storage/values.js';
import type { FeatureContext } from '../feature.js';
import { ticketKeys, ticketPrefix } from './expected.js';

/** By then the server has given the seat up, and the player has moved on. */
const STALE_MS = 90_000;

interface Stored extends Ticket {
  server: string;
  /** When the page or the element went away. */
  leftAt: number | null;
}

function isTicket(value: unknown): value is Stored {
  return (
    isObject(value) &&
    [value.room, value.secret].every((each) => typeof each === 'string') &&
    [value.attempt, value.seq].every(isCount) &&
    Array.isArray(value.unanswered) &&
    value.unanswered.every(isObject)
  );
}

/** Keeps a widget's seat in session storage, for a reload or for the widget that replaces it. */
export class Tickets {
  readonly #context: FeatureContext;
  /** What this widget has stored. If storage has something else there, another has taken the seat. */
  #last: { key: string; text: string } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  /** A widget that is out of its page has no number, and goes on with the key that it had. */
  get #key(): string | undefined {
    const { table, host, number } = this.#context;
    return number === undefined ? this.#last?.key : ticketPrefix(table.config, host) + number;
  }

  /** Takes the seat that this widget had on its server, if there is one. */
  take(): Ticket | undefined {
    const { table, host } = this.#context;
    const key = this.#key;
    if (!key || !ticketKeys(table.config, host).includes(key)) return undefined;
    const text = sessionStorage.getItem(key)!;
    const stored = parseJson(text);
    if (!isTicket(stored) || Date.now() - (stored.leftAt ?? Infinity) > STALE_MS)
      sessionStorage.removeItem(key);
    else if (stored.server === table.config.server) {
      this.#last = { key, text };
      return stored;
    }
    return undefined;
  }

  keep(ticket: Ticket, isLeaving: boolean): void {
    const { storage, server } = this.#context.table.config;
    const key = this.#key;
    if (!storage || !key) return;
    if (key !== this.#last?.key) this.forget();
    const text = JSON.stringify({ ...ticket, server, leftAt: isLeaving ? Date.now() : null });
    try {
      sessionStorage.setItem(key, text);
      this.#last = { key, text };
    } catch {
      // The room goes on. Only a reload would take a new seat.
    }
  }

  forget(): void {
    const last = this.#last;
    if (last && sessionStorage.getItem(last.key) === last.text) sessionStorage.removeItem(last.key);
    this.#last = undefined;
  }
}
