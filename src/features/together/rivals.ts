/* The status line during a round. It shows every player, however many there are. */
import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerState } from '../../room/protocol.js';
import { hueOf } from './colours.js';
import { frost, placeBadge, playerName, progressBar, standingOf } from './player-list.js';
import type { RoomScene } from './scene.js';

/** For up to so many players, a layout and the length of a name in it. Any more are bars without names. */
const LAYOUTS = [
  { most: 2, look: 'is-roomy', letters: 18 },
  { most: 4, look: 'is-paired', letters: 9 },
  { most: 8, look: 'is-tight', letters: 6 },
];
const CROWD = { look: 'is-crowd', letters: 12 };

/** The player's own place as the race stands, and who leads it. */
function placeLine(room: RoomScene, racers: PlayerState[]): string {
  const { t, client } = room;
  const leader = racers.reduce((a, b) => (b.place === 1 || b.opened > a.opened ? b : a));
  const place = racers.filter(({ opened }) => opened > (client.you?.opened ?? 0)).length + 1;
  const name = room.shortNameOf(leader, CROWD.letters);
  return `${t('rank', { place })} · ${name} ${standingOf(room, { ...leader, isReady: false, frozenUntil: 0 })}`;
}

export function rivals(room: RoomScene): TemplateResult {
  const { state, t } = room;
  const isYou = ({ seat }: PlayerState) => Number(seat === state.seat);
  // Progress changes no order, so that nothing moves under the eye.
  const players = [...state.players, ...state.departed]
    .filter(({ status }) => status)
    .sort((a, b) => isYou(b) - isYou(a) || a.seat - b.seat);
  const { look, letters } = LAYOUTS.find(({ most }) => players.length <= most) ?? CROWD;
  const isCrowd = look === CROWD.look;
  const isWordy = look === 'is-roomy';
  const chip = (player: PlayerState) => {
    const isFrozen = room.isFrozen(player);
    const isOut = !player.place && (!player.isConnected || player.status === 'lost');
    const hasFigure = look === 'is-paired' && !isOut && !player.place && !player.wouldStop;
    const standing = standingOf(room, player);
    return html`<li
      part="player"
      class="player player-${hueOf(player)} ${isFrozen ? 'is-frozen' : ''} ${isOut ? 'is-out' : ''}"
      title="${room.nameOf(player)} ${standing}"
    >
      <span class=${isCrowd ? 'unseen' : 'chip'}>
        ${state.mode === 'race' ? placeBadge(room, player.place) : nothing}
        ${playerName(room, player, room.shortNameOf(player, letters))}
        ${isFrozen ? frost(room, player) : html`<span class=${isWordy || hasFigure ? 'standing' : 'unseen'}>${standing}</span>`}
      </span>
      ${progressBar(room, player)}
    </li>`;
  };
  // A racer's own chip shows their hit. A team has no progress to show, and so has room for words.
  const news = state.mode === 'coop' || isCrowd ? room.hitLine(CROWD.letters) : '';
  const line = news || (isCrowd && placeLine(room, players));
  return html`<div part="summary" class="rivals ${look}">
    ${line ? html`<div class=${news ? 'hit-line' : ''}>${line}</div>` : nothing}
    ${
      news && !isCrowd
        ? nothing
        : html`<ul part="players" class="players" aria-label=${t('players')}>
            ${players.map(chip)}
          </ul>`
    }
  </div>`;
}
