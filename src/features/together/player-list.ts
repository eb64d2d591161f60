/* The players of a room, and how each stands. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Contribution, Named, PlayerState } from '../../room/protocol.js';
import { lineIcon } from '../../view/art.js';
import { ICONS } from '../../view/icons.js';
import { TICK } from '../shared/icons.js';
import { percent } from '../shared/percent.js';
import { hueOf } from './colours.js';
import { ROOM_ICONS } from './icons.js';
import type { RoomScene } from './scene.js';

/** Two names of up to this length fit side by side. */
const HALF_LINE = 10;

/** An icon and a figure, which a screen reader reads as `label`. */
export function figure(icon: string, text: string, label: string, look = ''): TemplateResult {
  return html`<span class="figure ${look}" role="img" aria-label=${label} title=${label}
    >${lineIcon(icon)}${text}</span
  >`;
}

/** Progress is rounded down, so that only a finish is 100%. */
export function progressText({ words }: RoomScene, progress: number): string {
  return percent(words, Math.floor(progress * 100) / 100);
}

/** How a player stands, in a word or a figure. */
export function standingOf(room: RoomScene, player: PlayerState): string {
  const { t, words, state } = room;
  const { status, isReady, isConnected, wouldStop, frozenUntil, elapsedMs } = player;
  const isRace = state.mode === 'race';
  if (isReady && isConnected && !(wouldStop && status === 'playing')) return t('ready');
  if (isRace && elapsedMs !== null) return words.time(elapsedMs);
  if (!isConnected) return t('away');
  if (room.isFrozen(player)) return t('frozen', { count: room.secondsUntil(frozenUntil) });
  if (state.phase === 'playing' && status === 'lost') return t('gaveUpRound');
  if (isRace && status) return progressText(room, room.progressOf(player));
  if (status === 'playing') return wouldStop ? t('wantsToStop') : '';
  return t('notReady');
}

export function playerName(room: RoomScene, player: Named, text = room.nameOf(player)) {
  const isYou = player.seat === room.state.seat;
  return html`<span class="player-name player-${hueOf(player)} ${isYou ? 'is-you' : ''}"
    ><bdi>${text}</bdi>${isYou ? html`<span class="unseen">${room.t('you')}</span>` : nothing}</span
  >`;
}

export function placeBadge({ t }: RoomScene, place: number | null): unknown {
  if (!place) return nothing;
  return html`<b class="place place-${place}" role="img" aria-label=${t('rank', { place })}
    >${place}</b
  >`;
}

export function progressBar(room: RoomScene, player: PlayerState): unknown {
  if (room.state.mode !== 'race' || !player.status) return nothing;
  return html`<progress aria-hidden="true" .value=${room.progressOf(player)}></progress>`;
}

export function frost(room: RoomScene, player: PlayerState): TemplateResult {
  const seconds = room.words.language.number(room.secondsUntil(player.frozenUntil));
  return figure(ROOM_ICONS.frost, seconds, standingOf(room, player));
}

export function score({ t, words }: RoomScene, { wins }: PlayerState): unknown {
  if (!wins) return nothing;
  return figure(ROOM_ICONS.cup, words.language.number(wins), t('wins', { count: wins }), 'wins');
}

export function contributionText({ t }: RoomScene, { opened, flags, hits }: Contribution): string {
  return t('contribution', { opened, flags, hits });
}

function contribution(room: RoomScene, share: Contribution) {
  const { opened, flags, hits } = share;
  const number = (count: number) => room.words.language.number(count);
  const label = contributionText(room, share);
  return html`<span class="figure" role="img" aria-label=${label} title=${label}
    >${lineIcon(ROOM_ICONS.cell)}${number(opened)} ${lineIcon(ICONS.flagMode)}${number(flags)}
    ${lineIcon(ROOM_ICONS.burst)}${number(hits)}</span
  >`;
}

/** The finishers by their places. With `byProgress` the others follow by that, and else keep their order. */
export function standings({ state }: RoomScene, byProgress: boolean): PlayerState[] {
  const isRace = state.mode === 'race';
  return [...state.players, ...state.departed].sort(
    (a, b) =>
      (a.place ?? Infinity) - (b.place ?? Infinity) ||
      (isRace && byProgress ? b.opened - a.opened : 0) ||
      (state.phase === 'lobby' ? b.wins - a.wins : 0),
  );
}

/** How a player did in the latest round, or does. */
function outcomeOf(room: RoomScene, player: PlayerState): unknown {
  const { state, t } = room;
  if (room.isFrozen(player)) return frost(room, player);
  const team = state.mode === 'coop' && state.phase === 'over' ? state.results[0].players : [];
  const share = team.find(({ seat }) => seat === player.seat);
  if (share && player.status) return contribution(room, share);
  const text = state.phase === 'countdown' ? '' : standingOf(room, { ...player, isReady: false });
  return text === t('notReady') ? '' : text;
}

/** Without `showsRound`, it has only what is not among the results. `more` stands at its end. */
export function playerLine(
  room: RoomScene,
  given: PlayerState,
  showsRound: boolean,
  more: unknown = nothing,
): TemplateResult {
  const { state, client, t } = room;
  const player = showsRound ? given : { ...given, status: null, place: null, elapsedMs: null };
  const isReady = standingOf(room, player) === t('ready');
  const isAwaited = player.isConnected && !client.isUnderWay;
  const notReady = isAwaited ? html`<span class="unseen">${t('notReady')}</span>` : nothing;
  return html`<li part="player" class="player ${room.isFrozen(player) ? 'is-frozen' : ''}">
    ${state.mode === 'race' ? placeBadge(room, player.place) : nothing} ${playerName(room, player)}
    ${score(room, player)}
    <span class="standing">
      ${showsRound || !player.isConnected ? outcomeOf(room, player) : nothing}
      ${isReady ? figure(TICK, '', t('ready'), 'ready-mark') : notReady}
    </span>
    ${more} ${state.phase === 'playing' ? progressBar(room, player) : nothing}
  </li>`;
}

/** Everyone, with their whole names. */
export function playerList(room: RoomScene, showsRound = true): TemplateResult {
  const { state } = room;
  const byScore = () => [...state.players].sort((a, b) => b.wins - a.wins);
  const players = showsRound ? standings(room, state.phase === 'over') : byScore();
  const isBrief =
    players.length > 4 &&
    players.every((player) => !player.status && room.nameOf(player).length <= HALF_LINE);
  return html`<ul
    part="players"
    class="players ${isBrief ? 'is-brief' : ''}"
    aria-label=${room.t('players')}
  >
    ${players.map((player) => playerLine(room, player, showsRound))}
  </ul>`;
}
