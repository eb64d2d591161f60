import type { TemplateResult } from 'lit';
import type { TaskArguments, TaskName, TaskResult } from '../../worker/protocol.js';
import type { FeatureContext } from '../feature.js';
import { LongWait } from './long-wait.js';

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
  #cancelling: AbortController | undefined;
  #wait: LongWait | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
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

    const wait = (this.#wait = waiting && new LongWait(screen, waiting));
    const onProgress = (share: number) => wait?.onProgress(share);

    try {
      // Cancelling must work at once, even while the solver is still on its way over the network.
      const result = await Promise.race([
        use('solver').then(({ solve }) => solve(name, args, { signal, onProgress, isUnasked })),
        new Promise<undefined>((resolve) => (signal.onabort = () => resolve(undefined))),
      ]);
      return signal.aborted ? undefined : result;
    } finally {
      wait?.end();
      screen.update();
    }
  }

  cancel(): void {
    this.#cancelling?.abort();
    this.#wait?.end();
  }

  /** The progress of a long wait, with a button that cancels it. */
  note(onCancel = () => this.cancel()): TemplateResult | undefined {
    return this.#wait?.note(onCancel);
  }
}
