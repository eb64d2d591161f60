import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import type { Ref } from 'lit/directives/ref.js';
import { offers, type Command } from '../config/controls.js';
import type { ResolvedConfig } from '../config/resolve.js';
import { NO_CELL } from '../engine/grid.js';
import { Orientation } from '../engine/orientation.js';
import type { Press } from '../engine/move.js';
import type { Message, Translate } from '../i18n/message.js';
import type { Change } from '../session/changes.js';
import type { Picture } from '../session/picture.js';
import { adoptStyles } from './adopt-styles.js';
import { Announcer } from './announcer.js';
import { Arranger } from './arranger.js';
import { boardPicture } from './board-picture.js';
import { Board } from './board.js';
import { decorator } from './decorations.js';
import { focusFirst } from './focus.js';
import { Fold } from './fold.js';
import { gameNotes, slowNote } from './game-notes.js';
import { drawFace } from './header.js';
import type { Extras, Layer, Skin } from './layer.js';
import { fillLiveRegion } from './live-region.js';
import { note } from './note.js';
import { Patience } from './patience.js';
import type { ShellModel } from './shell-model.js';
import { shell } from './shell.js';
import { Slots } from './slots.js';
import { styles } from './styles/index.js';
import { quirksStyles } from './styles/layout.js';
import type { Words } from './words.js';

export type Device = 'mouse' | 'touch' | 'keyboard';

/** A cell that is pointed at is scrolled this many cell widths into view, clear of the fading edges. */
const CLEAR_OF_EDGES = 1.6;

/** What one render shows beside the picture, and where its buttons and keys lead. */
interface RenderInput {
  config: ResolvedConfig;
  notices: string[];
  press: Press | null;
  layers: readonly Layer[];
  run(command: Command): void;
  onKey(event: KeyboardEvent): void;
}

/** Draws the shell and the cells, and holds the little state that is only about showing. */
export class Screen implements ReactiveController {
  readonly announcer = new Announcer(this);
  /** What the player last used in the widget. */
  device: Device = 'mouse';
  /** Hears that the cursor was put on a cell for the player, as by a hint. */
  onCursorMoved: (() => void) | undefined;
  /** Hears that what stands around the board may have changed size. */
  onArranged: (() => void) | undefined;
  /** What the plain game gains after its first board. */
  lateLayer: Layer = {};
  /** What the layers added to the latest render. */
  extras: Extras[] = [];

  readonly #host: ReactiveElement;
  readonly #source: { words(): Words; picture(): Picture };
  readonly #fold = new Fold(this);
  readonly #patience = new Patience(() => {
    if (this.focused) this.say(this.words.t('slowLoad'));
    else this.update();
  });
  readonly #slots: Slots;
  #arranger: Arranger | undefined;
  #board: Board | undefined;
  /** What the latest render showed, for the cells to follow. */
  #rendered:
    | (RenderInput & {
        words: Words;
        picture: Picture;
        focused: Element | null;
        skin: Skin | undefined;
      })
    | undefined;
  #message = '';
  /** A cell to bring into view at the next draw, whether it takes the tab stop, and how much of it. */
  #pointed: [index: number, takesCursor: boolean, share: number] | undefined;
  #returnTo: Element | null = null;

  constructor(host: ReactiveElement, source: { words(): Words; picture(): Picture }) {
    this.#host = host;
    this.#source = source;
    this.#slots = new Slots(host, () => this.update());
    host.addController(this);
  }

  get words(): Words {
    return this.#source.words();
  }

  get picture(): Picture {
    return this.#source.picture();
  }

  /**
   * Whether the next render should get a task of its own, because a click has just ended the game.
   * On a slow phone, storing the result and showing it are too long for one task.
   */
  get needsBreak(): boolean {
    return Boolean(
      this.#rendered?.press && !this.#rendered.picture.outcome && this.picture.outcome,
    );
  }

  /** The press that the cells show. */
  get press(): Press | null | undefined {
    return this.#rendered?.press;
  }

  /** The board is made on first use, because a server may construct the element without a DOM. */
  get board(): Board {
    return (this.#board ??= new Board(() => this.update()));
  }

  /** How the scene that is shown lies on screen. */
  get orientation(): Orientation {
    const { field, mayTurn } = this.picture;
    return new Orientation(field, mayTurn && this.#board?.viewport.orientation.isTurned);
  }

  get hidesTime(): boolean {
    const { status, outcome } = this.picture;
    return Boolean(this.#rendered?.config.settings.hideClock) && !outcome && status !== 'replaying';
  }

  /** A cell's row and column, as the player sees them. */
  placeOf(index: number): string {
    return this.words.position(this.orientation.positionOf(index));
  }

  /** What has the focus, if that is in the widget. */
  get focused(): Element | null {
    return this.#host.shadowRoot?.activeElement ?? null;
  }

  /** Writes a feature's messages, in the language that is in force at each call. */
  translator<English extends Record<string, Message>>(english: English): Translate<English> {
    return (key, values) => this.words.language.translator(english)(key, values);
  }

  /** The first of the widget's own elements that matches. */
  find(selector: string): HTMLElement | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
  }

  update(): void {
    this.#host.requestUpdate();
  }

  /** Reads a text out through the status region, and renders. */
  say(...sentences: string[]): void {
    this.announcer.say(...sentences);
  }

  /** Reads a text out after the last, without repeating that or cutting it short. */
  sayMore(text: string): void {
    this.announcer.add(text);
  }

  /** Shows a note until the game moves on, and reads it out. */
  showMessage(text: string): void {
    this.say((this.#message = text));
  }

  /** Takes the note of `showMessage` away if it still has this text, and renders. */
  hideMessage(text: string): void {
    if (this.#message === text) this.#message = '';
    this.update();
  }

  pointAt(index: number, takesCursor = true, share = CLEAR_OF_EDGES): void {
    this.#pointed = index === NO_CELL ? undefined : [index, takesCursor, share];
  }

  /** A press changes a few cells and the face. It is too frequent to render the whole for it. */
  showPress(press: Press | null): void {
    const rendered = this.#rendered;
    if (!rendered || this.#host.isUpdatePending) return;
    rendered.press = press;
    this.#drawCellsAndFace();
  }

  /** Renders, and then gives the element of a reference or a selector. */
  async afterRender(target: Ref<HTMLElement> | string): Promise<HTMLElement | undefined> {
    this.update();
    await this.#host.updateComplete;
    return typeof target === 'string' ? this.find(target) : target.value;
  }

  /** Moves the focus to a reference or a selector, after the next render. Nothing scrolls. */
  async focus(target: Ref<HTMLElement> | string): Promise<void> {
    (await this.afterRender(target))?.focus({ preventScroll: true });
  }

  /** Names where the focus should go if the next render removes what has it. */
  returnFocusTo(element: Element | null): void {
    this.#returnTo = element;
  }

  onChange(change: Change): void {
    const { type } = change;
    if (type === 'open' || type === 'move') this.#message = '';
    if ((type === 'move' && !change.isOthers) || type === 'scene') this.#fold.setUnfolded(false);
    if (type === 'end' && this.needsBreak) this.#board?.spreadPictures();
    // The mine that was hit is scrolled to only if none of it is in view.
    if (type === 'end') this.pointAt(this.picture.field.hit, false, 0.1);
    if (type === 'open') this.pointAt(this.picture.start);
    if (type === 'wrong-start') this.showMessage(this.words.t('useStart'));
    if (type === 'disconnect') this.#board?.viewport.disconnect();
    if (type === 'connect' || type === 'disconnect') this.#arranger?.disconnect();
    if (type === 'connect') this.board.viewport.connect(this.#host);
    if (type !== 'tick' && type !== 'move')
      this.#patience.watch(this.#host.isConnected && Boolean(this.picture.awaited));
    // The status region must be on the page, and empty, before it first speaks.
    if (this.#host.hasUpdated) this.announcer.onChange(change);
    this.update();
  }

  render(input: RenderInput): TemplateResult {
    const { words, picture, focused } = this;
    const { viewport } = this.board;
    const layered = input.layers.map((layer) => layer.render?.() ?? {});
    const isSilent =
      this.#patience.hasRunOut && !layered.some(({ showsProgress }) => showsProgress);
    const isCovered = layered.some(({ cover }) => cover);
    const notes = [
      this.#message && note(this.#message),
      ...(input.config.readonly ? [] : gameNotes(words, picture, this.#message, isCovered)),
      isSilent ? slowNote(words, picture, input.run) : '',
    ];
    const extras = (this.extras = [{ note: notes }, ...layered, this.lateLayer.render?.() ?? {}]);
    const first: ShellModel['first'] = (place) => extras.find((each) => each[place])?.[place];
    this.#rendered = { ...input, words, picture, focused, skin: first('skin') };
    return shell({
      picture,
      words,
      theme: input.config.settings.theme,
      canZoom: viewport.canZoom,
      board: viewport.element,
      all: (place) => extras.map((each) => each[place]),
      first,
      hidesTime: this.hidesTime,
      notices: input.notices,
      hasBanner: input.config.board.daily && !input.config.bare,
      isBare: input.config.bare,
      isDiagram: input.config.readonly,
      slots: this.#slots,
      isFolded: this.#fold.isFolded,
      isUnfolded: this.#fold.isUnfolded,
      setUnfolded: (isUnfolded) => this.#fold.setUnfolded(isUnfolded),
      offers: (command) => offers(input.config, command),
      run: (command) => {
        // The folded tools stay open for zooming, which takes several presses.
        if (!command.startsWith('zoom')) this.#fold.setUnfolded(false);
        input.run(command);
      },
      onKey: (event) => {
        this.device = 'keyboard';
        if (event.key === 'Escape' && this.#fold.isUnfolded) {
          event.stopPropagation();
          event.preventDefault();
          this.#fold.setUnfolded(false);
        } else input.onKey(event);
      },
      // A click on what takes no focus itself must not leave the keys to the page.
      onFrameFocus: () => this.focusWithin(),
      onPointer: ({ pointerType }) => (this.device = pointerType === 'mouse' ? 'mouse' : 'touch'),
    });
  }

  /** Draws the cells once the shell is in the DOM, because a large board measures its view. */
  hostUpdated(): void {
    if (!this.#rendered) return;
    const { board } = this;
    const { picture, config, layers, focused } = this.#rendered;
    const frame = this.find('.frame');
    if (frame) fillLiveRegion(frame.lastElementChild!, this.announcer.spoken);
    const { rows, cols, looks } = picture.field;
    const { elementStyles } = this.#host.constructor as typeof ReactiveElement;
    // A subclass's styles come last, so that they win.
    const layered = [this.lateLayer, ...layers].flatMap((layer) => layer.styles ?? []);
    const quirks = this.#host.ownerDocument.compatMode === 'BackCompat' ? [quirksStyles] : [];
    adoptStyles(this.#host.shadowRoot!, [...styles, ...quirks, ...layered, ...elementStyles]);
    const { cellSize, holdMs, orientation } = config.settings;
    const mayTurn = picture.mayTurn && orientation === 'auto';
    board.viewport.configure({
      cellSize,
      holdMs,
      fit: config.fit,
      pinches: offers(config, 'zoom-in'),
    });
    board.resize(picture.field);
    const subject = [
      rows,
      cols,
      cellSize,
      mayTurn,
      config.fit,
      config.controls,
      config.board.daily,
      config.bare,
      config.readonly,
      this.#host.childElementCount,
    ].join();
    (this.#arranger ??= new Arranger(board.viewport, (focused) =>
      this.#onArranged(focused),
    )).update(frame, subject, mayTurn);
    this.#drawCellsAndFace();

    const [index = Infinity, takesCursor, share] = this.#pointed ?? [];
    this.#pointed = undefined;
    if (index < looks.length && takesCursor) {
      board.cursor = index;
      if (this.device === 'keyboard') this.onCursorMoved?.();
    }
    // The focus moves first, because scrolling recycles the cell that it leaves.
    this.#keepFocus(focused);
    if (index < looks.length) board.viewport.show(index, share);
  }

  #drawCellsAndFace(): void {
    const { picture, words, press, layers, config, skin } = this.#rendered!;
    const { board } = this;
    const decorate = decorator(picture, press, layers, words.t, config);
    board.draw(boardPicture(picture, board.viewport.orientation, words, config, decorate));
    const face = this.find('.face');
    if (face) drawFace(face, picture, press, skin);
  }

  /** Focus that was in the widget stays there, even if what had it has just gone or been hidden. */
  #keepFocus(focused: Element | null): void {
    const { board } = this;
    if (focused && (!focused.isConnected || board.grid.contains(focused))) this.focusWithin();
    this.#returnTo = null;
  }

  /** Gives the focus to where it should return, or else to the board or what covers it. */
  focusWithin(): void {
    focusFirst(this.#host.shadowRoot!, [
      this.#returnTo,
      this.find('.cover button, :has(> .cover) + .footer .primary'),
      this.board.tabStop,
      this.find('[role=dialog] button'),
    ]);
  }

  #onArranged(focused: Element | null): void {
    // A board that has been turned is drawn anew.
    if (this.board.needsTurning) this.update();
    this.onArranged?.();
    const isFolded = Boolean(this.find('.frame')?.dataset.arrangement?.includes('folded'));
    this.#fold.setFolded(isFolded, focused);
  }
}
