import { html, nothing } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { dailyMessages } from './messages.js';
import { consume } from '../../input/grid-keys.js';
import { button } from '../../view/button.js';
import type { FeatureContext, Intent } from '../feature.js';
import { offerMessages } from '../shared/messages.js';

/** Asks before a button or a key costs the player the day's one ranked attempt. */
export class Question {
  readonly #context: FeatureContext;
  readonly #keepButton = createRef<HTMLElement>();
  #asked: { proceed: () => void; opener: Element | null; signal: AbortSignal } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  /** The question that is on screen. It lapses when the player plays on. */
  get #open() {
    return this.#asked?.signal.aborted ? undefined : this.#asked;
  }

  /** Returns whether the command has to wait for an answer. */
  intercept(command: Intent, proceed: () => void): boolean {
    const { table, screen } = this.#context;
    if (!this.#costsTheDay(command)) return false;
    const opener = this.#open?.opener ?? screen.focused;
    this.#asked = { proceed, opener, signal: table.signal('move', 'undo', 'disconnect') };
    void screen.focus(this.#keepButton);
    return true;
  }

  takeKey(event: KeyboardEvent): boolean {
    if (!this.#open || event.key !== 'Escape') return false;
    consume(event);
    this.#answer(false);
    return true;
  }

  render(): unknown {
    if (!this.#open) return nothing;
    const t = this.#context.screen.words.language.translator({
      ...dailyMessages,
      ...offerMessages,
    });
    const [keep, giveUp] = [t('keepAttempt'), t('loseAttempt')];
    return html`<div
      part="note confirm"
      class="note notice"
      role="alertdialog"
      aria-labelledby="attempt-question"
    >
      <div id="attempt-question">${t('attemptQuestion')}</div>
      <div class="answers">
        ${button({ part: 'keep-button primary', label: keep, text: keep, onClick: () => this.#answer(false), ref: this.#keepButton })}
        ${button({ part: 'confirm-button', label: giveUp, text: giveUp, onClick: () => this.#answer(true) })}
      </div>
    </div>`;
  }

  #costsTheDay(command: Intent): boolean {
    const { own, shown, picture } = this.#context.table;
    if (!own.ranking.isDayAtStake) return false;
    if (command === 'choose-board') return own.isUnderWay;
    if (command === 'new-game') return own.isUnderWay && picture.faceAction === 'new-game';
    if (shown.game !== own) return false;
    if (command === 'probabilities') return !picture.showProbabilities;
    return command === 'hint' ? own.acceptsMoves : command === 'undo' && own.canUndo;
  }

  #answer(isYes: boolean): void {
    const { screen } = this.#context;
    const asked = this.#open;
    this.#asked = undefined;
    screen.returnFocusTo(asked?.opener ?? null);
    screen.update();
    if (isYes) asked?.proceed();
  }
}
