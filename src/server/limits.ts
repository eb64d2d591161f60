import type { RoomLimits } from '../room/entries.js';

/** Each is above what real play needs. docs/rooms.md gives the defaults. */
export interface Limits extends RoomLimits {
  messageBytes: number;
  /** What one connection may send over time, and at once. */
  messagesPerSecond: number;
  messageBurst: number;
  /** For this process. */
  connections: number;
  rooms: number;
  /** Boards that are being made at once. */
  deals: number;
  /** What may wait to be sent to one connection. */
  backlogBytes: number;
  /** How long a connection may take to ask for a room, or to answer a ping. */
  silenceMs: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  messageBytes: 1024,
  messagesPerSecond: 60,
  messageBurst: 1000,
  connections: 5000,
  rooms: 1000,
  deals: 200,
  backlogBytes: 1_000_000,
  silenceMs: 10_000,
  logLength: 100_000,
  idleMs: 30 * 60_000,
  countdownMs: 3000,
  seatMs: 30 * 60_000,
  finishMs: 120_000,
  agreeMs: 30_000,
};

export function readLimits(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(given) as [keyof Limits, number | undefined][]) {
    if (!Object.hasOwn(limits, name)) {
      throw new TypeError(`The limits are ${Object.keys(limits).join(', ')}; not "${name}".`);
    }
    if (value === undefined) continue;
    // A timer cannot wait for longer.
    if (!Number.isInteger(value) || value < 1 || value >= 2 ** 31) {
      throw new RangeError(`The limit ${name} must be a whole number from 1 to ${2 ** 31 - 1}.`);
    }
    limits[name] = value;
  }
  return limits;
}
