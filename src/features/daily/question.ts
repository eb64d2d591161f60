import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { consume } from '../../input/grid-keys.js';
import { button } from '../../view/button.js';
import type { FeatureContext, FeatureTable, Intent } from '../feature.js';
import { isDayAtStake } from '../shared/game-facts.js';
import { offerMessages } from '../shared/messages.js';
import { dailyMessages } from './messages.js';

function costsTheDay({ own, shown, picture }: FeatureTable, intent: Intent): boolean {
  if (!isDayAtStake(own)) return false;
  if (intent === 'choose-board') return own.isUnderWay;
  if (intent === 'new-game') return own.isUnderWay && picture.faceAction === 'new-game';
  if (shown.game !== own) return false;
  if (intent === 'probabilities') return !picture.showProbabilities;
  return intent === 'hint' ? own.acceptsMoves : intent === 'undo' && own.canUndo;
}

/** Asks before a button or a key costs the player the day's one ranked attempt. */
export function createQuestion({ table, screen }: FeatureContext) {
  const t = screen.translator({ ...dailyMessages, ...offerMessages });
  const keepButton = createRef<HTMLElement>();
  let asked: { proceed: () => void; opener: Element | null; signal: AbortSignal } | undefined;
  /** The question that is on screen. It lapses when the player plays on. */
  const current = () => (asked?.signal.aborted ? undefined : asked);

  function answer(isYes: boolean): void {
    const question = current();
    asked = undefined;
    screen.returnFocusTo(question?.opener ?? null);
    screen.update();
    if (isYes) question?.proceed();
  }

  return {
    intercept(intent: Intent, proceed: () => void): boolean {
      if (!costsTheDay(table, intent)) return false;
      const opener = current()?.opener ?? screen.focused;
      asked = { proceed, opener, signal: table.signal('move', 'undo', 'disconnect') };
      void screen.focus(keepButton);
      return true;
    },

    takeKey(event: KeyboardEvent): boolean {
      if (!current() || event.key !== 'Escape') return false;
      consume(event);
      answer(false);
      return true;
    },

    render(): unknown {
      if (!current()) return nothing;
      const [keep, giveUp] = [t('keepAttempt'), t('loseAttempt')];
      return html`<div
        part="note confirm"
        class="notice question stays"
        role="alertdialog"
        aria-labelledby="attempt-question"
      >
        <div id="attempt-question">${t('attemptQuestion')}</div>
        <div class="answers">
          ${button({ part: 'keep-button primary', label: keep, text: keep, onClick: () => answer(false), directive: ref(keepButton) })}
          ${button({ part: 'confirm-button', label: giveUp, text: giveUp, onClick: () => answer(true) })}
        </div>
      </div>`;
    },
  };
}
