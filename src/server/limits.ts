import type { RoomLimits } from '../room/entries.js';

/** Each is above what real play needs. docs/server.md gives the defaults. */
export interface Limits extends RoomLimits {
  messageBytes: number;
  /** What one connection may send over time, and at once. */
  messagesPerSecond: number;
  messageBurst: number;
  /** For this process. */
  connections: number;
  rooms: number;
  /** The seats × cells of all its rooms, which is what its memory grows with. */
  cells: number;
  /** Large or dense boards that are being made at once. */
  deals: number;
  /** The share of one address in each of those four. A room counts for the address that made it. */
  addressConnections: number;
  addressRooms: number;
  addressCells: number;
  addressDeals: number;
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
  cells: 3_000_000,
  deals: 200,
  addressConnections: 500,
  addressRooms: 100,
  addressCells: 600_000,
  addressDeals: 40,
  backlogBytes: 1_000_000,
  silenceMs: 10_000,
  logLength: 10_000,
  idleMs: 30 * 60_000,
  countdownMs: 3000,
  seatMs: 30 * 60_000,
  finishMs: 120_000,
  agreeMs: 30_000,
};

/** A timer cannot wait for longer. */
export const LARGEST_LIMIT = 2 ** 31 - 1;

export function readLimits(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(given) as [keyof Limits, number | undefined][]) {
    if (!Object.hasOwn(limits, name)) {
      throw new TypeError(`The limits are ${Object.keys(limits).join(', ')}; not "${name}".`);
    }
    if (value === undefined) continue;
    if (!Number.isInteger(value) || value < 1 || value > LARGEST_LIMIT) {
      throw new RangeError(`The limit ${name} must be a whole number from 1 to ${LARGEST_LIMIT}.`);
    }
    limits[name] = value;
  }
  return limits;
}

export function roomLimits(limits: Limits): RoomLimits {
  const { countdownMs, seatMs, finishMs, agreeMs, idleMs, logLength } = limits;
  return { countdownMs, seatMs, finishMs, agreeMs, idleMs, logLength };
}
