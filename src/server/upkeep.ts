import { checkpointOf } from '../room/checkpoint.js';
import type { Fixed, LogEntry } from '../room/entries.js';
import type { RoomSettings } from '../room/protocol.js';
import type { Room } from '../room/room.js';
import type { DealOutcome, DealRequest } from './dealer.js';
import type { Log } from './log.js';

/** How long to wait for a tick to come back through the log before sending another. */
const TICK_MS = 100;

/** The seed of a round's board, in a room whose host has given one. */
export function seedOfRound(fixed: Fixed | undefined, round: number): string | undefined {
  return fixed?.seed ? `${round} ${fixed.seed}` : undefined;
}

export interface Provider {
  readonly log: Log;
  append(entry: LogEntry): void;
  /** Whether the first connected player is this process's. Only that one makes a room's boards. */
  isDealer(): boolean;
  deal(settings: RoomSettings, request: Pick<DealRequest, 'seed' | 'signal'>): Promise<DealOutcome>;
}

/** Gives a room what it cannot give itself: a tick when something falls due, a board, and a shorter log. */
export class Upkeep {
  readonly #provider: Provider;
  /** The board that this process is making, and the number of its request. */
  #dealing: { request: number; stop: AbortController } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #timerDue = Infinity;
  #shortenedRound = 0;

  constructor(provider: Provider) {
    this.#provider = provider;
  }

  /** Call after each entry. */
  lookAfter(room: Room): void {
    if (room.nextDue < this.#timerDue) this.#wakeAt(room, room.nextDue);
    const checkpoint = room.roundNumber > this.#shortenedRound && checkpointOf(room);
    if (checkpoint) {
      this.#shortenedRound = room.roundNumber;
      this.#provider.log.shorten(checkpoint, room.now);
    }
    const { request } = room.next;
    if (this.#dealing?.request === request) return;
    this.#dealing = void this.#dealing?.stop.abort();
    const { wantedBoard } = room;
    if (wantedBoard && this.#provider.isDealer()) void this.#deal(room, wantedBoard, request);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#dealing?.stop.abort();
  }

  #wakeAt(room: Room, due: number): void {
    const { log } = this.#provider;
    clearTimeout(this.#timer);
    this.#timerDue = due;
    this.#timer = setTimeout(
      () => {
        const { nextDue } = room;
        const now = log.now();
        this.#wakeAt(room, nextDue > now ? nextDue : now + TICK_MS);
        if (nextDue <= now) this.#provider.append({ type: 'tick' });
      },
      Math.max(0, due - log.now()),
    ).unref();
  }

  async #deal(room: Room, settings: RoomSettings, request: number): Promise<void> {
    const { signal } = (this.#dealing = { request, stop: new AbortController() }).stop;
    const seed = seedOfRound(room.fixed, room.roundNumber + 1);
    const deal = await this.#provider.deal(settings, { seed, signal });
    if (!signal.aborted) this.#provider.append({ type: 'deal', request, deal });
  }
}
