/* What a watcher sees: the invitation, the standings as they change, and the podium. */
import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerState } from '../../room/protocol.js';
import { button } from '../../view/button.js';
import type { FeatureContext } from '../feature.js';
import { action } from './actions.js';
import { outcomeLine } from './card.js';
import type { Entrance } from './entrance.js';
import { teamQuestion } from './giving-up.js';
import { ROOM_ICONS } from './icons.js';
import { Invitation } from './invitation.js';
import { placeBadge, playerLine, playerName, score, standings } from './player-list.js';
import { watchButton } from './results.js';
import type { RoomScene } from './scene.js';
import { changeLine, settingsName } from './settings.js';

const PODIUM_STEPS = 3;

/** More players than this stand in two columns. */
const ONE_COLUMN = 8;

function headline(room: RoomScene): string {
  const { state, field, t } = room;
  if (room.connectionLine) return room.connectionLine;
  if (state.phase === 'countdown')
    return t('startsIn', { count: room.secondsUntil(state.startsAt) });
  if (state.phase === 'lobby') return changeLine(room) || t('readyRule');
  const outcome = state.phase === 'over' && (outcomeLine(room) || t('roundOver'));
  if (field.status === 'won') return room.verdict;
  if (outcome) return field.hit < 0 ? outcome : `${outcome} ${room.verdict}`;
  if (state.mode === 'coop') return teamQuestion(room) || t('coopAbout');
  const deadline = state.endsAt && t('endsIn', { count: room.secondsUntil(state.endsAt) });
  return room.hitLine() || deadline || t('go');
}

export function createWall(context: FeatureContext, entrance: Entrance) {
  const { table } = context;
  const invitation = new Invitation(context);

  /** The keys must not go on to a page that the wall hides. */
  function onFocusOut({ relatedTarget, currentTarget }: FocusEvent): void {
    const root = (currentTarget as Node).getRootNode();
    if (relatedTarget && !root.contains(relatedTarget as Node)) entrance.setFilling(false);
  }

  return (room: RoomScene): TemplateResult => {
    const { isFilling = false } = room.client.ticket;
    const { state, status, words, t } = room;
    const isOver = state.phase === 'over';
    const isRace = state.mode === 'race';
    const players = standings(room, true);
    const winners = players.filter(({ place }) => isOver && isRace && place).slice(0, PODIUM_STEPS);
    const replayOf = ({ seat }: PlayerState) => {
      const result = state.results.find((each) => each.players[0].seat === seat);
      return result?.mode === 'race' ? watchButton(context, room, result) : nothing;
    };
    const step = (player: PlayerState) =>
      html`<li part="player" class="step step-${player.place}">
        ${playerName(room, player)}
        <div>
          ${placeBadge(room, player.place)} ${words.time(player.elapsedMs!)} ${score(room, player)}
          ${replayOf(player)}
        </div>
      </li>`;
    const others = players.slice(winners.length);
    const looks = [
      isFilling && 'is-filling',
      (table.shown !== room || status !== 'preparing') && 'has-board',
      players.length > ONE_COLUMN && 'is-crowd',
    ];
    const teamResult = state.results.find(({ mode }) => mode === 'coop');
    const fill = { label: t('fillWindow'), icon: ROOM_ICONS.fill, pressed: isFilling };
    return html`<section
      part="wall"
      class="wall ${looks.filter(Boolean).join(' ')}"
      aria-label=${t('watchRoom')}
      @focusout=${onFocusOut}
    >
      <div class="wall-head">
        <h2>${settingsName(room, state)}</h2>
        <p class="wall-line">${headline(room)}</p>
      </div>
      <div class="wall-players" role="group" aria-label=${t('players')} tabindex="0">
        ${
          winners.length
            ? html`<ol part="podium" class="podium">
                ${winners.map(step)}
              </ol>`
            : nothing
        }
        <ul part="players" class="players">
          ${others.map((player) => playerLine(room, player, true, replayOf(player)))}
        </ul>
      </div>
      <div class="wall-invitation">
        ${invitation.qrCode(state.id)}
        <p>
          <b>${t('scanToJoin')}</b>
          <small dir="ltr">${invitation.linkTo(state.id) ?? state.id}</small>
        </p>
      </div>
      <div class="room-actions">
        ${watchButton(context, room, teamResult)}
        ${action(t('join'), () => void entrance.enter({ room: state.id }), 'panel-button join-button')}
        ${action(t('leaveRoom'), () => entrance.leave(), 'panel-button leave-button')}
        ${button({ part: 'panel-button fill-button', ...fill, onClick: () => entrance.setFilling(!isFilling) })}
      </div>
      ${entrance.problem ? html`<p class="notice">${entrance.problemText}</p>` : nothing}
    </section>`;
  };
}
