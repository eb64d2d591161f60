import { css, html } from 'lit';
import { assistMessages } from '../../i18n/en/assist.js';
import type { Change } from '../../session/changes.js';
import { dailyStreak } from '../../storage/daily.js';
import { button } from '../../view/button.js';
import type { Extras } from '../../view/layer.js';
import { headline } from '../../view/summary.js';
import type { Feature, FeatureContext } from '../feature.js';
import { CopyBox, copyBoxStyles } from '../shared/copy-box.js';

type Context = Pick<FeatureContext, 'table' | 'screen'>;

const bannerStyles = css`
  .banner {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    font-size: 13px;
    font-weight: 600;
  }
`;

/** Shows the date, the streak and the result of a daily board. */
class Daily implements Feature {
  readonly styles = [bannerStyles, copyBoxStyles];
  readonly #context: Context;
  readonly #copyBox: CopyBox;
  /** Read from storage once it is needed, and again after anything that may have changed it. */
  #streak: number | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#copyBox = new CopyBox(context.screen);
  }

  get #t() {
    return this.#context.screen.words.language.translator(assistMessages);
  }

  onChange({ type }: Change): void {
    if (type === 'open' || type === 'undo') this.#copyBox.clear();
    if (type !== 'move' && type !== 'tick') this.#streak = undefined;
  }

  render(): Extras {
    const { game, visitor } = this.#context.table;
    if (!game.setup.daily || visitor) return {};
    const banner = html`<div part="daily" class="banner">
      ${this.#heading().map((text) => html`<span>${text}</span>`)}
    </div>`;
    return { banner, note: game.field.isOver ? this.#copyButton() : undefined };
  }

  #copyButton(): unknown {
    const label = this.#t('copyResult');
    const onClick = () => void this.#copyBox.copy(this.#result());
    return html`<div class="bar">
        ${button({ part: 'copy-button primary', label, text: label, onClick })}
      </div>
      ${this.#copyBox.render()}`;
  }

  #heading(): string[] {
    const { table, screen } = this.#context;
    const date = new Date(table.game.setup.daily!).toLocaleDateString(screen.words.language.tag, {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    this.#streak ??= dailyStreak(table.store, table.game.setup);
    return [this.#t('daily', { date }), this.#t('dailyStreak', { count: this.#streak })];
  }

  /** Nothing here tells where a mine is, or even how hard the board was. */
  #result(): string {
    const { table, screen } = this.#context;
    const { words } = screen;
    const [date, streak] = this.#heading();
    const standing = table.game.ranked ? '' : ` (${words.t('unranked')})`;
    return [
      `${words.t('title')} · ${date} · ${words.boardName(table.game.setup)}`,
      headline(words, table.picture.outcome!) + standing,
      streak,
    ].join('\n');
  }
}

export default (context: Context) => new Daily(context);
