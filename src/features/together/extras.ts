/* What a room shows over the board and around it. */
import { html } from 'lit';
import { lineIcon } from '../../view/art.js';
import type { Extras } from '../../view/layer.js';
import { lobbyCard, quietCard, resultCard } from './card.js';
import { ROOM_ICONS } from './icons.js';
import { rivals } from './rivals.js';
import type { RoomScene } from './scene.js';

function isInLobby({ status, state, client }: RoomScene): boolean {
  return status === 'preparing' && !(state.phase === 'countdown' && client.you?.status);
}

function cover(room: RoomScene): unknown {
  const { state, client, field, t } = room;
  if (client.frozenMs) {
    const count = room.secondsUntil(field.condition.frozenUntil);
    return html`<div part="freeze" class="freeze"><b>${t('frozen', { count })}</b></div>`;
  }
  if (room.status !== 'preparing') return undefined;
  if (isInLobby(room)) return html`<div part="cover" class="cover lobby"></div>`;
  const count = room.secondsUntil(state.startsAt);
  const label = t('startsIn', { count });
  return html`<div part="countdown" class="countdown" role="img" aria-label=${label}>
    <b>${count}</b>
  </div>`;
}

/** A team's lives, or the seconds to a race's deadline. */
function readout(room: RoomScene): unknown {
  const { state, status, field, t, words } = room;
  const isCoop = state.mode === 'coop';
  if (status !== 'playing' || !(isCoop || state.endsAt)) return undefined;
  const count = isCoop ? field.condition.lives : room.secondsUntil(state.endsAt!);
  const [part, icon, label] = isCoop
    ? ['lives', ROOM_ICONS.heart, t('lives', { count })]
    : ['deadline', ROOM_ICONS.finish, t('endsIn', { count })];
  return html`<div
    part="readout ${part}"
    class="readout ${part}"
    role="img"
    aria-label=${label}
    title=${label}
  >
    <span aria-hidden="true">${lineIcon(icon)}${words.language.number(count)}</span>
  </div>`;
}

/** Before a round and after it, a card has everyone. During it the status line has, and the card gives way to any notes. */
export function roomExtras(room: RoomScene, hasNotes: boolean): Extras {
  if (room.isWatching) return { besideCounter: readout(room), status: room.hitLine() };
  if (room.field.isOver) return { ending: resultCard(room) };
  if (isInLobby(room)) return { cover: cover(room), note: lobbyCard(room) };
  return {
    cover: cover(room),
    besideCounter: readout(room),
    status: rivals(room),
    note: hasNotes ? undefined : quietCard(room),
  };
}
