/* What a room lays over single cells. */
import { FLAG } from '../../engine/cell.js';
import type { Result } from '../../room/protocol.js';
import type { Decoration } from '../../view/cell.js';
import { hueOf } from './colours.js';
import type { RoomScene } from './scene.js';

/** A pointer has room for this many letters of a name. */
const TAG_LETTERS = 2;

export function decorateLive(room: RoomScene, index: number): Decoration | undefined {
  const { field, state, client, pointers, t } = room;
  const parts = [];
  const labels = [];
  let content;
  if (field.pressed.has(index)) {
    parts.push(client.isConnected ? 'pressed pending' : 'pending');
    if (!client.isConnected) labels.push(t('pendingCell'));
  }
  if (field.hits.has(index)) {
    parts.push(index === room.latestHit?.cell ? 'hit fresh' : 'hit');
    labels.push(t('hitCell'));
  }
  if (field.looks[index] === FLAG && state.mode === 'coop' && (!field.isOver || parts.length)) {
    const colour = field.flags.get(index) ?? client.you!.colour;
    const owner = state.players.find((player) => player.colour === colour);
    parts.push(`player-${hueOf({ colour })}`);
    if (owner && owner !== client.you) labels.push(room.nameOf(owner));
  }
  for (const [seat, cell] of pointers) {
    const player =
      cell === index && state.players.find((each) => each.seat === seat && each.isConnected);
    if (!player || content) continue;
    parts.push(`pointer pointer-${hueOf(player)}`);
    content = player.name ? room.shortNameOf(player, TAG_LETTERS) : `#${player.colour + 1}`;
  }
  return parts.length ? { part: parts.join(' '), label: labels.join(', '), content } : undefined;
}

/** A code has a survived hit as a plain flag. In the replay of a result, it is shown for what it was. */
export function decorateReplay(
  room: RoomScene,
  { hits, players }: Result,
  index: number,
  look: number,
): Decoration | undefined {
  const hit = look === FLAG && hits.find(([cell]) => cell === index);
  if (!hit) return undefined;
  const [, colour] = hit;
  const player = players.find((each) => each.colour === colour);
  const label = [room.t('hitCell'), ...(player ? [room.nameOf(player)] : [])].join(', ');
  return { part: `hit player-${hueOf({ colour })}`, label };
}
