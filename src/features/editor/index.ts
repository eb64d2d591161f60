import { html, type TemplateResult } from 'lit';
import { finalLayout } from '../../engine/final-layout.js';
import type { Size } from '../../engine/grid.js';
import { formatLayout } from '../../engine/layout-text.js';
import { isCleared, type Layout } from '../../engine/layout.js';
import { settleSetup } from '../../engine/setup.js';
import { consume } from '../../input/grid-keys.js';
import { commandKey } from '../../input/keys.js';
import { blankRecord } from '../../replay/record.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import { edgeStyles } from '../../view/edges.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { buttonRow, paragraph, textButton } from '../shared/fields.js';
import { isBoardSpent } from '../shared/game-facts.js';
import { panelMessages } from '../shared/messages.js';
import { sizeFields } from '../shared/size-fields.js';
import { Draft, FLAGS, MINES, OPEN, START, WRONG_FLAGS } from './draft.js';
import { drawingBoard } from './drawing-board.js';
import { editorMessages } from './messages.js';
import { keepDraft, readDraft } from './stored.js';
import { editorStyles } from './styles.js';

type Verdict = 'solvable' | 'needsGuess' | 'noSafeCell';

const BRUSHES = [
  [MINES, 'mines'],
  [OPEN, 'paintOpen'],
  [START, 'paintStart'],
  [FLAGS, 'paintFlags'],
  [WRONG_FLAGS, 'paintWrongFlags'],
] as const;

/** A drag changes the draft many times a second, so it is stored once that has stopped. */
const KEEP_DELAY_MS = 250;

/** Draws a board, judges it, and hands it over as a game or as a tag. */
function editorPanel(context: FeatureContext, draft: Draft, close: ClosePanel): Panel {
  const { table, configuration, screen, host, use } = context;
  const t = screen.translator({ ...editorMessages, ...panelMessages });
  const drawing = drawingBoard(context, draft, { brush: () => brush, onPaint: changed });
  const size = sizeFields(screen, draft.size, ['rows', 'cols']);
  const copyBox = new CopyBox(screen);
  let brush = MINES;
  /** What is known of the draft as it stands. A change clears it, and the next render fills it. */
  let study: { layout: Layout; bbbv?: number; verdict?: Verdict } | undefined;
  let judging: AbortController | undefined;
  let lastVerdict: Verdict | undefined;
  let keeping: ReturnType<typeof setTimeout> | undefined;
  let isKept = true;

  function changed(): void {
    clearTimeout(keeping);
    keeping = setTimeout(keepChanges, KEEP_DELAY_MS);
    study = undefined;
    judging?.abort();
    copyBox.clear();
    screen.update();
  }

  function keepChanges(): void {
    if (!keeping) return;
    clearTimeout(keeping);
    keeping = undefined;
    const wasKept = isKept;
    isKept = keepDraft(configuration.store, draft.toStored());
    if (wasKept && !isKept) screen.say(t('draftUnsaved'));
    else if (wasKept !== isKept) screen.update();
  }

  function resize(to: Size | undefined): void {
    if (!to || (to.rows === draft.size.rows && to.cols === draft.size.cols)) return screen.update();
    draft.size = to;
    changed();
  }

  function undo(): void {
    if (!draft.canUndo) return;
    draft.undo();
    changed();
    screen.say(screen.words.t('undone'));
  }

  function clear(): void {
    draft.clear();
    changed();
  }

  function examine() {
    const layout = draft.toLayout();
    study = { layout };
    if (isCleared(layout)) judge('noSafeCell');
    void askSolver(layout);
    return study;
  }

  async function askSolver(layout: Layout): Promise<void> {
    const { signal } = (judging = new AbortController());
    // `use` and `solve` report their own failures.
    const answer = await use('solver')
      .then(({ solve }) => solve('studyTask', [layout], { signal }))
      .catch(() => undefined);
    if (!answer || signal.aborted) return;
    study!.bbbv = answer.bbbv;
    judge(study!.verdict ?? (answer.isSolvable ? 'solvable' : 'needsGuess'));
  }

  /** A verdict is read out only when it changes. */
  function judge(verdict: Verdict): void {
    const isNews = verdict !== lastVerdict;
    study!.verdict = lastVerdict = verdict;
    // This may be called from a render, during which a request for another is ignored.
    queueMicrotask(() => (isNews ? screen.say(t(verdict)) : screen.update()));
  }

  function test(layout: Layout): void {
    const { rows, cols, mines } = layout;
    const board = { rows, cols, mines, fixed: true, start: undefined };
    const record = blankRecord(settleSetup({ ...table.game.setup, ...board }), layout);
    close(() => table.open(table.createGame(record, 'editor', 'editor'), 'player'));
  }

  function copyTag(layout: Layout): void {
    const tagName = host.localName;
    void copyBox.copy(`<${tagName} layout="${formatLayout(layout)}"></${tagName}>`);
  }

  function sizeRow(): TemplateResult {
    // A size applies as it is typed. Applied on leaving the field, it would move what is being clicked.
    const preview = () => resize(size.peek());
    const submit = () => resize(size.read());
    const undoButton = button({
      part: 'panel-button undo-button',
      label: screen.words.t('undo'),
      icon: ICONS.undo,
      disabled: !draft.canUndo,
      onClick: undo,
    });
    return html`<div @input=${preview} @change=${submit}>
      ${size.render([undoButton, textButton(t('clear'), clear, 'clear-button')], submit)}
    </div>`;
  }

  function brushButton([kind, name]: (typeof BRUSHES)[number]): TemplateResult {
    const pick = () => {
      brush = kind;
      screen.update();
    };
    return textButton(t(name), pick, 'brush-button', { pressed: brush === kind });
  }

  function render(): TemplateResult {
    const { layout, bbbv, verdict } = study ?? examine();
    const { rows, cols, mines: count } = layout;
    const disabled = verdict === 'noSafeCell';
    // The cells are drawn once this render is in the DOM, because a large board measures its view.
    queueMicrotask(drawing.draw);
    return html`${sizeRow()}
      <div class="actions" role="group" aria-label=${t('paint')}>${BRUSHES.map(brushButton)}</div>
      ${drawing.element}
      <p part="verdict" class="verdict">
        <small>${t('boardSize', { rows, cols, count })} · <bdi>3BV ${bbbv ?? '…'}</bdi></small>
        <br />${verdict ? t(verdict) : '…'}
      </p>
      ${buttonRow(
        textButton(t('testBoard'), () => test(layout), 'test-button primary', { disabled }),
        textButton(t('copyTag'), () => copyTag(layout), 'copy-button', { disabled }),
      )}
      ${copyBox.render()} ${paragraph('notice', !isKept && t('draftUnsaved'))}`;
  }

  return {
    title: () => screen.words.t('editor'),
    render,
    onChange: ({ type }) => type === 'page-hide' && keepChanges(),
    onKey(event) {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
      const isTyping = (event.target as Element).localName === 'input';
      if (isTyping || !(isShortcut || commandKey(event) === 'undo')) return;
      consume(event);
      undo();
    },
    close() {
      keepChanges();
      judging?.abort();
      drawing.close();
    },
  };
}

/** The stored drawing, or else the board that has just been played, or else a blank of its size. */
function firstDraft({ table: { game }, configuration: { store } }: FeatureContext): Draft {
  const stored = readDraft(store);
  const kept = stored && Draft.fromStored(stored);
  if (kept && !kept.isBlank) return kept;
  return isBoardSpent(game) ? Draft.fromLayout(finalLayout(game.field)) : new Draft(game.field);
}

export default (context: FeatureContext): Feature => {
  /** The draft outlives the panel, so that it is still there after a test. */
  let draft: Draft | undefined;
  return {
    styles: [edgeStyles, editorStyles, copyBoxStyles],
    panel: (close) => editorPanel(context, (draft ??= firstDraft(context)), close),
  };
};
