import type { Widget } from './widget.js';

/** Listens to the page while the element is in it, and leaves nothing behind when it is not. */
export class Presence {
  readonly #widget: () => Widget;
  #listening: AbortController | undefined;
  #hasArrived = false;

  /** `widget` gives the widget with any pending attribute change applied. */
  constructor(widget: () => Widget) {
    this.#widget = widget;
  }

  connect(widget: Widget): void {
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    const { play, screen, options } = widget;

    const page = widget.host.ownerDocument;
    const onHide = () => {
      if (!page.hidden) return;
      screen.cancelPress();
      this.#widget().play.apply('pause');
    };
    page.addEventListener('visibilitychange', onHide, { signal });
    page.defaultView?.addEventListener('blur', () => screen.cancelPress(), { signal });

    const onStorage = ({ key, newValue }: StorageEvent) => {
      if (key !== null && !key.startsWith(`${this.#widget().options.store.root}best:`)) return;
      if (newValue === null) play.results.forget();
      else play.results.repair(options.store);
      widget.host.requestUpdate();
    };
    addEventListener('storage', onStorage, { signal });
    widget.locale.watch(signal);
    this.#hasArrived = true;
  }

  /** Call before each render. A host may still set attributes just after it attaches the element. */
  settle(): void {
    const widget = this.#widget();
    if (!this.#hasArrived) return;
    this.#hasArrived = false;
    if (widget.host.isConnected) widget.changed('connect');
  }

  /** Waits a microtask, because a move in the DOM also disconnects, and must change nothing. */
  disconnect(host: HTMLElement): void {
    queueMicrotask(() => {
      if (host.isConnected || !this.#listening) return;
      this.#listening.abort();
      this.#listening = undefined;
      const widget = this.#widget();
      widget.changed('disconnect');
      widget.play.apply('pause');
    });
  }
}
