import {
  PASSING_REASONS,
  type ClientMessage,
  type Hello,
  type Reason,
  type ServerMessage,
} from '../protocol.js';

/** After this much silence the server is pinged, and after as much again counts as lost. */
const PING_MS = 4000;
const MOST_SILENCES = 2;
/** How long a connection that may have died while the device slept has to answer. */
const WAKING_MS = 1500;
const RETRY_MS = { first: 200, most: 3000 };

export type Socket = Pick<
  WebSocket,
  'send' | 'close' | 'onopen' | 'onmessage' | 'onclose' | 'onerror'
>;

/** How a link reaches its server. */
export interface Network {
  open(): Socket;
  /** Resolves to whether a socket is worth trying. It is for a browser in which failed ones cost time. */
  probe?: (() => Promise<boolean>) | undefined;
}

export interface Refusal {
  reason: Reason | 'unreachable';
  message: string;
}

export interface LinkListener {
  /** The first message of each connection. */
  hello(): Hello;
  onMessage(message: Exclude<ServerMessage, { type: 'refused' }>): void;
  /** Returns whether to try again. */
  onLost(refusal: Refusal): boolean;
  /** The link has closed for good. */
  onRefused(refusal: Refusal): void;
}

const UNREACHABLE: Refusal = {
  reason: 'unreachable',
  message: 'The server of the rooms could not be reached.',
};

/** A connection that notices silence, and reconnects. */
export class Link {
  readonly #network: Network;
  readonly #listener: LinkListener;
  #socket: Socket | undefined;
  #isOpen = false;
  /** `undefined` while the link is closed. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** How many checks in a row have found silence. */
  #silences = 0;
  #failures = 0;

  constructor(network: Network, listener: LinkListener) {
    this.#network = network;
    this.#listener = listener;
  }

  connect(): void {
    this.close();
    try {
      this.#socket = this.#network.open();
    } catch (error) {
      // As for a `ws:` address in a secure page.
      return this.#listener.onRefused({
        ...UNREACHABLE,
        message: `${UNREACHABLE.message} ${String(error)}`,
      });
    }
    this.#socket.onopen = () => {
      this.#isOpen = true;
      this.send(this.#listener.hello());
    };
    this.#socket.onmessage = ({ data }) => this.#receive(data as string);
    this.#socket.onclose = this.#socket.onerror = () => this.#lose(UNREACHABLE);
    this.#silences = 0;
    this.#watch();
  }

  /** The network or the tab has come back, so nothing should wait for its usual time. */
  hurry(): void {
    if (!this.#timer) return;
    if (!this.#isOpen) return this.connect();
    this.#silences = MOST_SILENCES;
    this.send({ type: 'ping' });
    clearTimeout(this.#timer);
    this.#watch(WAKING_MS);
  }

  send(message: ClientMessage): void {
    if (this.#isOpen) this.#socket!.send(JSON.stringify(message));
  }

  close(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#socket = this.#timer = undefined;
    this.#isOpen = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.onerror = () => undefined;
    socket.close();
  }

  #receive(text: string): void {
    let message: ServerMessage;
    try {
      message = JSON.parse(text) as ServerMessage;
    } catch {
      return this.#lose({ reason: 'protocol', message: 'That address is not a server of rooms.' });
    }
    this.#silences = 0;
    if (message.type === 'refused') return this.#lose(message);
    if (message.type === 'state') this.#failures = 0;
    this.#listener.onMessage(message);
  }

  /** Checks are counted, not timed, since a hidden tab runs its timers late. */
  #watch(wait = PING_MS): void {
    this.#timer = setTimeout(() => {
      if (++this.#silences > MOST_SILENCES) return this.#lose(UNREACHABLE);
      this.send({ type: 'ping' });
      this.#watch();
    }, wait);
  }

  #lose(refusal: Refusal): void {
    this.close();
    const mayPass = refusal.reason === 'unreachable' || PASSING_REASONS.includes(refusal.reason);
    // The spread keeps all the players of a server that has restarted from arriving at once.
    const wait = Math.min(RETRY_MS.most, RETRY_MS.first * 2 ** this.#failures++);
    this.#timer = setTimeout(() => void this.#retry(), wait * (0.5 + Math.random() / 2));
    if (mayPass && this.#listener.onLost(refusal)) return;
    this.close();
    this.#listener.onRefused(refusal);
  }

  /** A probe can be blocked where a socket is not, so the 1st, 2nd, 4th, 8th… tries go without one. */
  async #retry(): Promise<void> {
    const { probe } = this.#network;
    if (!probe || Number.isInteger(Math.log2(this.#failures))) return this.connect();
    const timer = this.#timer;
    const isWorthTrying = await probe();
    if (timer !== this.#timer) return;
    if (isWorthTrying) this.connect();
    else this.#lose(UNREACHABLE);
  }
}
