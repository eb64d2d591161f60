import type { Decoration } from '../../view/cell.js';
import { copyBoxStyles } from '../../view/copy-box.js';
import type { Extras } from '../../view/shell-model.js';
import { assistStyles } from '../../view/styles/assist.js';
import { Solver } from '../../worker/solver.js';
import type { Change, Feature } from '../feature.js';
import { lazyImport } from '../lazy-import.js';
import type { Widget } from '../widget.js';
import { Daily } from './assist/daily.js';
import { Hints } from './assist/hints.js';
import { NoGuess } from './assist/no-guess.js';
import { Overlay } from './assist/overlay.js';
import { Question } from './assist/question.js';

/** Everything that needs the solver. */
export default class Assist implements Feature {
  readonly styles = [assistStyles, copyBoxStyles];
  readonly hints: Hints;
  readonly noGuess: NoGuess;
  readonly #solver = new Solver(lazyImport);
  readonly #widget: Widget;
  readonly #overlay: Overlay;
  readonly #daily: Daily;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.hints = new Hints(widget, this.createQuestion());
    this.#daily = new Daily(widget);
    this.noGuess = new NoGuess(widget, this.createQuestion(), this.#daily);
    this.#overlay = new Overlay(widget, this.createQuestion());
    this.notify('board');
  }

  createQuestion(): Question {
    return new Question(this.#widget, this.#solver);
  }

  notify(change: Change): void {
    this.#holdHeight(change);
    for (const part of [this.hints, this.noGuess, this.#overlay, this.#daily]) part.notify(change);
    if (change === 'disconnect') this.#solver.stop();
  }

  decorate(index: number): Decoration | undefined {
    if (this.#widget.replay) return undefined;
    const hint = this.hints.decorate(index);
    const risk = this.#overlay.decorate(index);
    if (!hint || !risk) return hint ?? risk;
    const label = [hint.label, risk.label].filter(Boolean).join(', ');
    return { content: risk.content ?? hint.content, part: `${hint.part} ${risk.part}`, label };
  }

  render(): Extras {
    if (this.#widget.replay) return {};
    return {
      banner: this.#daily.banner(),
      note: [this.noGuess, this.hints, this.#overlay, this.#daily].map((part) => part.note()),
    };
  }

  /** A page that centres the widget would move the board under the pointer if a hint's line went. */
  #holdHeight(change: Change): void {
    const footer = this.#widget.host.shadowRoot?.querySelector<HTMLElement>('.footer');
    if (!footer) return;
    if (change === 'board') footer.style.minHeight = '';
    else if (change === 'move' && footer.querySelector('.note'))
      footer.style.minHeight = `${footer.offsetHeight}px`;
  }
}
