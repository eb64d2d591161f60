import type { ResolvedConfig } from '../../config/resolve.js';
import type { Ticket } from '../../room/client/client.js';
import { isCount, isObject } from '../../storage/values.js';
import type { FeatureContext } from '../feature.js';
import { ticketKeys, ticketPrefix } from './expected.js';

/** By then the server has given the seat up, and the player has moved on. */
const STALE_MS = 90_000;

/** The keys that widgets of this page are using. */
const taken = new Set<string>();

interface Stored extends Ticket {
  server: string;
  /** When the page or the element went away. */
  leftAt: number | null;
}

function read(key: string): Stored | undefined {
  try {
    const value: unknown = JSON.parse(sessionStorage.getItem(key)!);
    const isTicket =
      isObject(value) &&
      [value.room, value.secret].every((each) => typeof each === 'string') &&
      [value.attempt, value.seq].every(isCount) &&
      Array.isArray(value.unanswered) &&
      value.unanswered.every(isObject);
    return isTicket ? (value as unknown as Stored) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a widget's seat for a reload of its tab. */
export class Tickets {
  readonly #host: FeatureContext['host'];
  #key: string | undefined;
  /** The key that it last let go of, which holds its seat until another widget takes that. */
  #released: string | undefined;

  constructor(host: FeatureContext['host']) {
    this.#host = host;
  }

  /** Takes the seat that this widget had on this server, if there is one. */
  take(config: ResolvedConfig): Ticket | undefined {
    const key = this.#freeKey(config);
    if (!ticketKeys(config, this.#host).includes(key)) return undefined;
    const stored = read(key);
    if (!stored || Date.now() - (stored.leftAt ?? Infinity) > STALE_MS)
      sessionStorage.removeItem(key);
    else if (stored.server === config.server) {
      taken.add((this.#key = key));
      return stored;
    }
    return undefined;
  }

  /** With `isLeaving`, the next widget to come in its place may take the seat. */
  keep(config: ResolvedConfig, ticket: Ticket, isLeaving = false): void {
    if (!config.storage) return;
    this.#key ??=
      this.#released && !taken.has(this.#released) ? this.#released : this.#freeKey(config);
    taken.add(this.#key);
    const stored: Stored = {
      ...ticket,
      server: config.server!,
      leftAt: isLeaving ? Date.now() : null,
    };
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(stored));
    } catch {
      // The room goes on. Only a reload would take a new seat.
    }
    if (isLeaving) this.#release();
  }

  forget(): void {
    const key = this.#key ?? (taken.has(this.#released!) ? undefined : this.#released);
    if (key && read(key)) sessionStorage.removeItem(key);
    this.#release();
    this.#released = undefined;
  }

  /** Widgets with one id, or none, are told apart by their order in the page. */
  #freeKey(config: ResolvedConfig): string {
    const host = this.#host;
    const alike = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].filter(
      ({ id }) => id === host.id,
    );
    const prefix = ticketPrefix(config, host);
    let number = Math.max(0, alike.indexOf(host as Element));
    while (taken.has(prefix + number)) number++;
    return prefix + number;
  }

  #release(): void {
    taken.delete(this.#key!);
    this.#released = this.#key;
    this.#key = undefined;
  }
}
