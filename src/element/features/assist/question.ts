import { html, type TemplateResult } from 'lit';
import type { TaskArguments, TaskName, TaskResult } from '../../../worker/protocol.js';
import { SolverStopped, type Solver } from '../../../worker/solver.js';
import type { Widget } from '../../widget.js';
import { note, translator } from './notes.js';

/** A wait shorter than this shows nothing, so that quick answers do not flicker. */
const PATIENCE_MS = 300;

interface Asking {
  /** The message to show during a long wait. Without one, the work is in the background. */
  waiting?: 'thinking' | 'preparing';
  /** Background work starts no worker of its own, since a strict page may report that. */
  isUnasked?: boolean;
}

/** One question to the solver at a time. Asking again drops the answer to the one before. */
export class Question {
  readonly #widget: Widget;
  readonly #solver: Solver;
  #controller: AbortController | undefined;
  #wait: { message: NonNullable<Asking['waiting']>; share: number } | undefined;

  constructor(widget: Widget, solver: Solver) {
    this.#widget = widget;
    this.#solver = solver;
  }

  /** Gives `undefined` when dropped. A failure is reported as `game-error`, and then thrown. */
  async ask<Name extends TaskName>(
    name: Name,
    args: TaskArguments<Name>,
    { waiting, isUnasked }: Asking = {},
  ): Promise<TaskResult<Name> | undefined> {
    this.drop();
    const { host, options, screen } = this.#widget;
    const { signal } = (this.#controller = new AbortController());
    const wait = waiting && { message: waiting, share: 0 };
    const timer = setTimeout(() => {
      if (signal.aborted || !wait) return;
      this.#wait = wait;
      screen.announcer.say(translator(this.#widget)(wait.message));
    }, PATIENCE_MS);
    const onProgress = (share: number) => {
      if (!wait || Math.abs(share - wait.share) < 0.01) return;
      wait.share = share;
      if (this.#wait) host.requestUpdate();
    };
    // Nothing would end the worker of an element that is out of the page.
    const useWorker = options.worker && host.isConnected && (!isUnasked || this.#solver.hasThread);

    try {
      // Cancelling must work at once, even while the solver is still on its way over the network.
      const result = await Promise.race([
        this.#solver.run(name, args, { signal, onProgress, useWorker }),
        new Promise<undefined>((resolve) => (signal.onabort = () => resolve(undefined))),
      ]);
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted || error instanceof SolverStopped) return undefined;
      this.#widget.loadFailed('solver', error);
      throw error;
    } finally {
      clearTimeout(timer);
      if (this.#wait === wait) this.#wait = undefined;
      host.requestUpdate();
    }
  }

  drop(): void {
    this.#controller?.abort();
    this.#wait = undefined;
  }

  /** The progress of a long wait, with a button that cancels it. */
  note(onCancel = () => this.drop()): TemplateResult | undefined {
    if (!this.#wait) return undefined;
    const t = translator(this.#widget);
    const text = t(this.#wait.message);
    const progress = html`${text}<progress
        aria-label=${text}
        value=${this.#wait.share}
      ></progress>`;
    return note(progress, [t('cancel'), onCancel]);
  }
}
