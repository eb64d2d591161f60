import { canOpen, isOpen } from '../../../engine/cell.js';
import { NO_CELL } from '../../../engine/grid.js';
import type { Minefield } from '../../../engine/minefield.js';
import { viewOf } from '../../../engine/view.js';
import type { Probabilities } from '../../../solver/tasks.js';
import type { Decoration } from '../../../view/cell.js';
import type { Words } from '../../../view/words.js';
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

  notify(): void {
    const { showProbabilities, play, host } = this.#widget;
    const { field } = play.session;
    const isWanted = showProbabilities && !field.isOver && host.isConnected;
    if (isWanted && this.#asked?.field === field && this.#asked.opened === field.opened) return;

    const isNew = !this.#asked;
    this.#question.drop();
    this.#answer = undefined;
    this.#asked = isWanted ? { field, opened: field.opened } : undefined;
    if (isWanted) void this.#compute(field, isNew);
  }

  decorate(index: number): Decoration | undefined {
    const { session } = this.#widget.play;
    const { start } = session;
    const { looks, status } = session.field;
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

  note(): unknown {
    const widget = this.#widget;
    if (!this.#asked) return undefined;
    return this.#question.note(() => widget.setShowProbabilities(false)) ?? note(this.#legend());
  }

  #legend(): string {
    return translator(this.#widget)(this.#answer?.exact === false ? 'overlayEstimate' : 'overlay');
  }

  async #compute(field: Minefield, isNew: boolean): Promise<void> {
    const { play, host, screen } = this.#widget;
    const asked = this.#asked;
    if (field.opened) play.session.assist();
    try {
      const answer = await this.#question.ask('probabilitiesTask', [viewOf(field)], {
        waiting: 'thinking',
      });
      if (!answer || asked !== this.#asked) return;
      // Mines yet to be placed keep off the first cell, wherever the player chooses it.
      const { protectsFirstCell, start } = play.session;
      if (protectsFirstCell && start === NO_CELL) answer.values.fill(0);
      this.#answer = answer;
      if (isNew && host.shadowRoot!.activeElement) screen.announcer.say(this.#legend());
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
