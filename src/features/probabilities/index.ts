import { canOpen, isOpen } from '../../engine/cell.js';
import { NO_CELL } from '../../engine/grid.js';
import { viewOf } from '../../engine/view.js';
import { probabilityMessages } from './messages.js';
import type { Change } from '../../session/changes.js';
import type { Probabilities } from '../../solver/tasks.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Words } from '../../view/words.js';
import type { Feature, FeatureContext } from '../feature.js';
import { roundRisk } from '../shared/risk.js';
import { SolverJob } from '../shared/solver-job.js';
import { probabilityStyles } from './styles.js';

/** Shows each covered cell's chance of a mine while `showProbabilities` is on. */
class Overlay implements Feature {
  readonly styles = [probabilityStyles];
  readonly #context: FeatureContext;
  readonly #job: SolverJob;
  /** The table's signal for the position that was last asked about. */
  #asked: AbortSignal | undefined;
  #answer: Probabilities | undefined;
  /** Thousands of cells share a hundred labels, which are slow to write anew on each frame. */
  #labels: { words: Words; byRisk: Map<number, string> } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#job = new SolverJob(context);
  }

  onChange(change: Change): void {
    const { table } = this.#context;
    const { showProbabilities, field, allows } = table.picture;
    const isWanted =
      showProbabilities && allows('probabilities') && !field.isOver && table.isConnected;
    // A flag changes no chance, and so asks nothing anew.
    const hasOpened = change.type === 'frame' || (change.type === 'move' && change.opened > 0);
    if (isWanted && this.#asked && !this.#asked.aborted && !hasOpened) return;

    const isNew = !this.#asked;
    this.#job.cancel();
    // In a running replay the figures would flicker, so the last stay until the next are there.
    if (change.type !== 'frame' || !isWanted) this.#answer = undefined;
    this.#asked = isWanted ? table.signal('undo') : undefined;
    if (this.#asked) void this.#compute(this.#asked, isNew);
  }

  decorate(index: number): Decoration | undefined {
    const { start, field } = this.#context.table.shown;
    const { looks, status } = field;
    if (!this.#answer || isOpen(looks[index])) return undefined;
    // The solver does not see the marked start, which is safe.
    const isStart = status === 'ready' && index === start;
    const risk = isStart ? 0 : roundRisk(this.#answer.values[index]);
    const label = this.#label(risk);
    // A flag or the start mark leaves no room for the figure.
    if (isStart || !canOpen(looks[index])) return { part: 'has-risk', label };
    const part = `probability${risk === 0 ? ' safe' : risk === 1 ? ' certain' : ''}`;
    return { part, label, content: String(Math.round(risk * 100)) };
  }

  render(): Extras {
    if (!this.#asked) return {};
    const { words } = this.#context.screen;
    if (words !== this.#labels?.words) this.#labels = { words, byRisk: new Map() };
    const progress = this.#job.note(() => this.#switchOff());
    // In a replay the legend comes last, since the other lines matter more.
    const isLast = !progress && this.#context.table.shown.status === 'replaying';
    return isLast ? { lastLine: note(this.#legend()) } : { note: progress ?? note(this.#legend()) };
  }

  #switchOff(): void {
    const { table } = this.#context;
    if (table.picture.showProbabilities) table.apply('probabilities');
  }

  #legend(): string {
    const t = this.#context.screen.words.language.translator(probabilityMessages);
    return t(this.#answer?.exact === false ? 'overlayEstimate' : 'overlay');
  }

  async #compute(signal: AbortSignal, isNew: boolean): Promise<void> {
    const { table, screen } = this.#context;
    const { field, start, status, game } = table.shown;
    const protectsFirstCell = game?.protectsFirstCell;
    try {
      const asking = { signal, waiting: 'thinking' } as const;
      const answer = await this.#job.ask('probabilitiesTask', [viewOf(field)], asking);
      if (!answer) return;
      // Mines yet to be placed keep off the first cell, wherever the player chooses it.
      if (protectsFirstCell && start === NO_CELL) answer.values.fill(0);
      this.#answer = answer;
      if (isNew && screen.focused)
        screen[status === 'replaying' ? 'sayMore' : 'say'](this.#legend());
      screen.update();
    } catch {
      this.#switchOff();
    }
  }

  #label(risk: number): string {
    const { words, byRisk } = this.#labels!;
    if (!byRisk.has(risk)) {
      const t = words.language.translator(probabilityMessages);
      byRisk.set(risk, t('riskCell', { risk: words.percent(risk) }));
    }
    return byRisk.get(risk)!;
  }
}

export default (context: FeatureContext) => new Overlay(context);
