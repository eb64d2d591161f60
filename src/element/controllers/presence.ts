import type { ReactiveController, ReactiveElement } from 'lit';
import type { Table } from '../../session/table.js';

/** Passes the page's events to the table while the element is in it, and leaves no listener behind. */
export class PresenceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: () => Table;
  #listening: AbortController | undefined;
  #hasArrived = false;

  /** `table` applies any pending attribute change first. */
  constructor(host: ReactiveElement, table: () => Table) {
    this.#host = host;
    this.#table = table;
    host.addController(this);
  }

  hostConnected(): void {
    this.#listening?.abort();
    const options = { signal: (this.#listening = new AbortController()).signal };
    const table = this.#table;
    const { ownerDocument } = this.#host;
    const page = ownerDocument.defaultView;
    const onVisibility = () => (ownerDocument.hidden ? table().pauseIfUnseen() : table().turnDay());
    const onStorage = ({ key, newValue }: StorageEvent) =>
      table().configuration.hearOtherTab(key, newValue === null);

    ownerDocument.addEventListener('visibilitychange', onVisibility, options);
    page?.addEventListener('pagehide', () => table().setPageShown(false), options);
    page?.addEventListener('pageshow', () => table().setPageShown(true), options);
    // The store is the script's, whichever document the element is in.
    addEventListener('storage', onStorage, options);
    this.#hasArrived = true;
    this.#host.requestUpdate();
  }

  /** Arriving waits for the render, since a host may set attributes just after it attaches. */
  hostUpdate(): void {
    const table = this.#table();
    if (!this.#hasArrived) return;
    this.#hasArrived = false;
    if (this.#host.isConnected) table.setConnected(true);
  }

  /** Waits a microtask, because a move in the DOM also disconnects, and must change nothing. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.#listening) return;
      this.#listening.abort();
      this.#listening = undefined;
      this.#table().setConnected(false);
    });
  }
}
