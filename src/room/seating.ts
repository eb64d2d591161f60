import { tidyName } from '../engine/player-name.js';
import type { Arrival } from './entries.js';
import type { Seat } from './seat.js';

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

  /** The seat that a returning player had. */
  find({ secret }: Arrival): Seat | undefined {
    return this.seats.find((seat) => seat.secret === secret);
  }

  /** `stillShown` are those of the latest round, whose colours stay theirs even if they have left. */
  add({ secret, name }: Arrival, stillShown: readonly Seat[]): Seat {
    const used = new Set([...this.seats, ...stillShown].map(({ colour }) => colour));
    let colour = 0;
    while (used.has(colour)) colour++;
    const seat = {
      id: this.taken++,
      colour,
      secret,
      name: tidyName(name),
      attempt: 0,
      connection: null,
      droppedAt: 0,
      hasLeft: false,
      isReady: false,
      wouldStop: false,
      wins: 0,
      seq: 0,
      verdict: null,
    };
    this.seats.push(seat);
    return seat;
  }

  remove(seat: Seat): void {
    seat.connection = null;
    seat.hasLeft = true;
    this.seats = this.seats.filter((each) => each !== seat);
  }

  removeLongestAway(): void {
    this.remove(this.away.reduce((a, b) => (b.droppedAt < a.droppedAt ? b : a)));
  }

  clearReadiness(): void {
    for (const seat of this.seats) seat.isReady = false;
  }
}
