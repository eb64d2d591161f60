import { tidyName } from '../engine/player-name.js';
import type { Arrival, Fixed } from './entries.js';
import { SEATS, type RoomMode } from './protocol.js';
import type { Seat } from './seat.js';

/** What decides whether an arrival gets a seat. */
interface Terms {
  fixed: Fixed | undefined;
  /** That of the next round, and of any that is under way. */
  modes: RoomMode[];
  /** Those of the latest round. Their colours stay theirs, even if they have left. */
  members: readonly Seat[];
}

/** Who sits in a room. */
export class Seating {
  seats: Seat[] = [];
  /** How many seats have ever been taken, which is the id of the next. */
  taken = 0;

  get connected(): Seat[] {
    return this.seats.filter(({ connection }) => connection);
  }

  get away(): Seat[] {
    return this.seats.filter(({ connection }) => !connection);
  }

  at(connection: string): Seat | undefined {
    return this.seats.find((seat) => seat.connection === connection);
  }

  /** The seat that a returning player had. In a host's room, a name from the host finds it from any browser. */
  find({ secret, identity }: Arrival, fixed: Fixed | undefined): Seat | undefined {
    if (fixed && identity) return this.seats.find((seat) => seat.identity === identity);
    return this.seats.find((seat) => seat.secret === secret && !(fixed && seat.identity));
  }

  /** The arrival's own seat or a new one, or why there is none. */
  seatFor(arrival: Arrival, terms: Terms): Seat | 'replaced' | 'room-full' {
    const { secret, attempt, identity = null } = arrival;
    const { fixed, modes, members } = terms;
    const most = fixed?.seats ?? Math.max(...modes.map((mode) => SEATS[mode]));
    const own = this.find(arrival, fixed);
    // A connection that the player has given up on may still arrive, after its successor.
    if (own?.secret === secret && attempt < own.attempt) return 'replaced';
    if (!own && this.seats.length >= most) {
      if (fixed || this.connected.length >= most) return 'room-full';
      this.remove(this.away.reduce((a, b) => (b.droppedAt < a.droppedAt ? b : a)));
    }
    const seat = Object.assign(own ?? this.#add(arrival, members), { secret, attempt, identity });
    if (identity) seat.name = tidyName(arrival.name);
    return seat;
  }

  #add({ secret, name }: Arrival, members: readonly Seat[]): Seat {
    const used = new Set([...this.seats, ...members].map(({ colour }) => colour));
    let colour = 0;
    while (used.has(colour)) colour++;
    const seat = {
      id: this.taken++,
      colour,
      secret,
      identity: null,
      name: tidyName(name),
      attempt: 0,
      connection: null,
      droppedAt: 0,
      hasLeft: false,
      isReady: false,
      wouldStop: false,
      wins: 0,
      seq: 0,
      verdicts: [],
    };
    this.seats.push(seat);
    return seat;
  }

  remove(seat: Seat): void {
    seat.connection = null;
    seat.hasLeft = true;
    this.seats = this.seats.filter((each) => each !== seat);
  }

  clearReadiness(): void {
    for (const seat of this.seats) seat.isReady = false;
  }
}
