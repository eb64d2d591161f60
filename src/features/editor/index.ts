import { html, nothing, type TemplateResult } from 'lit';
import type { Size } from '../../engine/grid.js';
import { formatLayout } from '../../engine/layout-text.js';
import { isCleared, type Layout } from '../../engine/layout.js';
import { settleSetup } from '../../engine/setup.js';
import { editorMessages } from './messages.js';
import { consume } from '../../input/grid-keys.js';
import { commandKey } from '../../input/keys.js';
import { blankRecord } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { keepDraft, readDraft } from './stored.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { panelTranslator, textButton } from '../shared/fields.js';
import { SizeFields } from '../shared/size-fields.js';
import { Draft, FLAGS, MINES, OPEN, START, WRONG_FLAGS } from './draft.js';
import { DrawingBoard } from './drawing-board.js';
import { editorStyles } from './styles.js';

type Verdict = 'solvable' | 'needsGuess' | 'noSafeCell';

/** A drag changes the draft many times a second, so it is stored once that has stopped. */
const KEEP_DELAY_MS = 250;

/** Draws a board, judges it, and hands it over as a game or as a tag. */
class EditorPanel implements Panel {
  readonly #context: FeatureContext;
  readonly #close: ClosePanel;
  readonly #draft: Draft;
  readonly #drawing: DrawingBoard;
  readonly #size: SizeFields<'rows' | 'cols'>;
  readonly #copyBox: CopyBox;
  /** What is known of the draft as it stands. It is worked out once for each render at most. */
  #study: { layout: Layout; bbbv?: number; verdict?: Verdict } | undefined;
  #judging: AbortController | undefined;
  #lastVerdict: Verdict | undefined;
  #keeping: ReturnType<typeof setTimeout> | undefined;
  #isKept = true;

  constructor(context: FeatureContext, draft: Draft, close: ClosePanel) {
    this.#close = close;
    this.#context = context;
    this.#draft = draft;
    this.#drawing = new DrawingBoard(context, draft, () => this.#changed());
    this.#size = new SizeFields(context.screen, draft.size, ['rows', 'cols']);
    this.#copyBox = new CopyBox(context.screen);
  }

  get #t() {
    return this.#context.screen.words.language.translator(editorMessages);
  }

  title(): string {
    return this.#context.screen.words.t('editor');
  }

  render(): TemplateResult {
    const context = this.#context;
    const drawing = this.#drawing;
    const t = this.#t;
    const shared = panelTranslator(context.screen.words);
    const { layout, bbbv, verdict } = this.#study ?? this.#examine();
    const { rows, cols, mines: count } = layout;
    const isUnplayable = verdict === 'noSafeCell';
    // The cells are drawn once this render is in the DOM, because a large board measures its view.
    queueMicrotask(() => drawing.draw());

    const brush = (kind: number, text: string) => {
      const onClick = () => {
        drawing.brush = kind;
        context.screen.update();
      };
      const pressed = drawing.brush === kind;
      return textButton(text, onClick, 'brush-button', { pressed });
    };
    // A size applies as it is typed. On leaving the field, it would move what is being clicked.
    const preview = () => this.#resize(this.#size.peek());
    const resize = () => this.#resize(this.#size.read());
    const undo = button({
      part: 'panel-button undo-button',
      label: context.screen.words.t('undo'),
      icon: ICONS.undo,
      disabled: !this.#draft.canUndo,
      onClick: () => this.#undo(),
    });
    const clear = () => {
      this.#draft.clear();
      this.#changed();
    };
    return html`<div @input=${preview} @change=${resize}>
        ${this.#size.render([undo, textButton(shared('clear'), clear, 'clear-button')], resize)}
      </div>
      <div class="actions" role="group" aria-label=${t('paint')}>
        ${brush(MINES, shared('mines'))}${brush(OPEN, t('paintOpen'))}${brush(START, t('paintStart'))}
        ${brush(FLAGS, t('paintFlags'))}${brush(WRONG_FLAGS, t('paintWrongFlags'))}
      </div>
      ${drawing.board.viewport.element}
      <p part="verdict" class="verdict">
        <small>${shared('boardSize', { rows, cols, count })} · <bdi>3BV ${bbbv ?? '…'}</bdi></small>
        <br />${verdict ? t(verdict) : '…'}
      </p>
      <div class="actions">
        ${textButton(t('testBoard'), () => this.#test(layout), 'test-button primary', { disabled: isUnplayable })}
        ${textButton(t('copyTag'), () => this.#copy(layout), 'copy-button', { disabled: isUnplayable })}
      </div>
      ${this.#copyBox.render()}
      ${this.#isKept ? nothing : html`<p class="notice">${t('draftUnsaved')}</p>`}`;
  }

  onChange({ type }: Change): void {
    if (type === 'page-hide' && this.#keeping) this.#keep();
  }

  onKey(event: KeyboardEvent): void {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
    const isTyping = (event.target as Element).localName === 'input';
    if (isTyping || !(isShortcut || commandKey(event) === 'undo')) return;
    consume(event);
    this.#undo();
  }

  close(): void {
    if (this.#keeping) this.#keep();
    this.#judging?.abort();
    this.#drawing.close();
  }

  #resize(size: Size | undefined): void {
    const { rows, cols } = this.#draft.size;
    if (!size || (size.rows === rows && size.cols === cols)) return this.#context.screen.update();
    this.#draft.size = size;
    this.#changed();
  }

  #undo(): void {
    if (!this.#draft.canUndo) return;
    const { screen } = this.#context;
    this.#draft.undo();
    this.#changed();
    screen.say(screen.words.t('undone'));
  }

  #keep(): void {
    const { configuration, screen } = this.#context;
    clearTimeout(this.#keeping);
    this.#keeping = undefined;
    const wasKept = this.#isKept;
    this.#isKept = keepDraft(configuration.store, this.#draft.toStored());
    if (wasKept && !this.#isKept) screen.say(this.#t('draftUnsaved'));
    else if (wasKept !== this.#isKept) screen.update();
  }

  #changed(): void {
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(() => this.#keep(), KEEP_DELAY_MS);
    this.#study = undefined;
    this.#judging?.abort();
    this.#copyBox.clear();
    this.#context.screen.update();
  }

  #examine() {
    const layout = this.#draft.toLayout();
    this.#study = { layout };
    if (isCleared(layout)) this.#judge('noSafeCell');
    void this.#askSolver(layout);
    return this.#study;
  }

  async #askSolver(layout: Layout): Promise<void> {
    const { signal } = (this.#judging = new AbortController());
    // A failure has been reported.
    const answer = await this.#context
      .use('solver')
      .then(({ solve }) => solve('studyTask', [layout], { signal }))
      .catch(() => undefined);
    if (!answer || signal.aborted) return;
    this.#study!.bbbv = answer.bbbv;
    this.#judge(this.#study!.verdict ?? (answer.isSolvable ? 'solvable' : 'needsGuess'));
  }

  /** A verdict is read out only when it changes. */
  #judge(verdict: Verdict): void {
    this.#study!.verdict = verdict;
    const isNews = verdict !== this.#lastVerdict;
    this.#lastVerdict = verdict;
    // This may be called from a render, during which a request for another is ignored.
    queueMicrotask(() =>
      isNews ? this.#context.screen.say(this.#t(verdict)) : this.#context.screen.update(),
    );
  }

  #test(layout: Layout): void {
    const { table } = this.#context;
    const { rows, cols, mines } = layout;
    const setup = settleSetup({
      ...table.game.setup,
      rows,
      cols,
      mines,
      fixed: true,
      start: undefined,
    });
    this.#close(() =>
      table.open(table.createGame(blankRecord(setup, layout), 'editor', 'editor'), 'player'),
    );
  }

  #copy(layout: Layout): void {
    const tagName = this.#context.host.localName;
    void this.#copyBox.copy(`<${tagName} layout="${formatLayout(layout)}"></${tagName}>`);
  }
}

/** The drawing that was kept, or else the board that has just been played, or else its size. */
function firstDraft({ table: { game }, configuration: { store } }: FeatureContext): Draft {
  const stored = readDraft(store);
  const kept = stored && Draft.fromStored(stored);
  if (kept && !kept.isBlank) return kept;
  return game.ranking.isBoardSpent ? Draft.fromLayout(game.field.layout!) : new Draft(game.field);
}

export default (context: FeatureContext): Feature => {
  /** The draft outlives the panel, so that it is still there after a test. */
  let draft: Draft | undefined;
  return {
    styles: [editorStyles, copyBoxStyles],
    panel: (close) => new EditorPanel(context, (draft ??= firstDraft(context)), close),
  };
};
