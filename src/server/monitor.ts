import { inspect } from 'node:util';
import type { Reason, RoomMode } from '../room/protocol.js';

/** What an operator would log. `room` is the first 8 characters of an id, which open no room. */
export type ServerEvent =
  | {
      type: 'room';
      room: string;
      address: string | null;
      mode: RoomMode;
      rows: number;
      cols: number;
      mines: number;
    }
  | { type: 'room-closed'; room: string; reason: string; rounds: number }
  | {
      type: 'round';
      room: string;
      id: string;
      round: number;
      mode: RoomMode;
      players: number;
      finished: number;
    }
  | { type: 'called-off'; room: string }
  | { type: 'refusal'; reason: string; message: string; address: string | null }
  | { type: 'redis'; isUp: boolean; message: string }
  | { type: 'draining'; drainMs: number }
  | { type: 'error'; message: string };

const SHOWN_OF_ID = 8;

/** The same error is reported once in this long. */
const REPEAT_MS = 10_000;

/** Anything from elsewhere may quote a room's id, or a code with its mines. */
function withoutSecrets(text: string): string {
  return text
    .replaceAll(/[\da-f]{32,}/g, (id) => id.slice(0, SHOWN_OF_ID))
    .replaceAll(/\bms\d-[\w-]+/g, 'a code');
}

/** Counts what a server does, and passes it to the host's `onEvent`. */
export class Monitor {
  moves = 0;
  rounds = 0;
  readonly refusals: Partial<Record<Reason, number>> = {};
  /** When a player last moved, by `performance.now()`. */
  movedAt = -Infinity;
  readonly #onEvent: ((event: ServerEvent) => unknown) | undefined;
  #lastError = { message: '', at: 0 };

  constructor(onEvent?: (event: ServerEvent) => unknown) {
    this.#onEvent = onEvent;
  }

  countMove(): void {
    this.moves++;
    this.movedAt = performance.now();
  }

  /** `room` may be a whole id. Without an `onEvent`, only what is wrong goes to the console. */
  emit(event: ServerEvent): void {
    if (event.type === 'round') this.rounds++;
    if (event.type === 'refusal') {
      const reason = event.reason as Reason;
      this.refusals[reason] = (this.refusals[reason] ?? 0) + 1;
    }
    if ('room' in event) event.room = event.room.slice(0, SHOWN_OF_ID);
    if ('message' in event) event.message = withoutSecrets(event.message);
    if (this.#onEvent) void this.#pass(event);
    else if (event.type === 'redis' || event.type === 'error') console.error(event.message);
  }

  /** `doing` says what failed. */
  fail(doing: string, error: unknown): void {
    const cause = error instanceof Error ? error.stack : error;
    const message = `${doing} failed. ${typeof cause === 'string' ? cause : inspect(cause)}`;
    const at = performance.now();
    if (message === this.#lastError.message && at - this.#lastError.at < REPEAT_MS) return;
    this.#lastError = { message, at };
    this.emit({ type: 'error', message });
  }

  async #pass(event: ServerEvent): Promise<void> {
    try {
      await this.#onEvent!(event);
    } catch (error) {
      console.error(error);
    }
  }
}
