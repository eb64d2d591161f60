/* What a room shows on the board and around it. */
import { html, nothing, type TemplateResult } from 'lit';
import { FLAG } from '../../engine/cell.js';
import { lineIcon } from '../../view/art.js';
import { button } from '../../view/button.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import { playerList } from './players.js';
import type { RoomScene } from './scene.js';

const HEART = 'M12 20C2 13 3 5 8 5c2 0 3.3 1.2 4 2.6C12.7 6.2 14 5 16 5c5 0 6 8-4 15z';

/** The status line has room for this many players, or half as many under a deadline. */
const IN_STATUS_LINE = 4;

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

function isInLobby({ status, state, client }: RoomScene): boolean {
  return status === 'preparing' && !(state.phase === 'countdown' && client.you.status);
}

function cover(room: RoomScene): unknown {
  const { state, client, field, t } = room;
  if (client.frozenMs) {
    const count = room.secondsUntil(field.condition.frozenUntil);
    return html`<div part="freeze" class="freeze"><b>${t('frozen', { count })}</b></div>`;
  }
  if (room.status !== 'preparing') return undefined;
  if (!isInLobby(room)) {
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
  return html`<div part="cover" class="cover lobby"></div>`;
}

function lives({ state, status, field, t, words }: RoomScene): unknown {
  if (state.mode !== 'coop' || status !== 'playing') return undefined;
  const count = field.condition.lives;
  return html`<div
    part="readout lives"
    class="readout lives"
    role="img"
    aria-label=${t('lives', { count })}
  >
    <span aria-hidden="true">${lineIcon(HEART)}${words.language.number(count)}</span>
  </div>`;
}

/** Before a round and after it, a card has everyone. During it, the status line has as many as fit. */
export function roomExtras(room: RoomScene, showRoom?: () => void): Extras {
  const { state, field, t } = room;
  const endsIn = state.endsAt
    ? html`<b>${t('endsIn', { count: room.secondsUntil(state.endsAt) })}</b>`
    : nothing;
  const card = (look: string, heading: unknown) =>
    html`<div class="card ${look}">
      ${heading} ${playerList(room, true)} ${endsIn}
      <div class="room-actions">${roomButtons(room, showRoom)}</div>
    </div>`;
  if (field.isOver) {
    const verdict = html`<div part="result" class="result">${room.verdict}</div>`;
    return { ending: card(room.status === 'won' ? 'is-centred' : '', verdict) };
  }
  if (isInLobby(room)) {
    const heading = html`<div class="result">${t(state.mode)}</div>
      <p>${waitingLine(room)}</p>`;
    return { cover: cover(room), note: card('is-centred is-urgent stays', heading) };
  }
  const most = state.endsAt ? IN_STATUS_LINE / 2 : IN_STATUS_LINE;
  const everyone = html`<div class="card is-quiet">${playerList(room, true)}</div>`;
  return {
    cover: cover(room),
    besideCounter: lives(room),
    status: html`<div part="summary" class="rivals">
      ${endsIn} ${playerList(room, true, most)}
    </div>`,
    note: state.players.length > most ? everyone : undefined,
  };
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
