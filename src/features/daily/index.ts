import { html, nothing } from 'lit';
import { dailyMessages } from './messages.js';
import type { Change } from '../../session/changes.js';
import { dailyStreak, resultOfDay } from '../../storage/daily.js';
import { dayNumber, type DayResult } from '../../storage/days.js';
import { button } from '../../view/button.js';
import type { Extras } from '../../view/layer.js';
import { headline } from '../../view/summary.js';
import type { Feature, FeatureContext, Intent } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';
import { Question } from './question.js';
import { dailyStyles } from './styles.js';

const MINUTE_MS = 60_000;
const MINUTES_A_DAY = 1440;

/** Shows the date, the streak and the result of a daily board, and when the next one comes. */
class Daily implements Feature {
  readonly styles = [dailyStyles, copyBoxStyles];
  readonly #context: FeatureContext;
  readonly #copyBox: CopyBox;
  readonly #question: Question;
  /** Read from storage once it is needed, and again after anything that may have changed it. */
  #stored: { streak: number; result: DayResult | undefined } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#copyBox = new CopyBox(context.screen);
    this.#question = new Question(context);
  }

  get #t() {
    return this.#context.screen.words.language.translator(dailyMessages);
  }

  onChange({ type }: Change): void {
    if (type === 'move' || type === 'tick') return;
    if (type === 'open' || type === 'undo') this.#copyBox.clear();
    this.#stored = undefined;
    this.#watchTheDate();
  }

  intercept(command: Intent, proceed: () => void): boolean {
    return this.#question.intercept(command, proceed);
  }

  takeKey(event: KeyboardEvent): boolean {
    return this.#question.takeKey(event);
  }

  render(): Extras {
    const { game, shown } = this.#context.table;
    const question = this.#question.render();
    if (!game.setup.daily || !shown.game) return { note: question };
    const banner = html`<div part="daily" class="banner">
      ${this.#heading().map((text) => html`<span>${text}</span>`)}
    </div>`;
    return { banner, note: [question, game.isUnderWay ? nothing : this.#today()] };
  }

  /** Wakes on each whole minute, since a timer for midnight itself would oversleep with the device. */
  #watchTheDate(): void {
    const { table, screen } = this.#context;
    clearTimeout(this.#timer);
    if (!table.isConnected || !table.own.setup.daily || table.config.readonly) return;
    const wake = () => {
      table.apply('turn-day');
      screen.update();
      this.#watchTheDate();
    };
    this.#timer = setTimeout(wake, MINUTE_MS - (Date.now() % MINUTE_MS));
  }

  #read() {
    const { store } = this.#context.configuration;
    const { game } = this.#context.table;
    return (this.#stored ??= {
      streak: dailyStreak(store, game.setup),
      result: resultOfDay(store, game.setup),
    });
  }

  #heading(): string[] {
    const { table, screen } = this.#context;
    const date = new Date(table.game.setup.daily!).toLocaleDateString(screen.words.language.tag, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    return [this.#t('daily', { date }), this.#t('dailyStreak', { count: this.#read().streak })];
  }

  /** The day's result is that of its first attempt. A game from someone else has only its own. */
  #today(): unknown {
    const { table, configuration, screen } = this.#context;
    const { game } = table;
    const { outcome } = table.picture;
    const stored = game.source ? undefined : this.#read().result;
    const result = stored ?? (outcome && { ...outcome, ranked: game.ranked });
    if (!result) return nothing;

    const t = this.#t;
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
        ${action('copy-button primary', t('copyResult'), () => void this.#copyBox.copy(this.#text(result)))}
        ${isCurrent && minutes <= 0 ? action('note-button', t('playToday'), () => table.apply('new-game')) : nothing}
      </div>
      ${this.#copyBox.render()}`;
  }

  /** The text to post. It gives away no mine, nor even how hard the board was. */
  #text(result: DayResult): string {
    const { table, screen } = this.#context;
    const { words } = screen;
    const [date, streak] = this.#heading();
    return [
      `${words.t('title')} · ${date} · ${words.boardName(table.game.setup)}`,
      headline(words, result) + (result.ranked ? '' : ` (${words.t('unranked')})`),
      streak,
    ].join('\n');
  }
}

export default (context: FeatureContext) => new Daily(context);
