import { createRef } from 'lit/directives/ref.js';
import { offers, type Command } from '../../config/controls.js';
import { consume } from '../../input/grid-keys.js';
import type { Change } from '../../session/changes.js';
import type { Extras } from '../../view/layer.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { fieldStyles } from './field-styles.js';
import { frameStyles } from './frame-styles.js';
import { panelFrame } from './frame.js';
import { dialogMessages } from './messages.js';
import { scrollByKey } from './scroll-by-key.js';

interface OpenPanel {
  name: string;
  panel: Panel;
  opener: Element | null;
  /** The table's signal for a game that was paused for the panel, and goes on after it. */
  paused: AbortSignal | undefined;
  listening: AbortController;
  /** A panel that the host has opened needs no control. */
  isHosts: boolean;
}

function focusedIn({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? activeElement;
}

/** Opens one panel at a time over the game. It takes the focus and gives it back. */
class Dialog implements Feature {
  readonly styles = [frameStyles, fieldStyles];
  readonly #context: FeatureContext;
  readonly #refs = { closeButton: createRef<HTMLElement>(), body: createRef<HTMLElement>() };
  #open: OpenPanel | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  /** `name` is the control that offers the panel. Only the host's takes the place of an open one. */
  open(name: string, create: (close: ClosePanel) => Panel | undefined, isHosts: boolean): void {
    const { screen, host } = this.#context;
    const before = this.#open;
    // Much may have happened while this part was loading.
    if ((before && !isHosts) || !this.#canShow(name, isHosts)) return;
    if (before) this.#close(() => undefined);
    const panel = create((then) => this.#open && this.#close(then));
    if (!panel) return;
    const listening = new AbortController();
    const opener =
      before?.opener ?? screen.focused ?? (isHosts ? focusedIn(host.ownerDocument) : null);
    this.#open = { name, panel, opener, paused: before?.paused, isHosts, listening };
    // The page stays in reach, so the focus may be there when the player has had enough.
    const onPageKey = ({ key }: KeyboardEvent) => key === 'Escape' && this.#close();
    host.ownerDocument.addEventListener('keydown', onPageKey, { signal: listening.signal });
    void screen.focus(this.#refs.closeButton);
    this.#pauseGame(this.#open);
  }

  close(): void {
    if (this.#open) this.#close();
  }

  onChange(change: Change): void {
    const { type } = change;
    const open = this.#open;
    if (!open) return;
    open.panel.onChange?.(change);
    // The host may take the control away, or have the game go on, under an open panel.
    if (
      !this.#canShow(open.name, open.isHosts) ||
      type === 'resume' ||
      (type === 'scene' && !open.panel.outlastsScenes)
    ) {
      this.#close(() => undefined);
    } else this.#pauseGame(open);
  }

  render(): Extras {
    const open = this.#open;
    const { words } = this.#context.screen;
    return { panel: open && panelFrame(words, open, this.#refs, () => this.#close()) };
  }

  takeKey(event: KeyboardEvent): boolean {
    if (!this.#open) return false;
    if (event.key === 'Escape') {
      consume(event);
      this.#close();
    } else if (!scrollByKey(event, this.#refs.body.value!)) this.#open.panel.onKey?.(event);
    return true;
  }

  #canShow(name: string, isHosts: boolean): boolean {
    const { isConnected, config } = this.#context.table;
    return isConnected && (isHosts || offers(config, name as Command));
  }

  /** No clock runs under a panel, not even that of a game that starts there, as a no-guess one may. */
  #pauseGame(open: OpenPanel): void {
    const { table } = this.#context;
    if (table.shown.game?.status !== 'playing') return;
    open.paused = table.signal();
    table.apply('pause');
  }

  /** `then` is what the player asked for. Without it, a game that the panel paused goes on. */
  #close(then?: () => void): void {
    const { table, screen } = this.#context;
    const { panel, opener, paused, listening } = this.#open ?? {};
    listening?.abort();
    panel?.close?.();
    this.#open = undefined;
    screen.returnFocusTo(opener ?? null);
    screen.update();
    if (then) return then();
    if (paused && !paused.aborted) table.apply('resume');
    // A screen reader that has lost its place with the panel may not say where the focus went.
    else if (panel && screen.focused)
      screen.say(
        screen.words.language.translator(dialogMessages)('closed', { title: panel.title() }),
      );
  }
}

export default (context: FeatureContext) => new Dialog(context);
