import { NO_CELL } from '../../engine/grid.js';
import type { RoomClient } from '../../room/client/client.js';

/** A copy of how the room stands for the player, since the client's state changes in place. */
export function snapshotOf({ state, mirror, isConnected, isReady }: RoomClient) {
  const { mode, round, seat, players, phase, notice, endsAt } = state!;
  const { status, hit } = mirror;
  const voters = mode === 'coop' ? players.filter(({ wouldStop }) => wouldStop).length : 0;
  const hasPart = players.some((player) => player.seat === seat && player.status);
  return {
    round,
    seat,
    players,
    phase,
    notice,
    endsAt,
    voters,
    hasPart,
    isConnected,
    isReady,
    status,
    hit,
  };
}

export type Snapshot = ReturnType<typeof snapshotOf>;

/** What one event of the client has changed. */
export function stepBetween(before: Snapshot, now: Snapshot) {
  const isNewRound = now.round !== before.round;
  const hasBegun = now.status !== 'ready' && (isNewRound || before.status === 'ready');
  const isOver = now.status === 'won' || now.status === 'lost';
  const hasEnded = isOver && (hasBegun || before.status === 'playing');
  const wasGivenUp = now.status === 'lost' && now.hit === NO_CELL;
  const hasJoined = now.hasPart && (isNewRound || !before.hasPart);
  return { before, now, isNewRound, hasJoined, hasBegun, hasEnded, wasGivenUp };
}

export type RoomStep = ReturnType<typeof stepBetween>;
