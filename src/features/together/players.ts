import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerState } from '../../room/protocol.js';
import { percent } from '../shared/percent.js';
import type { RoomScene } from './scene.js';

type Named = Pick<PlayerState, 'seat' | 'name' | 'colour'>;

/** How a player stands, in a word or a figure. */
export function standingOf(room: RoomScene, player: PlayerState): string {
  const { t, words, state } = room;
  if (!player.isConnected) return t('away');
  if (state.phase === 'playing' && player.status === 'playing') {
    if (state.mode === 'race') return progressText(room, player);
    return player.isReady ? t('wantsToStop') : '';
  }
  if (state.phase === 'playing' && player.status === 'lost') return t('gaveUpRound');
  if (player.isReady) return t('ready');
  return player.place && state.mode === 'race' ? words.time(player.elapsedMs!) : t('notReady');
}

/** Progress is rounded down, so that only a finish is 100%. */
export function progressText(room: RoomScene, player: Pick<PlayerState, 'opened'>): string {
  return percent(room.words, Math.floor(room.progressOf(player) * 100) / 100);
}

export function playerName(room: RoomScene, player: Named): TemplateResult {
  const isYou = player.seat === room.state.seat;
  return html`<span class="player-name player-${player.colour} ${isYou ? 'is-you' : ''}"
    ><bdi>${room.nameOf(player)}</bdi
    >${isYou ? html`<span class="you">${room.t('you')}</span>` : nothing}</span
  >`;
}

export function placeBadge(room: RoomScene, place: number | null): unknown {
  if (!place || room.state.mode === 'coop') return nothing;
  return html`<b class="place" role="img" aria-label=${room.t('rank', { place })}>${place}</b>`;
}

/**
 * The list may be cut to its first `most`, so those who still play come first, led by the
 * player. Progress changes no order, so that no line moves under the eye.
 */
export function playerList(room: RoomScene, isNarrow = false, most?: number): TemplateResult {
  // Where names have little room, it goes without saying who is not ready.
  const brief = (text: string) => (isNarrow && text === room.t('notReady') ? '' : text);
  const { players, mode } = room.state;
  const rank = ({ status, seat, place }: PlayerState) =>
    status === 'playing' ? -1 - Number(seat === room.state.seat) : (place ?? 99);
  const sorted = [...players].sort((a, b) => rank(a) - rank(b)).slice(0, most);
  // The panel lists the results above, so its players show no place or progress.
  const isPlain = !isNarrow && room.state.results.length > 0;
  const line = (player: PlayerState) =>
    html`<li part="player" class="player player-${player.colour}">
      ${placeBadge(room, player.place)} ${playerName(room, player)}
      <span class="standing">${brief(standingOf(room, player))}</span>
      ${mode === 'race' && player.status ? html`<progress aria-hidden="true" .value=${room.progressOf(player)}></progress>` : nothing}
    </li>`;
  return html`<ul part="players" class="players" aria-label=${room.t('players')}>
    ${sorted.map((player) => line(isPlain ? { ...player, place: null, status: null } : player))}
  </ul>`;
}
