import { noGuessMessages } from './messages.js';
import type { Change } from '../../session/changes.js';
import type { DealRequest } from '../../session/session.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { SolverJob } from '../shared/solver-job.js';

/** Makes the board that a first reveal is waiting for. */
class NoGuess implements Feature {
  readonly #context: FeatureContext;
  readonly #job: SolverJob;
  #hasGivenUp = false;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#job = new SolverJob(context);
  }

  get #t() {
    return this.#context.screen.words.language.translator(noGuessMessages);
  }

  onChange({ type }: Change): void {
    if (type === 'open') this.#hasGivenUp = false;
  }

  async deal(request: DealRequest, signal: AbortSignal): Promise<Uint8Array | null | undefined> {
    this.#hasGivenUp = false;
    const isMine = await this.#job.ask('noGuessTask', [request], { signal, waiting: 'preparing' });
    if (isMine === null) {
      this.#hasGivenUp = true;
      this.#context.screen.say(this.#t('gaveUp'));
    }
    return isMine;
  }

  render(): Extras {
    if (!this.#context.table.shown.game) return {};
    const progress = this.#job.note();
    if (!this.#hasGivenUp) return { note: progress, showsProgress: Boolean(progress) };
    const { table, screen } = this.#context;
    const playOrdinary = () => table.apply('give-up-waiting');
    return {
      note: note(this.#t('gaveUp'), {
        action: [screen.words.t('playOrdinary'), playOrdinary],
        isUrgent: true,
      }),
    };
  }
}

export default (context: FeatureContext) => new NoGuess(context);
