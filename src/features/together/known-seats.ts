/* The seats that this browser holds, so that an invitation which is opened again can offer one. */
import type { Store } from '../../storage/store.js';
import { isObject } from '../../storage/values.js';

export interface KnownSeat {
  room: string;
  server: string;
  secret: string;
  /** What the others see the player as. */
  name: string;
}

const NAME = 'seats';
const MOST = 8;

function isSeats(value: unknown): value is KnownSeat[] {
  const isSeat = (seat: unknown) =>
    isObject(seat) &&
    [seat.room, seat.server, seat.secret, seat.name].every((each) => typeof each === 'string');
  return Array.isArray(value) && value.every(isSeat);
}

const seatsIn = (store: Store) => store.readShared(NAME, isSeats) ?? [];

export function findSeat(store: Store, room: string, server: string | null) {
  return seatsIn(store).find((seat) => seat.room === room && seat.server === server);
}

export function rememberSeat(store: Store, seat: KnownSeat): void {
  const others = seatsIn(store).filter(({ secret }) => secret !== seat.secret);
  store.write(NAME, [seat, ...others].slice(0, MOST));
}

export function forgetSeat(store: Store, secret: string): void {
  const seats = seatsIn(store);
  const others = seats.filter((seat) => seat.secret !== secret);
  if (others.length < seats.length) store.write(NAME, others);
}
