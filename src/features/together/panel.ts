import { html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { MAX_NAME_LENGTH, tidyName } from '../../engine/player-name.js';
import { MODES, type RoomMode } from '../../room/protocol.js';
import { ICONS } from '../../view/icons.js';
import type { ClosePanel, FeatureContext, Panel } from '../feature.js';
import type { RoomRequest } from '../services.js';
import {
  buttonRow,
  choiceButton,
  feedback,
  onEnter,
  paragraph,
  textButton,
} from '../shared/fields.js';
import { panelMessages } from '../shared/messages.js';
import { scrollWithin } from '../shared/scroll-within.js';
import { roundButtons, waitingLine } from './actions.js';
import type { Entrance } from './entrance.js';
import { Invitation } from './invitation.js';
import { roomMessages } from './messages.js';
import { playerList } from './player-list.js';
import { resultList } from './results.js';
import type { RoomScene } from './scene.js';
import { changeLine, modeChoice, settingsName } from './settings.js';
import { visitIn, type Visit } from './visit.js';

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

/** Outside a room, the panel makes or joins one. Inside, it has the invitation, players and results. */
export function roomPanel(
  context: FeatureContext,
  entrance: Entrance,
  close: ClosePanel,
  offerSeat: (visit: Visit) => void,
): Panel {
  const { table, configuration, screen } = context;
  const t = screen.translator({ ...roomMessages, ...panelMessages });
  const invitation = new Invitation(context);
  const problemLine = createRef<HTMLElement>();
  // The field keeps what is typed, since tidying it would move the caret.
  const firstName = entrance.ownName;
  let pasted = '';
  /** It is decided once, so that the QR code stays where it is as friends arrive. */
  let invitesFirst: boolean | undefined;

  async function enter(to: RoomRequest): Promise<void> {
    if (entrance.isEntering) return;
    if (!(await entrance.enter(to))) return scrollWithin(screen, problemLine);
    await screen.focus('.panel .primary');
  }

  function join(): void {
    const visit = visitIn(pasted);
    if (entrance.seatElsewhere(visit)) close(() => offerSeat(visit));
    else void enter(visit);
  }

  function nameField(): unknown {
    if (table.config.playerName || entrance.room?.state.isNameFixed) return nothing;
    return html`<label class="setting">
      <span>${t('yourName')}</span>
      <input
        name="nickname"
        autocomplete="nickname"
        dir="auto"
        maxlength=${MAX_NAME_LENGTH}
        .value=${firstName}
        @input=${(event: Event) => configuration.saveSettings({ playerName: tidyName(valueOf(event)) })}
      />
    </label>`;
  }

  function outside(problem: unknown): TemplateResult {
    const { rows, cols, mines } = table.shown.setup;
    const modeButton = (mode: RoomMode) => {
      const content = html`<span>${t(mode)}</span> <small>${t(`${mode}About`)}</small>`;
      return choiceButton(content, () => enter({ mode }), `${mode}-button`, { look: 'mode' });
    };
    return html`<h3>
        ${t('newRoom')} <small>${t('boardSize', { rows, cols, count: mines })}</small>
      </h3>
      ${MODES.map(modeButton)}
      <h3 id="join-room">${t('joinByLink')}</h3>
      <div class="fields">
        <input
          name="room"
          aria-labelledby="join-room"
          autocomplete="off"
          spellcheck="false"
          dir="ltr"
          @input=${(event: Event) => (pasted = valueOf(event))}
          @keydown=${onEnter(join)}
        />
        ${textButton(t('join'), join, 'join-button')}
      </div>
      ${paragraph('aside', entrance.isEntering && t('connecting'))} ${problem}`;
  }

  function levelButton({ controls, state, words }: RoomScene): unknown {
    if (!controls.offers('levels')) return nothing;
    const name = words.boardName(state.next);
    const more = { icon: ICONS.levels, label: words.t('levels', { name }) };
    return buttonRow(textButton(name, () => close(controls.showChoice), 'choice-button', more));
  }

  function inside(room: RoomScene, problem: unknown): TemplateResult {
    const { client, state, isAlone } = room;
    invitesFirst ??= isAlone && !client.isUnderWay;
    const choosing = html`<h3>${t('nextChoice')}</h3>
      ${levelButton(room)} ${modeChoice(room)}`;
    const inviting =
      room.isOpen &&
      html`<h3>${t('inviteFriends')}</h3>
        ${invitation.render(state.id, isAlone)}`;
    return html`${paragraph('notice', room.connectionLine)} ${(invitesFirst && inviting) || nothing}
      ${buttonRow(roundButtons(room, 'panel-button'))} ${paragraph('aside', changeLine(room))}
      ${paragraph('aside', waitingLine(room))}
      ${state.results.length ? resultList(context, room) : nothing}
      <h3>${t('players')}</h3>
      ${playerList(room, !state.results.length)} ${room.isOpen ? choosing : nothing} ${problem}
      ${(!invitesFirst && inviting) || nothing}
      ${buttonRow(textButton(t('leaveRoom'), () => close(() => entrance.leave()), 'leave-button'))}`;
  }

  return {
    outlastsScenes: true,

    title() {
      const { room } = entrance;
      return room ? settingsName(room, room.state) : screen.words.t('together');
    },

    onChange() {
      const { room } = entrance;
      if (room && (room.isWatching || table.shown.status === 'replaying'))
        close(() => screen.returnFocusTo(null));
    },

    render() {
      const { room, problemText } = entrance;
      const problem = feedback(problemLine, problemText, true);
      return html`${nameField()} ${room ? inside(room, problem) : outside(problem)}`;
    },
  };
}
