import type { ReactiveController } from 'lit';
import { lazyImport } from '../../features/lazy-import.js';
import { AFTER_PAINT_MS } from '../../features/loader.js';
import type { addComforts, Comforts, Widget } from '../comforts/index.js';

const load = () => import('../comforts/index.js');

/** Once it has loaded, a widget has its comforts from the start. */
let add: typeof addComforts | undefined;

/**
 * Fetches the comforts after the first board. Nobody has asked for them, so a failure is not
 * reported. They are tried again with each game.
 */
export class ComfortsController implements ReactiveController {
  /** `undefined` until they have arrived. */
  current: Comforts | undefined;
  readonly #widget: Widget;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(widget: Widget) {
    this.#widget = widget;
    widget.host.addController(this);
    widget.table.changes.listen(({ type }) => type === 'open' && this.#fetchSoon());
  }

  hostConnected(): void {
    this.current ??= add?.(this.#widget);
    this.#fetchSoon();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Fetches them now. Rejects if they do not load. */
  async use(): Promise<Comforts> {
    add ??= (await lazyImport(load)).addComforts;
    return (this.current ??= add(this.#widget));
  }

  #fetchSoon(): void {
    const { host } = this.#widget;
    if (this.current || !host.isConnected) return;
    requestAnimationFrame(() => {
      clearTimeout(this.#timer);
      if (host.isConnected)
        this.#timer = setTimeout(() => this.use().catch(() => undefined), AFTER_PAINT_MS);
    });
  }
}
