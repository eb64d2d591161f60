import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerState } from '../../room/protocol.js';
import type { Words } from '../../view/words.js';
import type { RoomScene } from './scene.js';

type Named = Pick<PlayerState, 'seat' | 'name' | 'colour'>;

/** How a player stands, in a word or a figure. */
export function standingOf(game: RoomScene, words: Words, player: PlayerState): string {
  const { t, state } = game;
  if (!player.isConnected) return t('away');
  if (state.phase === 'playing' && player.status === 'playing') {
    if (state.mode === 'race') return progressText(game, words, player);
    return player.isReady ? t('wantsToStop') : '';
  }
  if (state.phase === 'playing' && player.status === 'lost') return t('gaveUpRound');
  if (player.isReady) return t('ready');
  return player.place && state.mode === 'race' ? words.time(player.elapsedMs!) : t('notReady');
}

/** Rounded down, so that only a finish is 100%. */
export function progressText(
  game: RoomScene,
  words: Words,
  { opened }: Pick<PlayerState, 'opened'>,
): string {
  return words.percent(Math.floor(game.progressOf({ opened }) * 100) / 100);
}

export function playerName(game: RoomScene, player: Named): TemplateResult {
  const isYou = player.seat === game.state.seat;
  return html`<span class="player-name player-${player.colour} ${isYou ? 'is-you' : ''}"
    ><bdi>${game.nameOf(player)}</bdi
    >${isYou ? html`<span class="you">${game.t('you')}</span>` : nothing}</span
  >`;
}

export function placeBadge(game: RoomScene, place: number | null): unknown {
  if (!place || game.state.mode === 'coop') return nothing;
  return html`<b class="place" role="img" aria-label=${game.t('rank', { place })}>${place}</b>`;
}

/**
 * Under the board only the first lines may show, so they are those who still play, the player first.
 * Progress changes no order, so that no line moves under the eye.
 */
export function playerList(game: RoomScene, words: Words, isNarrow = false): TemplateResult {
  // Where names have little room, it goes without saying who is not ready.
  const brief = (text: string) => (isNarrow && text === game.t('notReady') ? '' : text);
  const { players, mode } = game.state;
  const rank = ({ status, seat, place }: PlayerState) =>
    status === 'playing' ? -1 - Number(seat === game.state.seat) : (place ?? 99);
  const sorted = [...players].sort((a, b) => rank(a) - rank(b));
  // The panel has the results above.
  const isPlain = !isNarrow && game.state.results.length > 0;
  return html`<ul part="players" class="players" aria-label=${game.t('players')}>
    ${sorted
      .map((player) => (isPlain ? { ...player, place: null, status: null } : player))
      .map(
        (player) =>
          html`<li part="player" class="player player-${player.colour}">
            ${placeBadge(game, player.place)} ${playerName(game, player)}
            <span class="standing">${brief(standingOf(game, words, player))}</span>
            ${mode === 'race' && player.status ? html`<progress aria-hidden="true" .value=${game.progressOf(player)}></progress>` : nothing}
          </li>`,
      )}
  </ul>`;
}
