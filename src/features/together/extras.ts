/* What a room shows on the board and under it. */
import { html, nothing, type TemplateResult } from 'lit';
import { FLAG } from '../../engine/cell.js';
import { button } from '../../view/button.js';
import type { Decoration } from '../../view/cell.js';
import { playerList } from './players.js';
import type { RoomScene } from './scene.js';

export function readyButton(room: RoomScene, part = ''): TemplateResult {
  const { client, status, state, t } = room;
  const isOn = client.isReady;
  const label = status === 'playing' ? 'giveUp' : status === 'preparing' ? 'imReady' : 'rematch';
  const text = t(isOn ? 'takeBackReady' : label);
  const isLead = !isOn && label !== 'giveUp';
  return button({
    part: `ready-button ${isLead ? 'primary' : ''} ${part}`,
    label: text,
    text,
    disabled: state.phase === 'countdown',
    onClick: () => client.setReady(!isOn),
  });
}

function roomButtons(room: RoomScene, showRoom?: () => void): TemplateResult {
  const text = room.t(room.state.results.length ? 'results' : 'room');
  const opener = showRoom && button({ part: 'room-button', label: text, text, onClick: showRoom });
  return html`${readyButton(room)} ${opener}`;
}

/** What the room is waiting for. */
export function waitingLine({ state, client, status, t }: RoomScene): string {
  if (state.phase === 'playing' && status === 'preparing') return t('nextRound');
  if (!client.isReady) return t('readyRule');
  const isAwaited = state.players.some(({ isConnected, isReady }) => isConnected && !isReady);
  return t(isAwaited || state.phase === 'playing' ? 'waitingForOthers' : 'dealing');
}

export function cover(room: RoomScene, showRoom?: () => void): unknown {
  const { state, client, field, t } = room;
  if (client.frozenMs) {
    const count = room.secondsUntil(field.condition.frozenUntil);
    return html`<div part="freeze" class="freeze"><b>${t('frozen', { count })}</b></div>`;
  }
  if (room.status !== 'preparing') return undefined;
  if (state.phase === 'countdown' && client.you.status) {
    const count = room.secondsUntil(state.startsAt);
    return html`<div
      part="countdown"
      class="countdown"
      role="img"
      aria-label=${t('startsIn', { count })}
    >
      <b>${count}</b>
    </div>`;
  }
  return html`<div part="cover" class="cover lobby">
    <b>${t(state.mode)}</b>
    <p>${waitingLine(room)}</p>
    <div>${roomButtons(room, showRoom)}</div>
  </div>`;
}

/** A room's summary takes the place of the best time and the result. */
export function summary(room: RoomScene, showRoom?: () => void): TemplateResult {
  const { state, field, status, t } = room;
  const endsIn = state.endsAt && t('endsIn', { count: room.secondsUntil(state.endsAt) });
  const lives =
    state.mode === 'coop' && status === 'playing' && t('lives', { count: field.condition.lives });
  return html`<div class="room-summary">
    ${field.isOver ? html`<div part="result" class="result">${room.verdict}</div>` : nothing}
    ${field.isOver ? html`<div class="room-actions">${roomButtons(room, showRoom)}</div>` : nothing}
    ${lives || endsIn ? html`<b>${lives || endsIn}</b>` : nothing} ${playerList(room, true)}
  </div>`;
}

export function decorate(room: RoomScene, index: number): Decoration | undefined {
  const { field, state, client, pointers, t } = room;
  const parts = [];
  let label;
  let content;
  if (field.pressed.has(index)) parts.push('pressed');
  if (field.looks[index] === FLAG && state.mode === 'coop' && !field.isOver) {
    const colour = field.flags.get(index) ?? client.you.colour;
    const owner = state.players.find((player) => player.colour === colour);
    parts.push(`player-${colour}`);
    if (owner && owner !== client.you) label = room.nameOf(owner);
  }
  if (field.hits.has(index)) {
    parts.push('hit');
    label = t('hitCell');
  }
  for (const [seat, cell] of pointers) {
    const player =
      cell === index && state.players.find((each) => each.seat === seat && each.isConnected);
    if (!player || content) continue;
    parts.push(`pointer pointer-${player.colour}`);
    content = player.name ? [...player.name][0] : `#${player.colour + 1}`;
  }
  return parts.length ? { part: parts.join(' '), label, content } : undefined;
}
