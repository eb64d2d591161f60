/* The card that stands over the board before a round, and after it. */
import { html, nothing, type TemplateResult } from 'lit';
import { isSameSettings } from '../../room/protocol.js';
import { lineIcon } from '../../view/art.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import { action, roundButtons, waitingLine } from './actions.js';
import { ROOM_ICONS } from './icons.js';
import { playerList } from './player-list.js';
import type { RoomScene } from './scene.js';
import { changeLine, settingsName } from './settings.js';

const line = (text: string) => (text ? html`<p>${text}</p>` : nothing);

/** One who has a host's room to themselves is ranked by the host, if at all. */
const isSolo = ({ state }: RoomScene) => state.isFixed && state.players.length === 1;

function buttons(room: RoomScene): TemplateResult {
  const { controls, isAlone, client, state, t } = room;
  const isInviting = isAlone && !client.isUnderWay && room.isOpen;
  const label = t(isInviting ? 'inviteFriends' : state.results.length ? 'results' : 'room');
  const opener = controls.offers('together')
    ? action(label, controls.showRoom, `room-button ${isInviting ? 'primary' : ''}`)
    : nothing;
  return html`<div class="room-actions">${roundButtons(room)} ${opener}</div>`;
}

/** Names the next round, and opens the choice of it. */
function nextChoice(room: RoomScene, text: string): TemplateResult {
  const { controls, isOpen } = room;
  if (!isOpen || !(controls.offers('levels') || controls.offers('together')))
    return html`<b>${text}</b>`;
  const onClick = controls.showChoice;
  return button({ part: 'choice-button', label: text, text, icon: ICONS.levels, onClick });
}

/** Who has won the race, or who hit the team's last mine. */
export function outcomeLine(room: RoomScene): string {
  const { state, field, t } = room;
  const hitBy = field.condition.ending?.hitBy;
  if (hitBy) return t('mineHit', { name: room.nameOf(hitBy) });
  const winner = [...state.players, ...state.departed].find(({ place }) => place === 1);
  const isOthers = state.mode === 'race' && winner && winner.seat !== state.seat;
  return isOthers ? t('winner', { name: room.nameOf(winner) }) : '';
}

export function lobbyCard(room: RoomScene): TemplateResult {
  const { state, client } = room;
  const name = settingsName(room, client.isUnderWay ? state : state.next);
  return html`<div class="card room-card is-centred is-urgent stays">
    <div class="result">${client.isUnderWay ? name : nextChoice(room, name)}</div>
    ${line(outcomeLine(room))} ${line(changeLine(room))} ${line(waitingLine(room))} ${buttons(room)}
    ${playerList(room)}
  </div>`;
}

export function resultCard(room: RoomScene): TemplateResult {
  const { state, status, t } = room;
  const isWinner = status === 'won' && room.place === 1 && !isSolo(room);
  const deadline = state.endsAt ? t('endsIn', { count: room.secondsUntil(state.endsAt) }) : '';
  const next = t('upNext', { choice: settingsName(room, state.next) });
  return html`<div class="card room-card ${status === 'won' ? 'is-centred' : ''}">
    <div part="result" class="result">
      ${isWinner ? html`<span class="trophy">${lineIcon(ROOM_ICONS.cup)}</span>` : nothing}
      ${room.verdict}
    </div>
    ${line(outcomeLine(room))} ${line(deadline)}
    ${isSameSettings(state, state.next) ? nothing : line(changeLine(room))} ${buttons(room)}
    ${isSolo(room) ? nothing : playerList(room)} ${room.isOpen ? nextChoice(room, next) : nothing}
  </div>`;
}

/** During a round, everyone's whole names wait behind the status line's button. */
export function quietCard(room: RoomScene): TemplateResult {
  return html`<div class="card room-card is-quiet">
    <div class="result">${settingsName(room, room.state)}</div>
    ${buttons(room)} ${playerList(room)}
  </div>`;
}
