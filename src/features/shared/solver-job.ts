import { html, type TemplateResult } from 'lit';
import { note } from '../../view/note.js';
import type { TaskArguments, TaskName, TaskResult } from '../../worker/protocol.js';
import type { FeatureContext } from '../feature.js';
import { waitMessages } from './messages.js';

/** A wait shorter than this shows nothing, so that quick answers do not flicker. */
const PATIENCE_MS = 300;

interface Asking {
  /** The table's signal for what the answer is about. */
  signal: AbortSignal;
  /** The message to show during a long wait. Without one, the work is in the background. */
  waiting?: 'thinking' | 'preparing';
  isUnasked?: boolean;
}

/** Work for the solver that the player can watch and cancel. Asking again drops the work before. */
export class SolverJob {
  readonly #context: FeatureContext;
  readonly #t;
  #cancelling: AbortController | undefined;
  #wait: { message: NonNullable<Asking['waiting']>; share: number } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#t = context.screen.translator(waitMessages);
  }

  /** Gives `undefined` when called off. A failure is reported as `game-error`, and then thrown. */
  async ask<Name extends TaskName>(
    name: Name,
    args: TaskArguments<Name>,
    { signal: outer, waiting, isUnasked }: Asking,
  ): Promise<TaskResult<Name> | undefined> {
    this.cancel();
    if (outer.aborted) return undefined;
    const { screen, use } = this.#context;
    const cancelling = (this.#cancelling = new AbortController());
    const { signal } = cancelling;
    outer.addEventListener('abort', () => this.cancel(), { signal });

    const wait = waiting && { message: waiting, share: 0 };
    const timer = setTimeout(() => {
      if (signal.aborted || !wait) return;
      this.#wait = wait;
      screen.say(this.#t(wait.message));
    }, PATIENCE_MS);
    const onProgress = (share: number) => {
      if (!wait || Math.abs(share - wait.share) < 0.01) return;
      wait.share = share;
      if (this.#wait) screen.update();
    };

    try {
      // Cancelling must work at once, even while the solver is still on its way over the network.
      const result = await Promise.race([
        use('solver').then(({ solve }) => solve(name, args, { signal, onProgress, isUnasked })),
        new Promise<undefined>((resolve) => (signal.onabort = () => resolve(undefined))),
      ]);
      return signal.aborted ? undefined : result;
    } finally {
      clearTimeout(timer);
      if (this.#wait === wait) this.#wait = undefined;
      screen.update();
    }
  }

  cancel(): void {
    this.#cancelling?.abort();
    this.#wait = undefined;
  }

  /** The progress of a long wait, with a button that cancels it. */
  note(onCancel = () => this.cancel()): TemplateResult | undefined {
    if (!this.#wait) return undefined;
    const text = this.#t(this.#wait.message);
    const progress = html`${text}<progress
        aria-label=${text}
        value=${this.#wait.share}
      ></progress>`;
    return note(progress, { action: [this.#context.screen.words.t('cancel'), onCancel] });
  }
}
