import type { WebSocket } from 'ws';
import type { ClientMessage, ServerMessage } from '../room/protocol.js';
import type { Limits } from './limits.js';
import { readMessage } from './read-message.js';
import { Refused } from './refusals.js';

const POLICY_VIOLATION = 1008;
/** How long a refused connection has to read the reason. */
const FAREWELL_MS = 1000;

/** One socket, held to the limits. It passes on only valid messages. */
export class Peer {
  onMessage: ((message: ClientMessage) => void) | undefined;
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  readonly #closing = new AbortController();
  #allowance: number;
  #countedAt = Date.now();
  #hasAnswered = true;

  constructor(socket: WebSocket, limits: Limits) {
    this.#socket = socket;
    this.#limits = limits;
    this.#allowance = limits.messageBurst;
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.on('pong', () => (this.#hasAnswered = this.#spend()));
    socket.on('ping', () => this.#spend());
    socket.on('close', () => this.#closing.abort());
    // `ws` closes the socket after an error, with the code that names it.
    socket.on('error', () => this.#closing.abort());
  }

  /** Aborts once nothing more will be read or sent. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  send(message: ServerMessage | string): void {
    if (this.closed.aborted) return;
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes)
      this.refuse(new Refused('too-slow'));
    else this.#socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  refuse({ reason, message }: Refused): void {
    if (this.closed.aborted) return;
    this.#socket.send(JSON.stringify({ type: 'refused', reason, message }));
    this.close(POLICY_VIOLATION, reason);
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
    const { messagesPerSecond, messageBurst } = this.#limits;
    const now = Date.now();
    const earned = (Math.max(0, now - this.#countedAt) * messagesPerSecond) / 1000;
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
      if (!(error instanceof Refused)) throw error;
      this.refuse(error);
    }
  }
}
