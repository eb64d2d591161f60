import type { RoomCommand } from '../protocol.js';

/** All that it takes to go on in a seat, or to go on watching, after a reload. */
export interface Ticket {
  room: string;
  secret: string;
  attempt: number;
  seq: number;
  unanswered: RoomCommand[];
  isWatching?: boolean;
  /** Whether what a watcher sees fills the window. */
  isFilling?: boolean;
}

function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** `room` is empty for one that has yet to be made. */
export function newTicket(room: string, isWatching = false): Ticket {
  return { room, secret: newSecret(), attempt: 0, seq: 0, unanswered: [], isWatching };
}

/** Takes a seat from any other tab that holds it: no tab has counted as many attempts as the clock has. */
export function takeOver({ room, secret }: Pick<Ticket, 'room' | 'secret'>): Ticket {
  return { ...newTicket(room), secret, attempt: Date.now() };
}
