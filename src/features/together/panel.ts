import { html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { MAX_NAME_LENGTH } from '../../engine/player-name.js';
import { roomMessages } from './messages.js';
import { MODES, type Result } from '../../room/protocol.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { ClosePanel, FeatureContext, Panel } from '../feature.js';
import type { RoomRequest } from '../services.js';
import { CopyBox } from '../shared/copy-box.js';
import { feedback, onEnter, panelTranslator, textButton } from '../shared/fields.js';
import { buildLink, linkBase } from '../shared/links.js';
import { readCode, watch } from '../shared/requests.js';
import { readyButton, waitingLine } from './extras.js';
import type { RoomScene } from './scene.js';
import { placeBadge, playerList, playerName, progressText } from './players.js';

/** What the panel asks of the feature. */
export interface Rooms {
  readonly game: RoomScene | undefined;
  readonly isEntering: boolean;
  /** Why the last room refused the player, in their language. */
  readonly problem: string;
  name: string;
  enter(to: RoomRequest): Promise<boolean>;
  leave(): void;
}

/** Outside a room it makes or joins one. Inside, it has the invitation, the players and the results. */
export class RoomPanel implements Panel {
  readonly outlastsScenes = true;
  readonly #context: FeatureContext;
  readonly #rooms: Rooms;
  readonly #close: ClosePanel;
  readonly #copyBox: CopyBox;
  readonly #feedback = createRef<HTMLElement>();
  readonly #invite = createRef<HTMLElement>();
  /** The name is given to its field once, so that tidying it never moves the caret. */
  readonly #firstName: string;
  #pasted = '';
  #stage: string;

  constructor(context: FeatureContext, rooms: Rooms, close: ClosePanel) {
    this.#context = context;
    this.#rooms = rooms;
    this.#close = close;
    this.#copyBox = new CopyBox(context.screen);
    this.#firstName = rooms.name;
    this.#stage = this.#stageOfPlay;
  }

  get #t() {
    return this.#context.screen.words.language.translator(roomMessages);
  }

  /** Empty unless the player has a part in a round that is not over. */
  get #stageOfPlay(): string {
    const { game } = this.#rooms;
    return game?.client.you.status === 'playing' ? game.state.phase : '';
  }

  title(): string {
    const { game } = this.#rooms;
    const { words } = this.#context.screen;
    return game
      ? `${this.#t(game.state.mode)} · ${words.boardName(game.setup)}`
      : words.t('together');
  }

  /** Closes the panel when a round is about to begin, and for a replay. */
  onChange(): void {
    const isStarting = ![this.#stage, ''].includes(this.#stageOfPlay);
    this.#stage = this.#stageOfPlay;
    const { table, screen } = this.#context;
    if (!isStarting && !(this.#rooms.game && table.shown.status === 'replaying')) return;
    this.#close(() => screen.returnFocusTo(null));
  }

  render(): TemplateResult {
    const { game, problem } = this.#rooms;
    return html`${this.#nameField()} ${game ? this.#inside(game) : this.#outside()}
    ${feedback(this.#feedback, problem, true)}`;
  }

  #nameField(): unknown {
    if (this.#context.table.config.playerName) return nothing;
    return html`<label class="setting">
      <span>${this.#t('yourName')}</span>
      <input
        name="nickname"
        autocomplete="nickname"
        dir="auto"
        maxlength=${MAX_NAME_LENGTH}
        .value=${this.#firstName}
        @input=${(event: Event) => (this.#rooms.name = (event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  #outside(): TemplateResult {
    const t = this.#t;
    const { table, screen } = this.#context;
    const { rows, cols, mines } = table.shown.setup;
    const join = () => void this.#enter({ room: this.#pasted });
    return html`<h3>
        ${t('newRoom')}
        <small>${panelTranslator(screen.words)('boardSize', { rows, cols, count: mines })}</small>
      </h3>
      ${MODES.map(
        (mode) =>
          html`<button
            type="button"
            part="button panel-button ${mode}-button"
            class="button panel-button choice mode"
            @click=${() => this.#enter({ mode })}
          >
            <span>${t(mode)}</span> <small>${t(`${mode}About`)}</small>
          </button>`,
      )}
      <h3 id="join-room">${t('joinByLink')}</h3>
      <div class="fields">
        <input
          name="room"
          aria-labelledby="join-room"
          autocomplete="off"
          spellcheck="false"
          dir="ltr"
          @input=${(event: Event) => (this.#pasted = (event.target as HTMLInputElement).value)}
          @keydown=${onEnter(join)}
        />
        ${textButton(t('join'), join, 'join-button')}
      </div>
      ${this.#rooms.isEntering ? html`<p class="aside">${t('connecting')}</p>` : nothing}`;
  }

  #inside(game: RoomScene): TemplateResult {
    const t = this.#t;
    const { words } = this.#context.screen;
    const { results, mode } = game.state;
    const line = this.#stageOfPlay ? t(`${mode}About`) : waitingLine(game);
    return html`${game.client.isConnected ? nothing : html`<p class="notice">${t('connectionLost')}</p>`}
      ${
        results.length
          ? html`<h3>${t('results')}</h3>
              <ol class="results">
                ${results.map((result) => this.#result(game, result))}
              </ol>`
          : nothing
      }
      <div class="actions">
        ${readyButton(game, 'panel-button')}
        ${textButton(t('invite'), () => this.#copyLink(game), 'invite-button', { ref: this.#invite })}
      </div>
      ${this.#copyBox.render()}
      <p class="aside">${line}</p>
      <h3>${t('players')}</h3>
      ${playerList(game, words)}
      <div class="actions">
        ${textButton(t('leaveRoom'), () => this.#close(() => this.#rooms.leave()), 'leave-button')}
      </div>`;
  }

  #result(game: RoomScene, result: Result): TemplateResult {
    const context = this.#context;
    const { screen, table } = context;
    const { players, place, elapsedMs, code } = result;
    const name = players.map((player) => game.nameOf(player)).join(', ');
    const time = place && screen.words.time(elapsedMs!);
    const ending = !time
      ? progressText(game, screen.words, result)
      : game.state.mode === 'race'
        ? this.#t('placed', { place: place!, time })
        : time;
    const onClick = () => {
      // A part that did not load has been reported.
      watch(context, readCode(context, code), 'player', `${name}: ${ending}`).catch(
        () => undefined,
      );
      // The next round would cut the replay short.
      game.client.setReady(false);
    };
    const watchButton = {
      part: 'panel-button watch-button',
      label: this.#t('watch', { name }),
      icon: ICONS.play,
      onClick,
    };
    return html`<li>
      ${placeBadge(game, place)}
      <span class="names">${players.map((player) => playerName(game, player))}</span>
      <span class="standing"
        >${place ? screen.words.time(elapsedMs!) : progressText(game, screen.words, result)}</span
      >
      ${offers(table.config, 'replay') ? button(watchButton) : nothing}
    </li>`;
  }

  async #enter(to: RoomRequest): Promise<void> {
    const { screen } = this.#context;
    if (this.#rooms.isEntering) return;
    const hasEntered = await this.#rooms.enter(to);
    await (hasEntered ? screen.focus(this.#invite) : screen.scrollTo(this.#feedback));
  }

  #copyLink({ state }: RoomScene): void {
    const { table, host } = this.#context;
    const base = linkBase(table.config, host.ownerDocument);
    void this.#copyBox.copy(base ? buildLink(base, 'room', state.id) : state.id);
  }
}
