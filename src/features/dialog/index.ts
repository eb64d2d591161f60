import { createRef } from 'lit/directives/ref.js';
import { offers, type Command } from '../../config/controls.js';
import { consume } from '../../input/grid-keys.js';
import { markScrolling, scrollMarkStyles } from '../../view/scroll-marks.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import { panelMessages } from '../shared/messages.js';
import { fieldStyles } from './field-styles.js';
import { frameStyles } from './frame-styles.js';
import { panelFrame } from './frame.js';
import { dialogMessages } from './messages.js';
import { scrollByKey } from './scroll-by-key.js';

interface OpenPanel {
  name: string;
  panel: Panel;
  opener: Element | null;
  /** Set if the panel paused the game. Unless it has aborted, closing the panel resumes the game. */
  paused: AbortSignal | undefined;
  listening: AbortController;
  resizes?: ResizeObserver;
  /** A panel that the host has opened needs no control. */
  isHosts: boolean;
}

function focusedIn({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ?? activeElement;
}

/** Opens one panel at a time over the game. The panel takes the focus and gives it back. */
export default ({ table, screen, host }: FeatureContext) => {
  const t = screen.translator({ ...dialogMessages, ...panelMessages });
  const refs = { closeButton: createRef<HTMLElement>(), body: createRef<HTMLElement>() };
  let current: OpenPanel | undefined;

  const canShow = (name: string, isHosts: boolean) =>
    table.isConnected && (isHosts || offers(table.config, name as Command));

  /** `name` is the control that offers the panel. Only a panel of the host's replaces an open one. */
  function open(name: string, create: (close: ClosePanel) => Panel | undefined, isHosts: boolean) {
    const before = current;
    // While the panel's code was loading, another may have opened or the control may have gone.
    if ((before && !isHosts) || !canShow(name, isHosts)) return;
    if (before) remove();
    const panel = create((then) => current && close(then));
    if (!panel) return;
    const listening = new AbortController();
    const opener =
      before?.opener ?? screen.focused ?? (isHosts ? focusedIn(host.ownerDocument) : null);
    current = { name, panel, opener, paused: before?.paused, isHosts, listening };
    // The dialog is not modal, so Escape may be pressed with the focus elsewhere in the page.
    const onPageKey = ({ key }: KeyboardEvent) => key === 'Escape' && close();
    host.ownerDocument.addEventListener('keydown', onPageKey, { signal: listening.signal });
    void screen.focus(refs.closeButton);
    pauseGame(current);
  }

  /** No clock runs under a panel, not even that of a no-guess board that arrives while it is open. */
  function pauseGame(covering: OpenPanel): void {
    if (table.shown.game?.status !== 'playing') return;
    covering.paused = table.signal();
    table.apply('pause');
  }

  /** Shows whether there is more to scroll to, as the panel and what is in it change size. */
  function watchBody(): void {
    const body = refs.body.value;
    if (!current || !body) return;
    const page = host.ownerDocument.defaultView ?? window;
    current.resizes ??= new page.ResizeObserver(() => markScrolling(body, body.parentElement!));
    for (const each of [body, ...body.children]) current.resizes.observe(each);
  }

  /** Takes the panel off the screen, and leaves the game as it is. */
  function remove(): void {
    const { panel, opener, listening, resizes } = current ?? {};
    listening?.abort();
    resizes?.disconnect();
    panel?.close?.();
    current = undefined;
    screen.returnFocusTo(opener ?? null);
    screen.update();
  }

  /** `then` is what the player asked for. Without it, a game that the panel paused goes on. */
  function close(then?: () => void): void {
    const { panel, paused } = current ?? {};
    remove();
    if (then) then();
    else if (paused && !paused.aborted) table.apply('resume');
    // A screen reader that has lost its place with the panel may not say where the focus went.
    else if (panel && screen.focused) screen.say(t('closed', { title: panel.title() }));
  }

  const feature: Feature = {
    styles: [frameStyles, fieldStyles, scrollMarkStyles],
    render() {
      if (!current) return {};
      // The body can be measured once this render is in the DOM.
      queueMicrotask(watchBody);
      return { panel: panelFrame(current, refs, { label: t('close'), onClick: () => close() }) };
    },
    onChange(change) {
      const shown = current;
      if (!shown) return;
      shown.panel.onChange?.(change);
      // The panel may have closed itself.
      if (current !== shown) return;
      const isOutdated = change.type === 'scene' && !shown.panel.outlastsScenes;
      // The host may take the control away, or have the game go on, under an open panel.
      if (!canShow(shown.name, shown.isHosts) || change.type === 'resume' || isOutdated) remove();
      else pauseGame(shown);
    },
    takeKey(event) {
      if (!current) return false;
      if (event.key === 'Escape') {
        consume(event);
        close();
      } else if (!scrollByKey(event, refs.body.value!)) current.panel.onKey?.(event);
      return true;
    },
  };
  return { ...feature, open, close: () => current && close() };
};
