import { html, type TemplateResult } from 'lit';
import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import type { PointerInput, Press } from '../input/pointer-input.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { Board } from '../view/board.js';
import { focusFirst } from '../view/focus.js';
import { shell } from '../view/shell.js';
import { styles } from '../view/styles/index.js';
import { summary, type Outcome } from '../view/summary.js';
import type { Words } from '../view/words.js';
import { Announcer } from './announcer.js';
import { connectInput } from './board-input.js';
import { offers, onCommandKey, run } from './commands.js';
import { decorator } from './decorations.js';
import type { Change } from './feature.js';
import type { Widget } from './widget.js';

/** Gathers what the view shows, and holds the little state that is only about showing. */
export class Screen {
  readonly announcer: Announcer;
  flagMode = false;
  /** The words of the latest render. */
  words!: Words;
  /** What the player last used in the widget. */
  device: 'mouse' | 'touch' | 'keyboard' = 'mouse';

  readonly #widget: Widget;
  #board: Board | undefined;
  #pointers: PointerInput | undefined;
  #note = '';
  #toAnimate: readonly number[] = [];
  /** A cell to bring into view at the next draw, and whether it takes the tab stop. */
  #pointed: [index: number, takesCursor: boolean] | undefined;
  #returnTo: Element | null = null;
  #focused: Element | null = null;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.announcer = new Announcer(widget);
  }

  /** Made on first use, because a server may construct the element without a DOM. */
  get board(): Board {
    if (!this.#board) {
      this.#board = new Board(() => this.#widget.host.requestUpdate());
      this.#pointers = connectInput(this.#widget, this.#board);
    }
    return this.#board;
  }

  get outcome(): Outcome | null {
    const { session, standing } = this.#widget.play;
    if (!session.field.isOver) return null;
    const { status, elapsedMs, stats } = session;
    return { won: status === 'won', elapsedMs, stats, isBest: standing.isBest };
  }

  get #press(): Press | null {
    const { status } = this.#widget;
    return status === 'ready' || status === 'playing' ? (this.#pointers?.press ?? null) : null;
  }

  /** Shows a line under the board until the game moves on, and reads it out. */
  tell(text: string): void {
    this.announcer.say((this.#note = text));
  }

  pointAt(index: number, takesCursor = true): void {
    this.#pointed = index === NO_CELL ? undefined : [index, takesCursor];
  }

  /** Names where the focus should go if the next render removes what has it. */
  returnFocusTo(element: Element | null): void {
    this.#returnTo = element;
  }

  cancelPress(): void {
    this.#pointers?.cancel();
  }

  showMove(action: Action, changed: readonly number[], opened: number): void {
    this.#toAnimate = changed;
    this.announcer.move(action, changed, opened);
  }

  notify(change: Change): void {
    if (change === 'board' || change === 'move' || change === 'end') this.#note = '';
    if (change === 'board' || change === 'pause' || change === 'disconnect') this.cancelPress();
    if (change === 'board') this.pointAt(this.#widget.play.session.start);
    if (change === 'disconnect') this.#board?.viewport.disconnect();
    if (change === 'connect') this.board.viewport.connect(this.#widget.host);
    if (!offers(this.#widget, 'flag-mode')) this.flagMode = false;
    this.announcer.notify(change);
  }

  render(): TemplateResult {
    const widget = this.#widget;
    const { options, play, stage, status } = widget;
    const { field } = stage;
    const words = (this.words = widget.locale.words);
    const { ranked, timeToBeat, canUndo, setup } = play.session;
    const targets = { bestMs: play.bestMs, timeToBeat, ranked, noGuess: setup.noGuess };
    const note = this.#note && html`<div part="note" class="note">${this.#note}</div>`;
    this.#focused = widget.host.shadowRoot!.activeElement;
    return shell({
      words,
      theme: options.settings.theme,
      status,
      size: field,
      mood: field.isOver ? (field.status as 'won' | 'lost') : this.#press ? 'tense' : 'smile',
      minesLeft: field.minesLeft,
      seconds: Math.floor(stage.elapsedMs / 1000),
      flagMode: this.flagMode,
      showProbabilities: widget.showProbabilities,
      canUndo,
      canZoom: this.board.viewport.canZoom,
      board: this.board.viewport.element,
      summary: summary(words, targets, this.outcome),
      extras: [{ note }, ...widget.features.loaded.map((feature) => feature.render?.() ?? {})],
      notices: options.problems.map(({ message }) => message),
      announcement: this.announcer.text,
      offers: (command) => offers(widget, command),
      run: (command) => run(widget, command),
      onKey: (event) => {
        this.device = 'keyboard';
        onCommandKey(widget, event);
      },
      onPointer: ({ pointerType }) => (this.device = pointerType === 'mouse' ? 'mouse' : 'touch'),
    });
  }

  /** Draws the cells. Call once the shell is in the DOM, because a large board measures its view. */
  draw(): void {
    const widget = this.#widget;
    const { board } = this;
    const { rows, cols, looks } = widget.stage.field;
    const { t, cellNames: names } = this.words;
    const more = widget.features.loaded.flatMap((feature) => feature.styles ?? []);
    adoptStyles(widget.host.shadowRoot!, [...styles, ...more]);
    board.viewport.configure(widget.options.settings, offers(widget, 'zoom-in'));
    const decorate = decorator(widget, this.#press, t('start'));
    board.draw({ rows, cols, looks, names, label: t('board', { rows, cols }), decorate });
    board.animate(this.#toAnimate);
    this.#toAnimate = [];

    const [index = Infinity, takesCursor] = this.#pointed ?? [];
    this.#pointed = undefined;
    if (index < looks.length && takesCursor) board.cursor = index;
    // The focus moves first, because scrolling recycles the cell that it leaves.
    this.#keepFocus();
    if (index < looks.length) board.viewport.show(index);
  }

  /** Focus that was in the widget stays there, even if what had it has just gone or been hidden. */
  #keepFocus(): void {
    const { board } = this;
    const focused = this.#focused;
    if (focused && (!focused.isConnected || board.grid.contains(focused))) {
      const root = this.#widget.host.shadowRoot!;
      const resume = root.querySelector('.resume-button');
      focusFirst(root, [this.#returnTo, resume, board.tabStop, root.querySelector('.panel')]);
    }
    this.#focused = this.#returnTo = null;
  }
}
