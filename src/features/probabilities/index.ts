import { canOpen, isOpen } from '../../engine/cell.js';
import { NO_CELL } from '../../engine/grid.js';
import { viewOf } from '../../engine/view.js';
import type { Probabilities } from '../../solver/tasks.js';
import { note } from '../../view/note.js';
import type { Words } from '../../view/words.js';
import type { Feature, FeatureContext } from '../feature.js';
import { roundRisk } from '../shared/risk.js';
import { adviceStyles } from '../shared/advice-styles.js';
import { SolverJob } from '../shared/solver-job.js';
import { probabilityMessages } from './messages.js';
import { probabilityStyles } from './styles.js';

/** Shows each covered cell's chance of a mine while `showProbabilities` is on. */
export default (context: FeatureContext): Feature => {
  const { table, screen } = context;
  const t = screen.translator(probabilityMessages);
  const job = new SolverJob(context);
  /** The table's signal for the position that the solver was last asked about. */
  let asked: AbortSignal | undefined;
  let answer: Probabilities | undefined;
  /** Thousands of cells share a hundred labels, which are slow to write anew on each frame. */
  let labels: { words: Words; byRisk: Map<number, string> } | undefined;
  const legend = () => t(answer?.exact === false ? 'overlayEstimate' : 'overlay');

  function switchOff(): void {
    if (table.picture.showProbabilities) table.apply('probabilities');
  }

  async function compute(signal: AbortSignal, isNew: boolean): Promise<void> {
    const { field, start, status, game } = table.shown;
    const protectsFirstCell = game?.protectsFirstCell;
    try {
      const asking = { signal, waiting: 'thinking' } as const;
      const found = await job.ask('probabilitiesTask', [viewOf(field)], asking);
      if (!found) return;
      // Mines yet to be placed keep off the first cell, wherever the player chooses it.
      if (protectsFirstCell && start === NO_CELL) found.values.fill(0);
      answer = found;
      if (isNew && screen.focused) screen[status === 'replaying' ? 'sayMore' : 'say'](legend());
      screen.update();
    } catch {
      switchOff();
    }
  }

  function labelOf(risk: number): string {
    const { words, byRisk } = labels!;
    if (!byRisk.has(risk)) byRisk.set(risk, t('riskCell', { risk: words.percent(risk) }));
    return byRisk.get(risk)!;
  }

  return {
    styles: [adviceStyles, probabilityStyles],

    onChange(change) {
      const { showProbabilities, field, allows } = table.picture;
      const isWanted =
        showProbabilities && allows('probabilities') && !field.isOver && table.isConnected;
      // A flag changes no chance, so the solver is not asked again for one.
      const hasOpened = change.type === 'frame' || (change.type === 'move' && change.opened > 0);
      if (isWanted && asked && !asked.aborted && !hasOpened) return;

      const isNew = !asked;
      job.cancel();
      // In a running replay the figures would flicker, so the last stay until the next are there.
      if (change.type !== 'frame' || !isWanted) answer = undefined;
      asked = isWanted ? table.signal('undo') : undefined;
      if (asked) void compute(asked, isNew);
    },

    decorate(index) {
      const { start, field } = table.shown;
      const { looks, status } = field;
      if (!answer || isOpen(looks[index])) return undefined;
      // The solver does not see the marked start, which is safe.
      const isStart = status === 'ready' && index === start;
      const risk = isStart ? 0 : roundRisk(answer.values[index]);
      const label = labelOf(risk);
      // A flag or the start mark leaves no room for the figure.
      if (isStart || !canOpen(looks[index])) return { part: 'has-risk', label };
      const part = `probability${risk === 0 ? ' safe' : risk === 1 ? ' certain' : ''}`;
      return { part, label, content: String(Math.round(risk * 100)) };
    },

    render() {
      if (!asked) return {};
      const { words } = screen;
      if (words !== labels?.words) labels = { words, byRisk: new Map() };
      const progress = job.note(switchOff);
      if (progress) return { note: progress };
      // In a replay the legend comes last, since the other lines matter more.
      const line = note(legend());
      return table.shown.status === 'replaying' ? { lastLine: line } : { note: line };
    },
  };
};
