import type { BoardSize } from '../engine/levels.js';
import type { RoomMode } from '../room/protocol.js';
import type { Room } from '../room/room.js';

export interface FinishedRound extends BoardSize {
  room: string;
  mode: RoomMode;
  /** Counted from 1. */
  round: number;
  /** Best first. `place` and `elapsedMs` are `null` without a finish. A team's players share a code. */
  players: { name: string; place: number | null; elapsedMs: number | null; code: string }[];
  /** One for each racer or team. */
  codes: string[];
}

export function finishedRound({ rules, round }: Room): FinishedRound {
  const { id, mode, rows, cols, mines } = rules;
  const { number, results } = round!;
  const players = results.flatMap(({ players, place, elapsedMs, code }) =>
    players.map(({ name }) => ({ name, place, elapsedMs, code })),
  );
  return {
    room: id,
    mode,
    round: number,
    rows,
    cols,
    mines,
    players,
    codes: results.map(({ code }) => code),
  };
}
