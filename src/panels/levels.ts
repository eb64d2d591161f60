import { html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS, type BoardSize } from '../engine/levels.js';
import { checkbox, textButton } from './controls.js';
import { panelTranslator, type Panel, type PanelContext } from './panel.js';
import { SizeFields } from './size-fields.js';

/** The three levels, the host's board, and a custom size. */
export class LevelsPanel implements Panel {
  readonly #context: PanelContext;
  readonly #custom: SizeFields<keyof BoardSize>;
  #noGuess: boolean;

  constructor(context: PanelContext) {
    const { setup } = context.session;
    this.#context = context;
    this.#custom = new SizeFields(context, setup, ['rows', 'cols', 'mines']);
    this.#noGuess = setup.noGuess && !setup.daily && !context.isFixed('noGuess');
  }

  title(): string {
    return panelTranslator(this.#context)('chooseBoard');
  }

  render(): TemplateResult {
    const context = this.#context;
    const t = panelTranslator(context);
    const { hostBoard, choice, words, session } = context;
    const isOnHosts = Boolean(hostBoard && !choice);
    const startCustom = () => {
      const size = this.#custom.read();
      if (size) this.#start(size);
    };
    // The size of a board that is given as a code is not known here.
    const hostSize = hostBoard?.game ? null : hostBoard;
    return html`${hostBoard ? this.#choice(t('hostBoard'), hostSize, isOnHosts, () => context.choose(null)) : nothing}
      ${context.isFixed('noGuess') ? nothing : checkbox(words.t('noGuess'), this.#noGuess, false, (on) => this.#setNoGuess(on))}
      ${LEVEL_NAMES.map((level) =>
        this.#choice(
          words.t(level),
          LEVELS[level],
          !isOnHosts && !session.setup.fixed && levelOf(session.setup) === level,
          () => this.#start(LEVELS[level]),
        ),
      )}
      <h3>${t('custom')}</h3>
      ${this.#custom.render(textButton(t('startGame'), startCustom, 'start-button primary'), startCustom)}`;
  }

  #choice(
    name: string,
    size: BoardSize | null,
    isCurrent: boolean,
    onClick: () => void,
  ): TemplateResult {
    const t = panelTranslator(this.#context);
    return html`<button
      type="button"
      part="button panel-button level"
      class="button panel-button choice"
      aria-current=${isCurrent || nothing}
      @click=${onClick}
    >
      <span>${name}</span>
      <small
        >${size && t('boardSize', { rows: size.rows, cols: size.cols, count: size.mines })}</small
      >
    </button>`;
  }

  /** It applies at once to a board of the player's own that has not been started. */
  #setNoGuess(noGuess: boolean): void {
    const context = this.#context;
    const { rows, cols, mines } = context.session.setup;
    const isPlayers = context.choice ?? !context.hostBoard;
    this.#noGuess = noGuess;
    if (isPlayers && !context.session.field.layout)
      context.choose({ rows, cols, mines, noGuess }, true);
  }

  #start({ rows, cols, mines }: BoardSize): void {
    this.#context.choose({ rows, cols, mines, noGuess: this.#noGuess });
  }
}
