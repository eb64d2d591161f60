import { html, type TemplateResult } from 'lit';
import { formatLayout } from '../engine/layout-text.js';
import type { Layout } from '../engine/layout.js';
import { settleSetup } from '../engine/setup.js';
import { measureBoard } from '../engine/statistics.js';
import { editorMessages } from '../i18n/en/editor.js';
import { blankRecord } from '../replay/record.js';
import { button } from '../view/controls.js';
import type { CopyBox } from '../view/copy-box.js';
import { createCopyBox, textButton } from './controls.js';
import { Canvas } from './editor/canvas.js';
import { Draft, MINES, OPEN, START } from './editor/draft.js';
import { panelTranslator, type Panel, type PanelContext } from './panel.js';
import { SizeFields } from './size-fields.js';

type Verdict = 'solvable' | 'needsGuess' | 'noSafeCell';

/** Each widget's draft outlives the panel, so that it is still there after a test. */
const drafts = new WeakMap<PanelContext, Draft>();

/** Draws a board, judges it, and hands it over as a game or as a tag. */
export class EditorPanel implements Panel {
  readonly #context: PanelContext;
  readonly #draft: Draft;
  readonly #canvas: Canvas;
  readonly #size: SizeFields<'rows' | 'cols'>;
  readonly #copyBox: CopyBox;
  /** What is known of the draft as it stands. It is worked out once for each render at most. */
  #study: { layout: Layout; bbbv: number; verdict?: Verdict } | undefined;
  #lastVerdict: Verdict | undefined;

  constructor(context: PanelContext) {
    const { field, setup } = context.session;
    // A game lends its mines only when it is over, and its board cannot come back as a ranked one.
    const isSpent = field.isOver && !(setup.fixed || setup.seed || setup.daily);
    const draft = drafts.get(context) ?? new Draft(field, isSpent ? field.layout : null);
    drafts.set(context, draft);
    this.#context = context;
    this.#draft = draft;
    this.#canvas = new Canvas(context, draft, () => this.#changed());
    this.#size = new SizeFields(context, draft.size, ['rows', 'cols']);
    this.#copyBox = createCopyBox(context);
  }

  get #t() {
    return this.#context.words.language.translator(editorMessages);
  }

  title(): string {
    return this.#context.words.t('editor');
  }

  render(): TemplateResult {
    const context = this.#context;
    const canvas = this.#canvas;
    const t = this.#t;
    const shared = panelTranslator(context);
    const { layout, bbbv, verdict } = this.#study ?? this.#examine();
    const { rows, cols, mines: count } = layout;
    const isUnplayable = verdict === 'noSafeCell';
    // The cells are drawn once this render is in the DOM, because a large board measures its view.
    queueMicrotask(() => canvas.draw(layout));

    const brush = (kind: number, text: string) => {
      const onClick = () => {
        canvas.brush = kind;
        context.update();
      };
      const pressed = canvas.brush === kind;
      return button({ part: 'panel-button brush-button', label: text, text, pressed, onClick });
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
      ${canvas.board.viewport.element}
      <p part="verdict" class="verdict">
        <small>${shared('boardSize', { rows, cols, count })} · <bdi>3BV ${bbbv}</bdi></small>
        <br />${verdict ? t(verdict) : '…'}
      </p>
      <div class="actions">
        ${textButton(t('testBoard'), () => this.#test(layout), 'test-button primary', isUnplayable)}
        ${textButton(t('copyTag'), () => this.#copy(layout), 'copy-button', isUnplayable)}
      </div>
      ${this.#copyBox.render(context.words)}`;
  }

  close(): void {
    this.#study = undefined;
    this.#context.stopSolving();
    this.#canvas.board.viewport.disconnect();
  }

  #changed(): void {
    this.#study = undefined;
    this.#copyBox.clear();
    this.#context.update();
  }

  #examine() {
    const layout = this.#draft.toLayout();
    const { isMine, mines, open } = layout;
    // The looks decide only how much of the 3BV is solved, which is of no interest here.
    this.#study = { layout, bbbv: measureBoard(layout, isMine).bbbv };
    if (mines + open.length === isMine.length) this.#judge(layout, 'noSafeCell');
    else {
      void this.#context.isSolvable(layout).then((answer) => {
        if (answer !== undefined) this.#judge(layout, answer ? 'solvable' : 'needsGuess');
      });
    }
    return this.#study;
  }

  /** A verdict is read out only when it changes. */
  #judge(layout: Layout, verdict: Verdict): void {
    if (this.#study?.layout !== layout) return;
    this.#study.verdict = verdict;
    const isNews = verdict !== this.#lastVerdict;
    this.#lastVerdict = verdict;
    // This may be called from a render, during which a request for another is ignored.
    queueMicrotask(() =>
      isNews ? this.#context.announce(this.#t(verdict)) : this.#context.update(),
    );
  }

  #test(layout: Layout): void {
    const { rows, cols, mines } = layout;
    const setup = settleSetup({ ...this.#context.session.setup, rows, cols, mines, fixed: true });
    this.#context.open(blankRecord(setup, layout, false));
  }

  #copy(layout: Layout): void {
    const { tagName, words } = this.#context;
    void this.#copyBox.copy(words, `<${tagName} layout="${formatLayout(layout)}"></${tagName}>`);
  }
}
