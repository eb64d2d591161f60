import { html, nothing } from 'lit';
import { LEVEL_NAMES, levelOf, LEVELS, type BoardSize } from '../../engine/levels.js';
import { dealingOf, guessingAndLogic, type Dealing } from '../../engine/setup.js';
import type { BoardChoice } from '../../storage/settings.js';
import { isCount } from '../../storage/values.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { choiceButton, paragraph, textButton } from '../shared/fields.js';
import { panelMessages } from '../shared/messages.js';
import { sizeFields } from '../shared/size-fields.js';
import { dealingFields } from './dealing-fields.js';
import { levelMessages } from './messages.js';

/** Remembers the choice about guesses between visits to the menu. The host's board does not store it. */
interface Memory {
  dealing?: Dealing;
}

/** The size of the current game if it is a custom one, or else the last custom size. */
function lastCustomSize({ table: { own }, configuration }: FeatureContext): BoardSize {
  const { customRows: rows, customCols: cols, customMines: mines } = configuration.saved;
  const isSaved = levelOf(own.setup) && isCount(rows) && isCount(cols) && isCount(mines);
  return isSaved ? { rows, cols, mines } : own.setup;
}

/** A scene's chooser counts under a replay too. */
const chooserOf = ({ scenes }: FeatureContext['table']) =>
  scenes.findLast(({ chooser }) => chooser)?.chooser;

/** The three levels, the host's board, and a custom size. */
function levelsPanel(context: FeatureContext, memory: Memory, close: ClosePanel): Panel {
  const { table, configuration, screen, confirm } = context;
  const t = screen.translator({ ...levelMessages, ...panelMessages });
  const custom = sizeFields(screen, lastCustomSize(context), ['rows', 'cols', 'mines']);
  const { setup } = table.own;
  const host = table.config.board;
  const ofGame = { noGuess: setup.noGuess && !setup.daily, ...guessingAndLogic(setup) };
  const asked = configuration.choice ?? memory.dealing ?? ofGame;
  // What the host has set is not the player's choice, to be kept for pages that set nothing.
  let dealing: Dealing = {
    noGuess: host.noGuess === null && asked.noGuess,
    guessing: host.guessing ? null : asked.guessing,
    logic: host.logic ? null : asked.logic,
  };

  const isOnHostBoard = () => table.config.board.isSet && !configuration.choice;
  const choose = (choice: BoardChoice | null) =>
    close(() => confirm('choose-board', () => table.choose(choice)));

  function start({ rows, cols, mines }: BoardSize): void {
    const chooser = chooserOf(table);
    if (chooser) close(() => chooser.choose({ rows, cols, mines }));
    else choose({ rows, cols, mines, ...dealing });
  }

  function startCustom(): void {
    const size = custom.read();
    if (!size) return;
    const { rows, cols, mines } = size;
    configuration.saveSettings({ customRows: rows, customCols: cols, customMines: mines });
    start(size);
  }

  /** Applies at once to a board of the player's that has no mines yet, and else to their next. */
  function setDealing(chosen: Dealing): void {
    dealing = memory.dealing = chosen;
    if (isOnHostBoard()) return;
    const { own, game } = table;
    const { rows, cols, mines } = configuration.choice ?? own.setup;
    if (own.field.layout || game.source) configuration.choose({ rows, cols, mines, ...dealing });
    else table.choose({ rows, cols, mines, ...dealing });
  }

  function boardButton(name: string, size: BoardSize | null, isCurrent: boolean, pick: () => void) {
    const figures = size && t('boardSize', { rows: size.rows, cols: size.cols, count: size.mines });
    const content = html`<span>${name}</span> <small>${figures}</small>`;
    return choiceButton(content, pick, 'level', { isCurrent });
  }

  /** What there is to choose beside the size, for a game of the player's own. */
  function ownChoices() {
    const { game, own, config } = table;
    const { board } = config;
    const { noGuess, guessing, logic } = dealingOf(board, dealing);
    const asPlayed = guessingAndLogic(own.setup);
    const isOther =
      noGuess !== own.setup.noGuess ||
      guessing !== asPlayed.guessing ||
      (noGuess && logic !== asPlayed.logic);
    const isWaiting = isOther && !own.setup.fixed && !own.setup.daily;
    // The size of a board that is given as a code is not known here.
    const hostSize = board.game ? null : board;
    return html`${paragraph('notice', !!game.source && own.isUnderWay && t('levelEndsGame'))}
    ${board.isSet ? boardButton(t('hostBoard'), hostSize, isOnHostBoard(), () => choose(null)) : nothing}
    ${dealingFields(screen, board, dealing, setDealing)}
    ${paragraph('aside', isWaiting && t('keepsItsRule'))}`;
  }

  function render() {
    const { words } = screen;
    const { game } = table;
    const chooser = chooserOf(table);
    const current = chooser
      ? levelOf(chooser.current)
      : !isOnHostBoard() && !game.setup.fixed && levelOf(game.setup);
    const levels = LEVEL_NAMES.map((level) =>
      boardButton(words.t(level), LEVELS[level], level === current, () => start(LEVELS[level])),
    );
    return html`${chooser ? chooser.render() : ownChoices()} ${levels}
      <h3>${t('custom')}</h3>
      ${custom.render(textButton(t('startGame'), startCustom, 'start-button primary'), startCustom)}`;
  }

  return { title: () => t('chooseBoard'), render };
}

export default (context: FeatureContext): Feature => {
  const memory: Memory = {};
  return { panel: (close) => levelsPanel(context, memory, close) };
};
