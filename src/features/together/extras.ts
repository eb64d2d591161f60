/* What a room shows on the board and under it. */
import { html, nothing, type TemplateResult } from 'lit';
import { FLAG } from '../../engine/cell.js';
import { button } from '../../view/button.js';
import type { Decoration } from '../../view/cell.js';
import type { Words } from '../../view/words.js';
import type { RoomScene } from './scene.js';
import { playerList } from './players.js';

export function readyButton(game: RoomScene, part = ''): TemplateResult {
  const { client, status, state, t } = game;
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

function roomButton(game: RoomScene, showRoom?: () => void): unknown {
  const text = game.t(game.state.results.length ? 'results' : 'room');
  return showRoom && button({ part: 'room-button', label: text, text, onClick: showRoom });
}

/** What the room is waiting for. */
export function waitingLine({ state, client, status, t }: RoomScene): string {
  if (state.phase === 'playing' && status === 'preparing') return t('nextRound');
  if (!client.isReady) return t('readyRule');
  const isAwaited = state.players.some(({ isConnected, isReady }) => isConnected && !isReady);
  return t(isAwaited || state.phase === 'playing' ? 'waitingForOthers' : 'dealing');
}

export function cover(game: RoomScene, showRoom?: () => void): unknown {
  const { state, client, field, t } = game;
  if (client.frozenMs) {
    const count = game.secondsUntil(field.condition.frozenUntil);
    return html`<div part="freeze" class="freeze"><b>${t('frozen', { count })}</b></div>`;
  }
  if (game.status !== 'preparing') return undefined;
  if (state.phase === 'countdown' && client.you.status) {
    const count = game.secondsUntil(state.startsAt);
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
    <p>${waitingLine(game)}</p>
    <div>${readyButton(game)} ${roomButton(game, showRoom)}</div>
  </div>`;
}

/** Takes the place of the best time and the result. */
export function summary(game: RoomScene, words: Words, showRoom?: () => void): TemplateResult {
  const { state, field, status, t } = game;
  const endsIn = state.endsAt && t('endsIn', { count: game.secondsUntil(state.endsAt) });
  const lives =
    state.mode === 'coop' && status === 'playing' && t('lives', { count: field.condition.lives });
  return html`<div class="room-summary">
    ${field.isOver ? html`<div part="result" class="result">${game.verdict}</div>` : nothing}
    ${field.isOver ? html`<div class="room-actions">${readyButton(game)} ${roomButton(game, showRoom)}</div>` : nothing}
    ${lives || endsIn ? html`<b>${lives || endsIn}</b>` : nothing} ${playerList(game, words, true)}
  </div>`;
}

/** `pointers` has each teammate's cell, by seat. */
export function decorate(
  game: RoomScene,
  pointers: Map<number, number>,
  index: number,
): Decoration | undefined {
  const { field, state, client, t } = game;
  const parts = [];
  let label;
  let content;
  if (field.pressed.has(index)) parts.push('pressed');
  if (field.looks[index] === FLAG && state.mode === 'coop' && !field.isOver) {
    const colour = field.flags.get(index) ?? client.you.colour;
    const owner = state.players.find((player) => player.colour === colour);
    parts.push(`player-${colour}`);
    if (owner && owner !== client.you) label = game.nameOf(owner);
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
