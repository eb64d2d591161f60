import type { RoomClient } from '../../room/client/client.js';
import type { PlayerState, RoomMode, RoomPhase } from '../../room/protocol.js';

export interface RoomPlayer {
  readonly name: string;
  readonly isYou: boolean;
  readonly isReady: boolean;
  readonly isConnected: boolean;
  /** The rounds of this room that they, or their team, finished first. */
  readonly wins: number;
  /** The share of the safe cells that are open, from 0 to 1. */
  readonly progress: number;
  /** Counted from 1. It and `elapsedMs` are `null` until the player has finished. */
  readonly place: number | null;
  readonly elapsedMs: number | null;
}

export interface RoomInfo {
  readonly id: string;
  /** It and the board are what the room has chosen. A choice made during a round is for the next. */
  readonly mode: RoomMode;
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
  readonly phase: RoomPhase;
  /** The latest round, counted from 1; 0 before the first. */
  readonly round: number;
  /** Whether this widget watches, and has no seat. */
  readonly isWatching: boolean;
  readonly players: readonly RoomPlayer[];
}

/** @internal */
export function roomInfoOf(
  client: RoomClient,
  view: { nameOf(player: PlayerState): string; progressOf(player: PlayerState): number },
): RoomInfo {
  const { id, next, phase, round, seat, players } = client.state!;
  const infos = players.map((player) => {
    const { isReady, wins, place, elapsedMs } = player;
    const isYou = player.seat === seat;
    const isConnected = isYou ? client.isConnected : player.isConnected;
    const [name, progress] = [view.nameOf(player), view.progressOf(player)];
    return Object.freeze({ name, isYou, isReady, isConnected, wins, progress, place, elapsedMs });
  });
  const isWatching = seat === null;
  return Object.freeze({ id, ...next, phase, round, isWatching, players: Object.freeze(infos) });
}
