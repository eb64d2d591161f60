import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { MAX_NAME_LENGTH, tidyName } from '../../engine/player-name.js';
import { MODES, type Result, type RoomMode } from '../../room/protocol.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { ClosePanel, FeatureContext, Panel } from '../feature.js';
import type { RoomRequest } from '../services.js';
import { CopyBox } from '../shared/copy-box.js';
import {
  buttonRow,
  choiceButton,
  feedback,
  onEnter,
  paragraph,
  textButton,
} from '../shared/fields.js';
import { buildLink, linkBase } from '../shared/links.js';
import { panelMessages } from '../shared/messages.js';
import { readCode, watch } from '../shared/requests.js';
import { scrollWithin } from '../shared/scroll-within.js';
import { readyButton, waitingLine } from './extras.js';
import { roomMessages } from './messages.js';
import { placeBadge, playerList, playerName, progressText } from './players.js';
import type { RoomScene } from './scene.js';

/** What the panel asks of the feature. */
interface Rooms {
  /** The player's name as the panel opens. It stays so, since tidying it would move the caret. */
  readonly firstName: string;
  current(): RoomScene | undefined;
  isEntering(): boolean;
  /** Why the last room refused the player, in their language. */
  problemText(): string;
  enter(to: RoomRequest): Promise<boolean>;
  leave(): void;
}

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

/** The room's phase if the player has a part in a round that is not over, and otherwise empty. */
function stageOf(room: RoomScene | undefined): string {
  return room?.client.you.status === 'playing' ? room.state.phase : '';
}

function resultLine(context: FeatureContext, room: RoomScene, result: Result): TemplateResult {
  const { t, words, state } = room;
  const { players, place, elapsedMs, code } = result;
  const name = players.map((player) => room.nameOf(player)).join(', ');
  const standing = place ? words.time(elapsedMs!) : progressText(room, result);
  const ending = place && state.mode === 'race' ? t('placed', { place, time: standing }) : standing;
  const onClick = () => {
    // The loader reports a part that did not load.
    watch(context, readCode(context, code), 'player', `${name}: ${ending}`).catch(() => undefined);
    // The next round would cut the replay short.
    room.client.setReady(false);
  };
  const label = t('watch', { name });
  const watchButton = { part: 'panel-button watch-button', label, icon: ICONS.play, onClick };
  return html`<li>
    ${placeBadge(room, place)}
    <span class="names">${players.map((player) => playerName(room, player))}</span>
    <span class="standing">${standing}</span>
    ${offers(context.table.config, 'replay') ? button(watchButton) : nothing}
  </li>`;
}

/** Outside a room, the panel makes or joins one. Inside, it has the invitation, players and results. */
export function roomPanel(context: FeatureContext, rooms: Rooms, close: ClosePanel): Panel {
  const { table, configuration, screen, host } = context;
  const t = screen.translator({ ...roomMessages, ...panelMessages });
  const copyBox = new CopyBox(screen);
  const problemLine = createRef<HTMLElement>();
  const inviteButton = createRef<HTMLElement>();
  let pasted = '';
  let stage = stageOf(rooms.current());

  async function enter(to: RoomRequest): Promise<void> {
    if (rooms.isEntering()) return;
    const hasEntered = await rooms.enter(to);
    if (hasEntered) void screen.focus(inviteButton);
    await scrollWithin(screen, hasEntered ? inviteButton : problemLine);
  }

  function copyLink(id: string): void {
    const base = linkBase(table.config, host.ownerDocument);
    void copyBox.copy(base ? buildLink(base, 'room', id) : id);
  }

  function nameField(): unknown {
    if (table.config.playerName) return nothing;
    return html`<label class="setting">
      <span>${t('yourName')}</span>
      <input
        name="nickname"
        autocomplete="nickname"
        dir="auto"
        maxlength=${MAX_NAME_LENGTH}
        .value=${rooms.firstName}
        @input=${(event: Event) => configuration.saveSettings({ playerName: tidyName(valueOf(event)) })}
      />
    </label>`;
  }

  function outside(): TemplateResult {
    const { rows, cols, mines } = table.shown.setup;
    const join = () => void enter({ room: pasted });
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
      ${paragraph('aside', rooms.isEntering() && t('connecting'))}`;
  }

  function inside(room: RoomScene): TemplateResult {
    const { id, results, mode } = room.state;
    return html`${paragraph('notice', !room.client.isConnected && t('connectionLost'))}
      ${
        results.length
          ? html`<h3>${t('results')}</h3>
              <ol class="results">
                ${results.map((result) => resultLine(context, room, result))}
              </ol>`
          : nothing
      }
      <div class="actions">
        ${readyButton(room, 'panel-button')}
        ${textButton(t('invite'), () => copyLink(id), 'invite-button', { directive: ref(inviteButton) })}
      </div>
      ${copyBox.render()}
      <p class="aside">${stageOf(room) ? t(`${mode}About`) : waitingLine(room)}</p>
      <h3>${t('players')}</h3>
      ${playerList(room)}
      ${buttonRow(textButton(t('leaveRoom'), () => close(rooms.leave), 'leave-button'))}`;
  }

  return {
    outlastsScenes: true,

    title() {
      const room = rooms.current();
      const { words } = screen;
      return room ? `${t(room.state.mode)} · ${words.boardName(room.setup)}` : words.t('together');
    },

    /** Closes the panel when a round is about to begin, and for a replay. */
    onChange() {
      const room = rooms.current();
      const isStarting = ![stage, ''].includes(stageOf(room));
      stage = stageOf(room);
      if (isStarting || (room && table.shown.status === 'replaying'))
        close(() => screen.returnFocusTo(null));
    },

    render() {
      const room = rooms.current();
      return html`${nameField()} ${room ? inside(room) : outside()}
      ${feedback(problemLine, rooms.problemText(), true)}`;
    },
  };
}
