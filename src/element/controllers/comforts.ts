import type { ReactiveController } from 'lit';
import { afterPaint } from '../../features/after-paint.js';
import { lazyImport } from '../../features/lazy-import.js';
import type { addComforts, Comforts } from '../comforts/index.js';
import type { Widget } from '../comforts/widget.js';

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
  #cancelFetch: (() => void) | undefined;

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
    this.#cancelFetch?.();
  }

  /** Does something with them for the player: at once, or once fetched. A failure is reported as `name`. */
  use(name: string, work: (comforts: Comforts) => void): void {
    if (this.current) work(this.current);
    else this.#fetch().then(work, (error) => this.#widget.reportFailure(name, error));
  }

  async #fetch(): Promise<Comforts> {
    add ??= (await lazyImport(load)).addComforts;
    return (this.current ??= add(this.#widget));
  }

  #fetchSoon(): void {
    this.#cancelFetch?.();
    if (!this.current && this.#widget.host.isConnected)
      this.#cancelFetch = afterPaint(() => this.#fetch().catch(() => undefined));
  }
}
