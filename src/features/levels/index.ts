import { html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS, type BoardSize } from '../../engine/levels.js';
import type { BoardChoice } from '../../storage/settings.js';
import { isCount } from '../../storage/values.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { checkbox, panelTranslator, textButton } from '../shared/fields.js';
import { SizeFields } from '../shared/size-fields.js';
import { levelMessages } from './messages.js';

/** The tick for no guessing, kept while the menu is closed, since the host's board cannot take it. */
interface Memory {
  noGuess?: boolean;
}

/** The size of the current game if it is a custom one, else the last that was. */
function lastCustomSize({ table: { own }, configuration }: FeatureContext): BoardSize {
  const { customRows: rows, customCols: cols, customMines: mines } = configuration.saved;
  const isSaved = levelOf(own.setup) && isCount(rows) && isCount(cols) && isCount(mines);
  return isSaved ? { rows, cols, mines } : own.setup;
}

/** The three levels, the host's board, and a custom size. */
class LevelsPanel implements Panel {
  readonly #context: FeatureContext;
  readonly #close: ClosePanel;
  readonly #custom: SizeFields<keyof BoardSize>;
  readonly #memory: Memory;
  #noGuess: boolean;

  constructor(context: FeatureContext, memory: Memory, close: ClosePanel) {
    const { configuration } = context;
    const { own, config } = context.table;
    this.#memory = memory;
    this.#close = close;
    this.#context = context;
    this.#custom = new SizeFields(context.screen, lastCustomSize(context), [
      'rows',
      'cols',
      'mines',
    ]);
    const asked =
      configuration.choice?.noGuess ?? memory.noGuess ?? (own.setup.noGuess && !own.setup.daily);
    this.#noGuess = asked && config.board.noGuess === null;
  }

  title(): string {
    return this.#context.screen.words.language.translator(levelMessages)('chooseBoard');
  }

  render(): TemplateResult {
    const context = this.#context;
    const t = context.screen.words.language.translator(levelMessages);
    const { words } = context.screen;
    const { configuration } = context;
    const { config, game, own } = context.table;
    const hostBoard = config.board.isSet ? config.board : null;
    const isOnHosts = Boolean(hostBoard && !configuration.choice);
    const startCustom = () => {
      const size = this.#custom.read();
      if (!size) return;
      const { rows, cols, mines } = size;
      configuration.saveSettings({ customRows: rows, customCols: cols, customMines: mines });
      this.#start(size);
    };
    // The size of a board that is given as a code is not known here.
    const hostSize = hostBoard?.game ? null : hostBoard;
    return html`${game.source && own.isUnderWay ? html`<p class="notice">${t('levelEndsGame')}</p>` : nothing}
      ${hostBoard ? this.#choice(t('hostBoard'), hostSize, isOnHosts, () => this.#choose(null)) : nothing}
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

  /** The tick applies at once to an unbegun board of the player's choice, and else to their next. */
  #setNoGuess(noGuess: boolean): void {
    const { table, configuration } = this.#context;
    const { config, own, game } = table;
    this.#noGuess = this.#memory.noGuess = noGuess;
    if (!configuration.choice && config.board.isSet) return;
    const { rows, cols, mines } = configuration.choice ?? own.setup;
    if (own.field.layout || game.source) configuration.choose({ rows, cols, mines, noGuess });
    else table.choose({ rows, cols, mines, noGuess });
  }

  #start({ rows, cols, mines }: BoardSize): void {
    this.#choose({ rows, cols, mines, noGuess: this.#noGuess });
  }

  #choose(choice: BoardChoice | null): void {
    const { table, confirm } = this.#context;
    this.#close(() => confirm('choose-board', () => table.choose(choice)));
  }
}

export default (context: FeatureContext): Feature => {
  const memory: Memory = {};
  return { panel: (close) => new LevelsPanel(context, memory, close) };
};
