import type { Ticket } from '../../room/client/client.js';
import { isCount, isObject, parseJson } from '../../storage/values.js';
import type { FeatureContext } from '../feature.js';
import { ticketKeys, ticketPrefix } from './expected.js';

/** This long after leaving, the server has given the seat up, and the player has moved on. */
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
export function createTickets(context: FeatureContext) {
  const { table, host } = context;
  /** What this widget last stored. If storage differs, another widget has taken the seat. */
  let last: { key: string; text: string } | undefined;
  /** A widget that is out of its page has no number, and goes on with the key that it had. */
  const currentKey = () =>
    context.number() === undefined
      ? last?.key
      : ticketPrefix(table.config, host) + context.number();

  /** Takes the seat that this widget had on its server, if there is one. */
  function take(): Ticket | undefined {
    const key = currentKey();
    if (!key || !ticketKeys(table.config, host).includes(key)) return undefined;
    const text = sessionStorage.getItem(key)!;
    const stored = parseJson(text);
    if (!isTicket(stored) || Date.now() - (stored.leftAt ?? Infinity) > STALE_MS)
      sessionStorage.removeItem(key);
    else if (stored.server === table.config.server) {
      last = { key, text };
      return stored;
    }
    return undefined;
  }

  function keep(ticket: Ticket, isLeaving: boolean): void {
    const { storage, server } = table.config;
    const key = currentKey();
    if (!storage || !key) return;
    if (key !== last?.key) forget();
    const text = JSON.stringify({ ...ticket, server, leftAt: isLeaving ? Date.now() : null });
    try {
      sessionStorage.setItem(key, text);
      last = { key, text };
    } catch {
      // The room goes on without storage. Only a reload would take a new seat.
    }
  }

  function forget(): void {
    if (last && sessionStorage.getItem(last.key) === last.text) sessionStorage.removeItem(last.key);
    last = undefined;
  }

  return { take, keep, forget };
}
