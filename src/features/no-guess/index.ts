import { NO_CELL } from '../../engine/grid.js';
import { assistMessages } from '../../i18n/en/assist.js';
import type { Change } from '../../session/changes.js';
import type { DealRequest } from '../../session/surroundings.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { SolverJob } from '../shared/solver-job.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'solve'>;

/** Makes the board that a first reveal is waiting for. */
class NoGuess implements Feature {
  readonly #context: Context;
  readonly #job: SolverJob;
  /** The first cell of a board that could not be made. */
  #refused = NO_CELL;

  constructor(context: Context) {
    this.#context = context;
    this.#job = new SolverJob(context);
  }

  get #t() {
    return this.#context.screen.words.language.translator(assistMessages);
  }

  onChange({ type }: Change): void {
    if (type === 'open') this.#refused = NO_CELL;
  }

  async deal(request: DealRequest, signal: AbortSignal): Promise<Uint8Array | null | undefined> {
    this.#refused = NO_CELL;
    const isMine = await this.#job.ask('noGuessTask', [request], { signal, waiting: 'preparing' });
    if (isMine === null) {
      this.#refused = request.start;
      this.#context.screen.say(this.#t('gaveUp'));
    }
    return isMine;
  }

  render(): Extras {
    if (this.#context.table.visitor) return {};
    const progress = this.#job.note();
    if (this.#refused === NO_CELL) return { note: progress, showsProgress: Boolean(progress) };
    const { table, screen } = this.#context;
    const playOrdinary = () => table.giveUpWaiting(this.#refused);
    return {
      note: note(this.#t('gaveUp'), {
        action: [screen.words.t('playOrdinary'), playOrdinary],
        isUrgent: true,
      }),
    };
  }
}

export default (context: Context) => new NoGuess(context);
