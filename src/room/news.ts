import type { Play, Reason } from './protocol.js';
import type { Seat } from './seat.js';
import type { Effect, Team } from './team.js';

/** A change that a log entry caused. `deliveries.ts` turns it into events for the players. */
export type News =
  | { type: 'phase' | 'players' | 'no-board' }
  /** This seat needs the whole state, or the answer to a command. */
  | { type: 'state' | 'ack' | 'verdict'; seat: Seat }
  | { type: 'move'; seat: Seat; team: Team; play: Play; effect: Effect }
  | { type: 'refusal'; connection: string; reason: Reason }
  | { type: 'closed'; reason: Reason };
