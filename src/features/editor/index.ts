import { html, type TemplateResult } from 'lit';
import { formatLayout } from '../../engine/layout-text.js';
import type { Layout } from '../../engine/layout.js';
import { settleSetup } from '../../engine/setup.js';
import { measureBoard } from '../../engine/statistics.js';
import { editorMessages } from '../../i18n/en/editor.js';
import { blankRecord } from '../../replay/record.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { panelTranslator, textButton } from '../shared/fields.js';
import { SizeFields } from '../shared/size-fields.js';
import { Draft, MINES, OPEN, START } from './draft.js';
import { DrawingBoard } from './drawing-board.js';
import { editorStyles } from './styles.js';

type Context = Omit<FeatureContext, 'replay'>;

type Verdict = 'solvable' | 'needsGuess' | 'noSafeCell';

/** Draws a board, judges it, and hands it over as a game or as a tag. */
class EditorPanel implements Panel {
  readonly #context: Context;
  readonly #close: ClosePanel;
  readonly #draft: Draft;
  readonly #drawing: DrawingBoard;
  readonly #size: SizeFields<'rows' | 'cols'>;
  readonly #copyBox: CopyBox;
  /** What is known of the draft as it stands. It is worked out once for each render at most. */
  #study: { layout: Layout; bbbv: number; verdict?: Verdict } | undefined;
  #judging: AbortController | undefined;
  #lastVerdict: Verdict | undefined;

  constructor(context: Context, draft: Draft, close: ClosePanel) {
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
    queueMicrotask(() => drawing.draw(layout));

    const brush = (kind: number, text: string) => {
      const onClick = () => {
        drawing.brush = kind;
        context.screen.update();
      };
      const pressed = drawing.brush === kind;
      return textButton(text, onClick, 'brush-button', { pressed });
    };
    const resize = () => {
      this.#draft.size = this.#size.read() ?? this.#draft.size;
      this.#changed();
    };
    const clear = () => {
      this.#draft.clear();
      this.#changed();
    };
    return html`<div @change=${resize}>
        ${this.#size.render(textButton(shared('clear'), clear, 'clear-button'), resize)}
      </div>
      <div class="actions" role="group" aria-label=${t('paint')}>
        ${brush(MINES, shared('mines'))}${brush(OPEN, t('paintOpen'))}${brush(START, t('paintStart'))}
      </div>
      ${drawing.board.viewport.element}
      <p part="verdict" class="verdict">
        <small>${shared('boardSize', { rows, cols, count })} · <bdi>3BV ${bbbv}</bdi></small>
        <br />${verdict ? t(verdict) : '…'}
      </p>
      <div class="actions">
        ${textButton(t('testBoard'), () => this.#test(layout), 'test-button primary', { disabled: isUnplayable })}
        ${textButton(t('copyTag'), () => this.#copy(layout), 'copy-button', { disabled: isUnplayable })}
      </div>
      ${this.#copyBox.render()}`;
  }

  close(): void {
    this.#judging?.abort();
    this.#drawing.board.viewport.disconnect();
  }

  #changed(): void {
    this.#study = undefined;
    this.#judging?.abort();
    this.#copyBox.clear();
    this.#context.screen.update();
  }

  #examine() {
    const layout = this.#draft.toLayout();
    const { isMine, mines, open } = layout;
    // The looks decide only how much of the 3BV is solved, which is of no interest here.
    this.#study = { layout, bbbv: measureBoard(layout, isMine).bbbv };
    if (mines + open.length === isMine.length) this.#judge('noSafeCell');
    else void this.#askSolver(layout);
    return this.#study;
  }

  async #askSolver(layout: Layout): Promise<void> {
    const { signal } = (this.#judging = new AbortController());
    // A failure has been reported.
    const answer = await this.#context
      .solve('solvableTask', [layout], { signal })
      .catch(() => undefined);
    if (answer !== undefined && !signal.aborted) this.#judge(answer ? 'solvable' : 'needsGuess');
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
    const setup = settleSetup({ ...table.game.setup, rows, cols, mines, fixed: true });
    this.#close(() => table.restart(blankRecord(setup, layout), 'editor'));
  }

  #copy(layout: Layout): void {
    const tagName = this.#context.host.localName;
    void this.#copyBox.copy(`<${tagName} layout="${formatLayout(layout)}"></${tagName}>`);
  }
}

export default (context: Context): Feature => {
  /** The draft outlives the panel, so that it is still there after a test. */
  let draft: Draft | undefined;
  const create = (close: ClosePanel) => {
    const { field, ranking } = context.table.game;
    draft ??= new Draft(field, ranking.isBoardSpent ? field.layout : null);
    return new EditorPanel(context, draft, close);
  };
  return { styles: [editorStyles, copyBoxStyles], run: () => context.openPanel('editor', create) };
};
