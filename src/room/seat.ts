import type { Named, Verdict } from './protocol.js';

export interface Seat {
  readonly id: number;
  readonly colour: number;
  secret: string;
  /** Set if the host has named the player, who then cannot change that. */
  identity: string | null;
  name: string;
  attempt: number;
  /** The one connection whose commands count for this seat. */
  connection: string | null;
  /** When it last lost its connection. */
  droppedAt: number;
  hasLeft: boolean;
  isReady: boolean;
  /** Whether the player has asked to give up the round under way. */
  wouldStop: boolean;
  wins: number;
  /** The last of its commands that has been applied. */
  seq: number;
  /** How its latest changes of the settings came out, for a player who comes back. */
  verdicts: Verdict[];
}

export function named({ id, colour, name }: Seat): Named {
  return { seat: id, colour, name };
}
