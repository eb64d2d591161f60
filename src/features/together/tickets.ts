import type { Ticket } from '../../room/client/ticket.js';
import { isCount, isObject, parseJson } from '../../storage/values.js';
import type { FeatureContext } from '../feature.js';
import { hasTicket, ticketPrefix } from './expected.js';

/** This long after leaving the page, the player has moved on. */
const STALE_MS = 30 * 60_000;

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
    if (!key || !hasTicket(table.config, host)) return undefined;
    const text = sessionStorage.getItem(key) ?? '';
    const stored = parseJson(text);
    if (!isTicket(stored) || Date.now() - (stored.leftAt ?? Infinity) > STALE_MS)
      sessionStorage.removeItem(key);
    else if (stored.server === table.config.server) {
      last = { key, text };
      return stored;
    }
    return undefined;
  }

  /** Returns whether the ticket is stored. */
  function keep(ticket: Ticket, isLeaving: boolean): boolean {
    const { storage, server } = table.config;
    const key = currentKey();
    if (!storage || !key) return false;
    if (key !== last?.key) forget();
    const text = JSON.stringify({ ...ticket, server, leftAt: isLeaving ? Date.now() : null });
    if (text === last?.text) return true;
    try {
      sessionStorage.setItem(key, text);
      last = { key, text };
      return true;
    } catch {
      return false;
    }
  }

  function forget(): void {
    if (last && sessionStorage.getItem(last.key) === last.text) sessionStorage.removeItem(last.key);
    last = undefined;
  }

  return { take, keep, forget };
}
