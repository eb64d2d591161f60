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
  const { state, client, field, t } = room;
  if (!client.isConnected) return t('connectionLost');
  if (state.phase === 'countdown')
    return t('startsIn', { count: room.secondsUntil(state.startsAt) });
  if (state.phase === 'lobby') return changeLine(room) || t('readyRule');
  if (field.isOver) return room.verdict;
  if (state.mode === 'coop') return teamQuestion(room) || t('coopAbout');
  if (state.endsAt) return t('endsIn', { count: room.secondsUntil(state.endsAt) });
  if (state.phase === 'over') return outcomeLine(room) || t('roundOver');
  return room.hitLine() || t('go');
}

export function createWall(context: FeatureContext, entrance: Entrance) {
  const { screen, table } = context;
  const invitation = new Invitation(context);

  const wall = {
    /** Whether it covers the whole window. It does when the player, and not a script, has asked to watch. */
    isFilling: false,

    setFilling(isOn: boolean): void {
      wall.isFilling = isOn;
      screen.update();
    },

    render(room: RoomScene): TemplateResult {
      const { state, status, words, t } = room;
      const isOver = state.phase === 'over';
      const isRace = state.mode === 'race';
      const players = standings(room, true);
      const winners = players
        .filter(({ place }) => isOver && isRace && place)
        .slice(0, PODIUM_STEPS);
      const replayOf = ({ seat }: PlayerState) => {
        const result = state.results.find((each) => each.players[0].seat === seat);
        return result?.mode === 'race' ? watchButton(context, room, result) : nothing;
      };
      const step = (player: PlayerState) =>
        html`<li part="player" class="step step-${player.place}">
          ${playerName(room, player)}
          <div>
            ${placeBadge(room, player.place)} ${words.time(player.elapsedMs!)}
            ${score(room, player)} ${replayOf(player)}
          </div>
        </li>`;
      const others = players.slice(winners.length);
      const looks = [
        wall.isFilling && 'is-filling',
        (table.shown !== room || status !== 'preparing') && 'has-board',
        players.length > ONE_COLUMN && 'is-crowd',
      ];
      const teamResult = state.results.find(({ mode }) => mode === 'coop');
      const fill = { label: t('fillWindow'), icon: ROOM_ICONS.fill, pressed: wall.isFilling };
      return html`<section
        part="wall"
        class="wall ${looks.filter(Boolean).join(' ')}"
        aria-label=${t('watchRoom')}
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
          ${button({ part: 'panel-button fill-button', ...fill, onClick: () => wall.setFilling(!wall.isFilling) })}
        </div>
        ${entrance.problem ? html`<p class="notice">${entrance.problemText}</p>` : nothing}
      </section>`;
    },
  };
  return wall;
}
