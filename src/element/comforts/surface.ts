import type { ReactiveController } from 'lit';
import { NO_CELL } from '../../engine/grid.js';
import { surfaceMessages } from '../../features/shared/messages.js';
import { DOUBLE_MS } from '../../input/mouse.js';
import type { Change } from '../../session/changes.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Extras } from '../../view/layer.js';
import { placeSurface } from '../../view/place-surface.js';
import type { Widget } from './widget.js';

/** For this long, a note that appears during presses on the board ignores the pointer. */
const ARRIVING_MS = 400;

const RECALL_ICON = 'M6 14.5l6-6 6 6';

/** A note that differs only in digits, as a countdown does, is the same note. */
const wordsOf = (note: Element) => note.textContent.replace(/\p{Nd}/gu, '');

/** Keeps the surface in its place, and lets the player put it away and bring it back. */
export class Surface implements ReactiveController {
  readonly #widget: Widget;
  /** The notes that have been put away, with their words. Any other brings the surface back. */
  readonly #dismissed = new Map<Element, string>();
  /** It follows from the notes, which are known only once they are in the DOM. */
  #state = { isPutAway: false, canDismiss: false, canRecall: false };
  #coversCells = false;
  /** What the surface was last placed for. */
  #subject = '';
  /** When the surface last got new words, and when the board was last pressed, by pointer or key. */
  #changedAt = 0;
  #pressedAt = -Infinity;
  #shown: Element[] = [];
  #arrivalTimer: ReturnType<typeof setTimeout> | undefined;
  #watching: AbortController | undefined;

  constructor(widget: Widget) {
    const { host, table } = (this.#widget = widget);
    host.addController(this);
    table.changes.listen((change) => this.#onChange(change));
    for (const type of ['pointerdown', 'pointerup', 'keydown'])
      host.renderRoot.addEventListener(type, (event) => this.#onPress(event), true);
  }

  get #element(): HTMLElement | undefined {
    return this.#widget.screen.find('.surface');
  }

  get #notes(): Element[] {
    return [...(this.#element?.querySelectorAll('.messages > :not([hidden])') ?? [])];
  }

  render(): Extras {
    const { screen } = this.#widget;
    const { isPutAway, canDismiss, canRecall } = this.#state;
    const t = screen.translator(surfaceMessages);
    const close = { label: t('putAway'), icon: ICONS.close, onClick: () => this.putAway() };
    const recall = { label: t('messages'), icon: RECALL_ICON, onClick: () => this.#recall() };
    return {
      canPutAway: true,
      isPutAway,
      closeButton: canDismiss ? button({ part: 'dismiss-button', ...close }) : undefined,
      statusButton: canRecall ? button({ part: 'recall-button', ...recall }) : undefined,
    };
  }

  /** Returns whether there was anything to put away. A note with the class `stays` cannot be. */
  putAway(notes = this.#notes): boolean {
    const surface = this.#element;
    // A bare board, or a host's styles, may be hiding the notes already.
    if (!surface?.firstElementChild!.clientHeight || !this.#state.canDismiss) return false;
    const { screen } = this.#widget;
    for (const note of notes) this.#dismissed.set(note, wordsOf(note));
    surface.removeAttribute('data-recalled');
    if (surface.contains(screen.focused)) screen.focusWithin();
    screen.update();
    return true;
  }

  place(): void {
    const { screen, table } = this.#widget;
    const surface = this.#element;
    if (!surface || !this.#watching) return;
    const { field, start, mustUseStart } = table.picture;
    const { board } = screen;
    const about = [
      field.hit,
      mustUseStart ? start : NO_CELL,
      ...screen.extras.flatMap((extras) => extras.about ?? []),
      board.tabStop?.matches(':focus-visible') && !field.isOver ? board.cursor : NO_CELL,
    ];
    const isCovered = screen.extras.some(({ cover }) => cover);
    this.#coversCells = placeSurface(
      surface,
      board,
      about.filter((index) => index !== NO_CELL && !isCovered),
    );
  }

  hostUpdated(): void {
    const { host, screen } = this.#widget;
    const surface = this.#element;
    if (!surface || !host.isConnected) return;
    const notes = this.#notes;
    for (const [note, words] of this.#dismissed)
      if (!notes.includes(note) || wordsOf(note) !== words) this.#dismissed.delete(note);
    if (!notes.length) surface.removeAttribute('data-recalled');

    const isRecalled = surface.hasAttribute('data-recalled');
    const loud = notes.filter((note) => isRecalled || !note.matches('.is-quiet'));
    const isPutAway = loud.length > 0 && loud.every((note) => this.#dismissed.has(note));
    const canDismiss =
      loud.length > 0 && !isPutAway && !loud.some((note) => note.matches('.stays'));
    const canRecall = isPutAway || loud.length < notes.length;
    const before = JSON.stringify(this.#state);
    this.#state = { isPutAway, canDismiss, canRecall };
    // Lit warns of an update that is asked for before the last has returned.
    if (JSON.stringify(this.#state) !== before) return queueMicrotask(() => screen.update());

    if (!loud.length || isPutAway) return this.#stopWatching();
    if (!this.#watching) this.#watch(surface);
    if (loud.some((note) => !this.#shown.includes(note))) this.#guardArrival(surface);
    this.#shown = loud;
    const about = screen.extras.map((extras) => extras.about);
    // What stands around the surface matters as much as what is on it.
    const { className, lang } = surface.closest<HTMLElement>('.frame')!;
    const status = [
      screen.find('.status > *')?.className,
      surface.parentElement!.childElementCount,
    ];
    const subject = [surface.textContent, about, className, lang, status].join();
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#changedAt = performance.now();
    this.place();
  }

  hostDisconnected(): void {
    this.#stopWatching();
  }

  #onChange(change: Change): void {
    const { type } = change;
    // These may bring the same words again, which are news all the same.
    if (type === 'end' || type === 'wrong-start' || type === 'problem') this.#dismissed.clear();
    // The player's next move puts away notes that cover cells, other than problems.
    const playsOn = type === 'move' && !change.isOthers && this.#pressedAt > this.#changedAt;
    if (playsOn && this.#coversCells)
      this.putAway(this.#notes.filter((note) => !note.matches('.note.notice')));
  }

  #onPress({ type, target }: Event): void {
    const { table, screen } = this.#widget;
    const isOnBoard = screen.board.grid.contains(target as Node);
    this.#pressedAt = isOnBoard ? performance.now() : -Infinity;
    const surface = this.#element;
    // The guard lasts until the presses pause.
    if (isOnBoard && surface?.hasAttribute('data-arriving')) return this.#guardArrival(surface);
    // A press on a finished board asks to see it.
    const isToSee =
      isOnBoard && type === 'pointerdown' && table.picture.outcome && !table.config.bare;
    if (isToSee) this.putAway();
  }

  #recall(): void {
    this.#dismissed.clear();
    this.#state = { isPutAway: false, canDismiss: true, canRecall: false };
    this.#element!.toggleAttribute('data-recalled', true);
    void this.#widget.screen.focus('.dismiss-button');
  }

  /** A player who is still pressing the board has not seen the new note, and does not mean to press it. */
  #guardArrival(surface: HTMLElement): void {
    const isByKeys = this.#widget.screen.device === 'keyboard';
    if (isByKeys || performance.now() - this.#pressedAt >= DOUBLE_MS) return;
    surface.toggleAttribute('data-arriving', true);
    clearTimeout(this.#arrivalTimer);
    this.#arrivalTimer = setTimeout(() => surface.removeAttribute('data-arriving'), ARRIVING_MS);
  }

  /** Places the surface anew, at most once a frame, whenever it or what is in sight may have changed. */
  #watch(surface: HTMLElement): void {
    const { host, screen } = this.#widget;
    const page = host.ownerDocument.defaultView ?? window;
    const { signal } = (this.#watching = new AbortController());
    let frame = 0;
    let wasInWindow = true;
    const placeSoon = () => {
      frame ||= page.requestAnimationFrame(() => {
        frame = 0;
        const { top, bottom } = host.getBoundingClientRect();
        const isInWindow = bottom > 0 && top < page.innerHeight;
        if (isInWindow || wasInWindow) this.place();
        wasInWindow = isInWindow;
      });
    };
    const options = { signal, capture: true, passive: true };
    page.addEventListener('scroll', placeSoon, options);
    page.visualViewport?.addEventListener('resize', placeSoon, options);
    screen.board.viewport.scroller.addEventListener('scroll', placeSoon, options);
    screen.board.grid.addEventListener('keyup', placeSoon, options);
    // The host's own content, or a font, may change the size at any time.
    const resizes = new page.ResizeObserver(placeSoon);
    resizes.observe(surface, { box: 'border-box' });

    signal.addEventListener('abort', () => {
      resizes.disconnect();
      page.cancelAnimationFrame(frame);
      clearTimeout(this.#arrivalTimer);
      surface.removeAttribute('data-arriving');
      for (const each of host.renderRoot.querySelectorAll('[data-yielding]'))
        each.removeAttribute('data-yielding');
    });
  }

  #stopWatching(): void {
    this.#watching = void this.#watching?.abort();
    this.#shown = [];
    this.#subject = '';
    this.#coversCells = false;
  }
}
