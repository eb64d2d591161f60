import { html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS, type BoardSize } from '../../engine/levels.js';
import type { BoardChoice } from '../../storage/settings.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { checkbox, panelTranslator, textButton } from '../shared/fields.js';
import { SizeFields } from '../shared/size-fields.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'openPanel'>;

/** The three levels, the host's board, and a custom size. */
class LevelsPanel implements Panel {
  readonly #context: Context;
  readonly #close: ClosePanel;
  readonly #custom: SizeFields<keyof BoardSize>;
  #noGuess: boolean;

  constructor(context: Context, close: ClosePanel) {
    const { setup } = context.table.game;
    this.#close = close;
    this.#context = context;
    this.#custom = new SizeFields(context.screen, setup, ['rows', 'cols', 'mines']);
    this.#noGuess = setup.noGuess && !setup.daily && context.table.config.board.noGuess === null;
  }

  title(): string {
    return panelTranslator(this.#context.screen.words)('chooseBoard');
  }

  render(): TemplateResult {
    const context = this.#context;
    const t = panelTranslator(context.screen.words);
    const { words } = context.screen;
    const { config, configuration, game } = context.table;
    const hostBoard = config.board.isSet ? config.board : null;
    const isOnHosts = Boolean(hostBoard && !configuration.choice);
    const startCustom = () => {
      const size = this.#custom.read();
      if (size) this.#start(size);
    };
    // The size of a board that is given as a code is not known here.
    const hostSize = hostBoard?.game ? null : hostBoard;
    return html`${hostBoard ? this.#choice(t('hostBoard'), hostSize, isOnHosts, () => this.#choose(null)) : nothing}
      ${config.board.noGuess !== null ? nothing : checkbox(words.t('noGuess'), this.#noGuess, false, (on) => this.#setNoGuess(on))}
      ${LEVEL_NAMES.map((level) =>
        this.#choice(
          words.t(level),
          LEVELS[level],
          !isOnHosts && !game.setup.fixed && levelOf(game.setup) === level,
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
    const t = panelTranslator(this.#context.screen.words);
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
    const { table } = this.#context;
    const { rows, cols, mines } = table.game.setup;
    const isPlayers = table.configuration.choice ?? !table.config.board.isSet;
    this.#noGuess = noGuess;
    if (isPlayers && !table.game.field.layout) table.choose({ rows, cols, mines, noGuess });
  }

  #start({ rows, cols, mines }: BoardSize): void {
    this.#choose({ rows, cols, mines, noGuess: this.#noGuess });
  }

  #choose(choice: BoardChoice | null): void {
    this.#close(() => this.#context.table.choose(choice));
  }
}

export default (context: Context): Feature => ({
  run: () => context.openPanel('levels', (close) => new LevelsPanel(context, close)),
});
