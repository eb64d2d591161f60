import type { BoardSize } from '../engine/levels.js';
import type { RoomMode } from '../room/protocol.js';
import type { Room } from '../room/room.js';

export interface FinishedRound extends BoardSize {
  /** Unique to the round. */
  id: string;
  room: string;
  mode: RoomMode;
  /** Counted from 1. */
  round: number;
  /** Best first. `place` and `elapsedMs` are `null` without a finish. A team's players share a code. */
  players: { name: string; place: number | null; elapsedMs: number | null; code: string }[];
  /** One for each racer or team. */
  codes: string[];
}

/** @internal */
export function finishedRound({ id, round, roundNumber, results }: Room): FinishedRound {
  const players = results.flatMap(({ players, place, elapsedMs, code }) =>
    players.map(({ name }) => ({ name, place, elapsedMs, code: code! })),
  );
  return {
    id: round!.deal.id,
    room: id,
    round: roundNumber,
    ...round!.settings,
    players,
    codes: results.map(({ code }) => code!),
  };
}
