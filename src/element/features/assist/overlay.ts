import { canOpen, isOpen } from '../../../engine/cell.js';
import type { Minefield } from '../../../engine/minefield.js';
import { viewOf } from '../../../engine/view.js';
import type { Probabilities } from '../../../solver/tasks.js';
import type { Decoration } from '../../../view/cell.js';
import type { Words } from '../../../view/words.js';
import type { Change } from '../../feature.js';
import type { Widget } from '../../widget.js';
import { note, roundRisk, translator } from './notes.js';
import type { Question } from './question.js';

/** Shows each covered cell's chance of a mine while `showProbabilities` is on. */
export class Overlay {
  readonly #widget: Widget;
  readonly #question: Question;
  /** What was last asked about. A flag changes neither, and so asks nothing anew. */
  #asked: { field: Minefield; opened: number } | undefined;
  #answer: Probabilities | undefined;
  #labels = { words: undefined as Words | undefined, byRisk: new Map<number, string>() };

  constructor(widget: Widget, question: Question) {
    this.#widget = widget;
    this.#question = question;
  }

  notify(change: Change): void {
    const { showProbabilities, play } = this.#widget;
    const { field } = play.session;
    const isWanted = showProbabilities && !field.isOver && change !== 'disconnect';
    if (isWanted && this.#asked?.field === field && this.#asked.opened === field.opened) return;
    // The pause that follows a removal must not start the work again.
    if (isWanted && !this.#asked && change === 'pause') return;

    this.#question.drop();
    this.#answer = undefined;
    this.#asked = isWanted ? { field, opened: field.opened } : undefined;
    if (isWanted) void this.#compute(field);
  }

  decorate(index: number): Decoration | undefined {
    const look = this.#widget.play.session.field.looks[index];
    if (!this.#answer || isOpen(look)) return undefined;
    const risk = roundRisk(this.#answer.values[index]);
    const label = this.#label(risk);
    if (!canOpen(look)) return { part: 'has-risk', label };
    const part = `probability${risk === 0 ? ' safe' : risk === 1 ? ' certain' : ''}`;
    return { part, label, text: String(Math.round(risk * 100)) };
  }

  note(): unknown {
    const widget = this.#widget;
    if (!this.#asked) return undefined;
    const legend = translator(widget)(
      this.#answer?.exact === false ? 'overlayEstimate' : 'overlay',
    );
    return this.#question.note(() => widget.setShowProbabilities(false)) ?? note(legend);
  }

  async #compute(field: Minefield): Promise<void> {
    const { play, host } = this.#widget;
    if (field.opened) play.session.assist();
    try {
      const answer = await this.#question.ask('probabilitiesTask', [viewOf(field)], {
        waiting: 'thinking',
      });
      // Mines yet to be placed keep off the first cell, wherever it is.
      if (!field.layout && play.session.setup.firstClick !== 'any') answer?.values.fill(0);
      if (answer) this.#answer = answer;
      host.requestUpdate();
    } catch {
      this.#widget.setShowProbabilities(false);
    }
  }

  /** Thousands of cells share a hundred labels, which are slow to write anew on each frame. */
  #label(risk: number): string {
    const { words } = this.#widget.screen;
    if (words !== this.#labels.words) this.#labels = { words, byRisk: new Map() };
    const { byRisk } = this.#labels;
    if (!byRisk.has(risk)) {
      byRisk.set(risk, translator(this.#widget)('riskCell', { risk: words.percent(risk) }));
    }
    return byRisk.get(risk)!;
  }
}
