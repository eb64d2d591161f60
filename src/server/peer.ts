import type { WebSocket } from 'ws';
import type { ClientMessage, ServerMessage } from '../room/protocol.js';
import type { Address } from './address.js';
import type { Limits } from './limits.js';
import type { Monitor } from './monitor.js';
import { readMessage } from './read-message.js';
import { Refused } from './refusals.js';

const POLICY_VIOLATION = 1008;
/** How long a refused connection has to read the reason. */
const FAREWELL_MS = 1000;

/** One socket, held to the limits. It passes on only valid messages. */
export class Peer {
  onMessage: ((message: ClientMessage) => void) | undefined;
  readonly address: Address;
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  readonly #monitor: Monitor;
  readonly #closing = new AbortController();
  #allowance: number;
  #countedAt = performance.now();
  #hasAnswered = true;
  /** The longest message that it has been sent. The results of a large race alone can fill the backlog. */
  #longest = 0;

  constructor(socket: WebSocket, address: Address, limits: Limits, monitor: Monitor) {
    this.address = address;
    this.#monitor = monitor;
    this.#socket = socket;
    this.#limits = limits;
    this.#allowance = limits.messageBurst;
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.on('pong', () => (this.#hasAnswered = this.#spend()));
    socket.on('ping', () => this.#spend());
    socket.on('close', () => this.#closing.abort());
    // `ws` has begun to close the socket, with the code that names the error.
    socket.on('error', () => this.close());
  }

  /** Aborts once nothing more will be read or sent. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  send(message: ServerMessage | string): void {
    if (this.closed.aborted) return;
    const text = typeof message === 'string' ? message : JSON.stringify(message);
    this.#longest = Math.max(this.#longest, text.length);
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes + this.#longest)
      this.refuse(new Refused('too-slow'));
    else this.#socket.send(text);
  }

  refuse({ reason, message }: Refused): void {
    if (this.closed.aborted) return;
    this.#socket.send(JSON.stringify({ type: 'refused', reason, message }));
    this.close(POLICY_VIOLATION, reason);
    this.#monitor.emit({ type: 'refusal', reason, message, address: this.address });
  }

  close(code = 1000, reason = ''): void {
    this.#socket.close(code, reason);
    setTimeout(() => this.#socket.terminate(), FAREWELL_MS).unref();
    this.#closing.abort();
  }

  /** Call at intervals. It ends a connection that has not answered since the last call. */
  checkAlive(): void {
    if (!this.#hasAnswered) return this.#socket.terminate();
    this.#hasAnswered = false;
    this.#socket.ping();
  }

  /** Returns whether the connection may send one more message. */
  #spend(): boolean {
    if (this.closed.aborted) return false;
    const { messagesPerSecond, messageBurst } = this.#limits;
    const now = performance.now();
    const earned = ((now - this.#countedAt) * messagesPerSecond) / 1000;
    this.#allowance = Math.min(messageBurst, this.#allowance + earned) - 1;
    this.#countedAt = now;
    if (this.#allowance < 0) this.refuse(new Refused('too-fast'));
    return !this.closed.aborted;
  }

  #receive(data: Buffer): void {
    if (!this.#spend()) return;
    const { messageBytes } = this.#limits;
    try {
      if (data.length > messageBytes)
        throw new Refused('oversized', `The limit is ${messageBytes} bytes.`);
      this.onMessage?.(readMessage(data.toString()));
    } catch (error) {
      if (!(error instanceof Refused)) this.#monitor.fail('A message', error);
      this.refuse(error instanceof Refused ? error : new Refused('unavailable'));
    }
  }
}
