import { html } from 'lit';
import { dayOf } from '../../../engine/daily.js';
import type { Session } from '../../../session/session.js';
import { dailyStreak, noteAttempt, noteDailyWin, wasAttempted } from '../../../storage/daily.js';
import { CopyBox } from '../../../view/copy-box.js';
import { button } from '../../../view/controls.js';
import { headline } from '../../../view/summary.js';
import type { Change } from '../../feature.js';
import type { Widget } from '../../widget.js';
import { translator } from './notes.js';

/** The date, the streak and the result of a daily board, and its one ranked attempt. */
export class Daily {
  readonly #widget: Widget;
  readonly #copyBox: CopyBox;
  #streak = 0;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#copyBox = new CopyBox((text) => widget.screen.announcer.say(text));
  }

  notify(change: Change): void {
    const { options, play } = this.#widget;
    const { setup, field } = play.session;
    if (change === 'board' || change === 'undo') this.#copyBox.clear();
    if (!setup.daily || (change !== 'board' && change !== 'end' && change !== 'update')) return;

    // A code may carry any date, and one in the future must not use up the days before it.
    if (setup.daily <= dayOf(new Date())) {
      if (field.layout) noteAttempt(options.store, setup);
      else if (wasAttempted(options.store, setup)) play.session.assist();
      if (change === 'end' && field.status === 'won' && play.session.ranked)
        noteDailyWin(options.store, setup);
    }
    this.#streak = dailyStreak(options.store, setup);
  }

  /** Call as the board is about to be seen. Only the day's first attempt stays ranked. */
  begin(session: Session): void {
    const { store } = this.#widget.options;
    if (!session.setup.daily) return;
    if (wasAttempted(store, session.setup)) session.assist();
    noteAttempt(store, session.setup);
  }

  banner(): unknown {
    if (!this.#widget.play.session.setup.daily) return undefined;
    return html`<div part="daily" class="banner">
      ${this.#heading().map((text) => html`<span>${text}</span>`)}
    </div>`;
  }

  note(): unknown {
    const { play, locale } = this.#widget;
    const { setup, field } = play.session;
    if (!setup.daily || !field.isOver) return undefined;
    const label = translator(this.#widget)('copyResult');
    const onClick = () => void this.#copyBox.copy(locale.words, this.#result());
    return html`<div class="bar">
        ${button({ part: 'copy-button primary', label, text: label, onClick })}
      </div>
      ${this.#copyBox.render(locale.words)}`;
  }

  #heading(): string[] {
    const { play, locale } = this.#widget;
    const t = translator(this.#widget);
    const date = new Date(play.session.setup.daily!).toLocaleDateString(locale.words.language.tag, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    return [t('daily', { date }), t('dailyStreak', { count: this.#streak })];
  }

  /** Nothing here tells where a mine is, or even how hard the board was. */
  #result(): string {
    const { play, locale, screen } = this.#widget;
    const { words } = locale;
    const [date, streak] = this.#heading();
    const standing = play.session.ranked ? '' : ` (${words.t('unranked')})`;
    return [
      `${words.t('title')} · ${date} · ${words.boardName(play.session.setup)}`,
      headline(words, screen.outcome!) + standing,
      streak,
    ].join('\n');
  }
}
