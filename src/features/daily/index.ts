import { html, nothing } from 'lit';
import { dailyStreak, resultOfDay } from '../../storage/daily.js';
import { dayNumber, type DayResult } from '../../storage/days.js';
import { button } from '../../view/button.js';
import { headline } from '../../view/summary.js';
import type { Feature, FeatureContext } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { dailyMessages } from './messages.js';
import { createQuestion } from './question.js';
import { dailyStyles } from './styles.js';

const MINUTE_MS = 60_000;
const MINUTES_A_DAY = 1440;

/** Shows the date, the streak and the result of a daily board, and when the next one comes. */
export default (context: FeatureContext): Feature => {
  const { table, configuration, screen } = context;
  const t = screen.translator(dailyMessages);
  const copyBox = new CopyBox(screen);
  const question = createQuestion(context);
  /** Read from storage once it is needed, and again after anything that may have changed it. */
  let stored: { streak: number; result: DayResult | undefined } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Wakes on each whole minute, since a timer for midnight itself would oversleep with the device. */
  function watchTheDate(): void {
    clearTimeout(timer);
    if (!table.isConnected || !table.own.setup.daily || table.config.readonly) return;
    const wake = () => {
      table.turnDay();
      screen.update();
      watchTheDate();
    };
    timer = setTimeout(wake, MINUTE_MS - (Date.now() % MINUTE_MS));
  }

  function readStored() {
    return (stored ??= {
      streak: dailyStreak(configuration.store, table.game.setup),
      result: resultOfDay(configuration.store, table.game.setup),
    });
  }

  function heading(): string[] {
    const date = new Date(table.game.setup.daily!).toLocaleDateString(screen.words.language.tag, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    return [t('daily', { date }), t('dailyStreak', { count: readStored().streak })];
  }

  /** The day's result is that of its first attempt. A game from someone else shows its own result. */
  function resultNote(): unknown {
    const { game } = table;
    const { outcome } = table.picture;
    const firstAttempt = game.source ? undefined : readStored().result;
    const result = firstAttempt ?? (outcome && { ...outcome, ranked: game.ranked });
    if (!result) return nothing;

    const action = (part: string, label: string, onClick: () => void) =>
      button({ part, label, text: label, onClick });
    const isOnScreen = outcome?.won === result.won && outcome.elapsedMs === result.elapsedMs;
    const line = isOnScreen ? '' : t('firstAttempt', { result: headline(screen.words, result) });
    const minutes =
      (dayNumber(game.setup.daily!) + 1) * MINUTES_A_DAY - Math.floor(Date.now() / MINUTE_MS);
    const next = t('nextBoard', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    const isCurrent = !game.source && !configuration.hostCode;
    return html`<div part="note today" class="note today">
        <span
          >${line}${isCurrent ? html`<small>${minutes > 0 ? next : t('nextBoardReady')}</small>` : nothing}</span
        >
        ${action('copy-button primary', t('copyResult'), () => void copyBox.copy(textToPost(result)))}
        ${isCurrent && minutes <= 0 ? action('note-button', t('playToday'), () => table.apply('new-game')) : nothing}
      </div>
      ${copyBox.render()}`;
  }

  /** The text gives away no mine, nor even how hard the board was. */
  function textToPost(result: DayResult): string {
    const { words } = screen;
    const [date, streak] = heading();
    return [
      `${words.t('title')} · ${date} · ${words.boardName(table.game.setup)}`,
      headline(words, result) + (result.ranked ? '' : ` (${words.t('unranked')})`),
      streak,
    ].join('\n');
  }

  return {
    styles: [dailyStyles, copyBoxStyles],
    intercept: question.intercept,
    takeKey: question.takeKey,

    onChange({ type }) {
      if (type === 'move' || type === 'tick') return;
      if (type === 'open' || type === 'undo') copyBox.clear();
      stored = undefined;
      watchTheDate();
    },

    render() {
      const { game, shown } = table;
      if (!game.setup.daily || !shown.game) return { note: question.render() };
      const banner = html`<div part="daily" class="banner">
        ${heading().map((text) => html`<span>${text}</span>`)}
      </div>`;
      return { banner, note: [question.render(), game.isUnderWay ? nothing : resultNote()] };
    },
  };
};
