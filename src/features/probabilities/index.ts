import { html, nothing } from 'lit';
import { canOpen, isOpen } from '../../engine/cell.js';
import { neighbours, NO_CELL } from '../../engine/grid.js';
import { viewOf } from '../../engine/view.js';
import type { VisibleField } from '../../session/picture.js';
import type { Probabilities } from '../../solver/tasks.js';
import { note } from '../../view/note.js';
import type { Words } from '../../view/words.js';
import type { Feature, FeatureContext } from '../feature.js';
import { roundRisk } from '../shared/risk.js';
import { adviceStyles } from '../shared/advice.js';
import { protectsFirstCell } from '../shared/game-facts.js';
import { percent } from '../shared/percent.js';
import { SolverJob } from '../shared/solver-job.js';
import { probabilityMessages } from './messages.js';
import { probabilityStyles } from './styles.js';

/** The highest risk of each step of heat but the last. */
const HEAT_STEPS = [0.1, 0.2, 0.35, 0.6];

function heatOf(risk: number): string {
  if (risk === 0 || risk === 1) return risk ? 'certain' : 'safe';
  return `heat-${HEAT_STEPS.filter((step) => risk > step).length + 1}`;
}

function touchesNumber(field: VisibleField, index: number): boolean {
  return neighbours(field, index).some((each) => isOpen(field.looks[each]));
}

/** Shows each covered cell's chance of a mine while `showProbabilities` is on. */
export default (context: FeatureContext): Feature => {
  const { table, screen } = context;
  const t = screen.translator(probabilityMessages);
  const job = new SolverJob(context);
  /** The table's signal for the position that the solver was last asked about. */
  let asked: AbortSignal | undefined;
  /** `elsewhere` is the risk that the cells which touch no number share. */
  let answer: (Probabilities & { elsewhere: number | undefined }) | undefined;
  /** Thousands of cells share a hundred labels, which are slow to write anew on each frame. */
  let labels: { words: Words; byRisk: Map<number, string> } | undefined;
  const legend = () => t(answer?.exact === false ? 'overlayEstimate' : 'overlay');

  function switchOff(): void {
    if (table.picture.showProbabilities) table.apply('probabilities');
  }

  async function compute(signal: AbortSignal, isNew: boolean): Promise<void> {
    const { field, start, status, game } = table.shown;
    const isFirstSafe = protectsFirstCell(game);
    try {
      const asking = { signal, waiting: 'thinking' } as const;
      const found = await job.ask('probabilitiesTask', [viewOf(field)], asking);
      if (!found) return;
      // Mines yet to be placed keep off the first cell, wherever the player chooses it.
      if (isFirstSafe && start === NO_CELL) found.values.fill(0);
      const far = field.looks.findIndex(
        (look, index) => canOpen(look) && index !== start && !touchesNumber(field, index),
      );
      answer = { ...found, elsewhere: far < 0 ? undefined : roundRisk(found.values[far]) };
      if (isNew && screen.focused) screen[status === 'replaying' ? 'sayMore' : 'say'](legend());
      screen.update();
    } catch {
      switchOff();
    }
  }

  function labelOf(risk: number): string {
    const { words, byRisk } = labels!;
    if (!byRisk.has(risk)) byRisk.set(risk, t('riskCell', { risk: percent(words, risk) }));
    return byRisk.get(risk)!;
  }

  function colourKey(): unknown {
    const { words } = screen;
    const { elsewhere, exact = true } = answer ?? {};
    const isUnranked = table.picture.targets?.ranked === false;
    const others =
      elsewhere !== undefined && t('riskElsewhere', { risk: percent(words, elsewhere) });
    return html`<div part="legend" class="legend">
      <span
        >${t(exact ? 'riskKey' : 'riskKeyEstimate')}
        <bdi dir="ltr">0%<i class="ramp"></i>100%</bdi></span
      >
      ${others ? html`<b><i></i>${others}</b>` : nothing}
      ${isUnranked && !others ? words.t('unranked') : nothing}
    </div>`;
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
      // The legend has the one figure for these. Only a certainty colours them.
      if (risk === answer.elsewhere && !touchesNumber(field, index))
        return {
          part: risk % 1 || !field.opened ? 'probability' : `probability ${heatOf(risk)}`,
          label,
        };
      return {
        part: `probability ${heatOf(risk)}`,
        label,
        content: String(Math.round(risk * 100)),
      };
    },

    render() {
      if (!asked) return {};
      const { words } = screen;
      if (words !== labels?.words) labels = { words, byRisk: new Map() };
      const progress = job.note(switchOff);
      if (progress) return { note: progress };
      // The status line of a replay has its slider.
      return table.shown.status === 'replaying'
        ? { note: note(colourKey()) }
        : { status: colourKey() };
    },
  };
};
