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
    if (this.#refused === NO_CELL) return { note: this.#job.note() };
    const t = this.#t;
    return { note: note(t('gaveUp'), { action: [t('playOrdinary'), () => this.#playOrdinary()] }) };
  }

  #playOrdinary(): void {
    const { table } = this.#context;
    const { record } = table.game;
    const start = this.#refused;
    const { firstClick } = table.config.board;
    const setup = { ...record.setup, firstClick, noGuess: false, daily: null };
    table.restart({ ...record, setup }, 'save');
    table.move('reveal', start);
  }
}

export default (context: Context) => new NoGuess(context);
