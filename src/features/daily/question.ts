import { html, nothing } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { dailyMessages } from '../../i18n/en/daily.js';
import { consume } from '../../input/grid-keys.js';
import { button } from '../../view/button.js';
import type { FeatureContext, Wish } from '../feature.js';

type Context = Pick<FeatureContext, 'table' | 'screen'>;

/** Asks before a button or a key costs the player the day's one ranked attempt. */
export class Question {
  readonly #context: Context;
  readonly #keepButton = createRef<HTMLElement>();
  #asked: { proceed: () => void; opener: Element | null; signal: AbortSignal } | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Playing on is an answer too. */
  get #open() {
    return this.#asked?.signal.aborted ? undefined : this.#asked;
  }

  /** Returns whether the command has to wait for an answer. */
  intercept(command: Wish, proceed: () => void): boolean {
    const { table, screen } = this.#context;
    if (!this.#costsTheDay(command)) return false;
    const opener = this.#open?.opener ?? screen.focused;
    this.#asked = { proceed, opener, signal: table.signal('move', 'undo', 'disconnect') };
    void screen.focus(this.#keepButton);
    return true;
  }

  claimKey(event: KeyboardEvent): boolean {
    if (!this.#open || event.key !== 'Escape') return false;
    consume(event);
    this.#answer(false);
    return true;
  }

  render(): unknown {
    if (!this.#open) return nothing;
    const t = this.#context.screen.words.language.translator(dailyMessages);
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

  #costsTheDay(command: Wish): boolean {
    const { own, shown, faceAction, modes } = this.#context.table;
    if (!own.ranking.isDayAtStake) return false;
    if (command === 'choose-board') return own.isUnderWay;
    if (command === 'new-game') return own.isUnderWay && faceAction === 'new-game';
    if (shown !== own) return false;
    if (command === 'probabilities') return !modes.showProbabilities;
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
