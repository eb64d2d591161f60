/* Turns what a room's server says into the changes that the table knows from any game. */
import { isOpen } from '../../engine/cell.js';
import type { ClientEvent, RoomClient } from '../../room/client/client.js';
import type { Named } from '../../room/protocol.js';
import { roomSetup } from '../../room/setup.js';
import type { SceneChange } from '../../session/changes.js';
import { configurationKey } from '../../storage/configuration-key.js';
import { UNRANKED } from '../../storage/results.js';
import type { RoomStep } from './step.js';

/** A round begins with its first reveal, which the server has made. */
function movesIn({ mirror, state }: RoomClient, event: ClientEvent, step: RoomStep): SceneChange[] {
  if (step.hasBegun) {
    // Whoever comes back to a round that was given up has nothing to begin.
    if (step.wasGivenUp && state!.phase === 'over') return [];
    const changed = [...mirror.looks.keys()].filter((cell) => isOpen(mirror.looks[cell]));
    const [index, opened] = [mirror.start, changed.length];
    return [{ type: 'move', action: 'reveal', index, changed, opened, isFirst: true }];
  }
  if (event.type !== 'move') return [];
  const { action, cell: index, changes, seat } = event;
  const changed = changes.map(([cell]) => cell);
  const opened = changes.filter(([, look]) => isOpen(look)).length;
  const isOthers = seat !== state!.seat;
  return [{ type: 'move', action, index, changed, opened, isFirst: false, isOthers }];
}

export function changesOf(
  client: RoomClient,
  event: ClientEvent,
  step: RoomStep,
  nameOf: (player: Named) => string,
): SceneChange[] {
  const moves = movesIn(client, event, step);
  const { ending } = client.mirror.condition;
  // A round can also end while the connection is lost.
  if (!ending || !(moves.length || (step.hasEnded && !step.wasGivenUp))) return moves;
  const key = configurationKey(roomSetup(client.state!), null);
  const player = ending.hitBy ? nameOf(ending.hitBy) : undefined;
  return [...moves, { type: 'end', standing: UNRANKED, key, record: null, player }];
}
